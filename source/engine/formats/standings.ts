import { groupBy, mapValues, memoize, range, round } from 'es-toolkit';
import { plainValues, swissValues } from './buchholz';
import type { FormatContext, Placing } from './format-context';
import type { TieBreakName } from './moves';
import type { Pairing } from './pairing';
import { PlayOff } from './play-off';
import type { ScheduledRound } from './scheduled-round';
import { gamesPlayed, pointsPerGame, Tallies, USUAL_POINTS, type Tally } from './tally';
import { intoTiers, POINTS, TIE_BREAKS, type Criterion, type Field } from './tie-breaks';

export type StandingsLine = Tally & {
  place: number;
  /** The label of the tie-break that settled the place. */
  tieBreak: string | undefined;
  /** The label of the one that puts this place above the next. */
  aheadBy: string | undefined;
  hasWithdrawn: boolean;
  /** The value of each tie-break in use. One that is among level players is among those on the same points. */
  figures: Partial<Record<TieBreakName, number>>;
};

/** A group of players. `advance` is how many go through from it to the knockout. */
type Group = { letter: string; entrants: readonly number[]; advance: number };

/** Players ranked by points and tie-breaks, with a play-off if the places at stake hang on a tie. */
export class Standings {
  /** A group's letter and name. Both are empty for the standings of a whole tournament. */
  readonly letter: string;
  readonly name: string;
  readonly entrants: readonly number[];
  /** How many places are at stake. */
  readonly places: number;
  readonly #context: FormatContext;
  readonly #tallies: Tallies;
  readonly #decidesTitle: boolean;
  readonly #swissRounds: readonly ScheduledRound[] | undefined;
  #withdrawn: ReadonlySet<number>;
  #playOff: PlayOff | undefined;
  #isSettled = false;

  /** Makes a group's standings or, without a group, those of the whole tournament, which decide the title. */
  constructor(context: FormatContext, group?: Group, swissRounds?: readonly ScheduledRound[]) {
    this.#swissRounds = swissRounds;
    this.letter = group?.letter ?? '';
    this.name = group ? `Group ${group.letter}` : '';
    this.entrants = group?.entrants ?? range(context.playerCount);
    this.places = group?.advance ?? 1;
    this.#context = context;
    this.#tallies = new Tallies(this.entrants, context.setup);
    this.#decidesTitle = group === undefined;
    this.#withdrawn = context.withdrawn;
  }

  get playOffRounds(): readonly ScheduledRound[] {
    return this.#playOff?.rounds ?? [];
  }

  /** Who takes the places at stake, the best first. Nothing, until that is known. */
  get qualifiers(): number[] | undefined {
    if (!this.#isSettled) return undefined;
    return this.lines()
      .slice(0, this.places)
      .flatMap(({ entrant, hasWithdrawn }) => (hasWithdrawn ? [] : [entrant]));
  }

  /** Whether a league that was stopped early is ranked by points per game, since not all have had as many. */
  get isRankedPerGame(): boolean {
    if (!this.#context.isCutShort() || this.#swissRounds) return false;
    const stillIn = [...this.#tallies.byEntrant().values()].filter(
      ({ entrant }) => !this.#withdrawn.has(entrant),
    );
    return new Set(stillIn.map(gamesPlayed)).size > 1;
  }

  add(game: Pairing): void {
    this.#tallies.add(game);
  }

  recount(): void {
    this.#tallies.recount();
  }

  /** Called after its last game. It starts a play-off if one is needed. */
  close(onSettled?: () => void): void {
    const settle = (): void => {
      this.#isSettled = true;
      onSettled?.();
    };
    // A finished group stays as it is when one of its players withdraws from the knockout.
    if (!this.#decidesTitle || this.#context.setup.rules.withdrawalCosts === 'games') {
      this.#withdrawn = new Set(this.#withdrawn);
    }
    const lines = this.lines().filter(({ hasWithdrawn }) => !hasWithdrawn);
    const place = lines[this.places]?.place;
    if (place === undefined || place > this.places) return settle();
    this.#playOff = new PlayOff(this.#context, this.name, settle);
    this.#playOff.play(
      lines.filter((line) => line.place === place).map(({ entrant }) => entrant),
      this.places - place + 1,
    );
  }

  /** The players' lines, the best first and those who have withdrawn last. */
  lines(): StandingsLine[] {
    const { tieBreaks = [], rules } = this.#context.setup;
    const field = this.#field();
    const isCutShort = this.#context.isCutShort();
    const criteria: Criterion[] = [
      { merit: ({ entrant }) => (this.#withdrawn.has(entrant) ? 0 : 1) },
      {
        merit: ({ meetings }) => Number(isCutShort && meetings.some(({ isForfeit }) => !isForfeit)),
      },
      this.isRankedPerGame ? { merit: pointsPerGame } : POINTS,
      ...tieBreaks.map((name) => TIE_BREAKS[name]),
      { label: 'play-off', merit: ({ entrant }) => this.#playOff?.meritOf(entrant) ?? 0 },
    ];
    const onSamePoints = mapValues(
      groupBy([...field.tallies.values()], ({ points }) => points),
      (same) => new Set(same.map(({ entrant }) => entrant)),
    );
    const figuresOf = (tally: Tally): StandingsLine['figures'] =>
      Object.fromEntries(
        tieBreaks.map((name) => [
          name,
          round(
            TIE_BREAKS[name].merit(tally, field, onSamePoints[tally.points]!),
            name.endsWith('ratio') ? 3 : 2,
          ),
        ]),
      );

    let ahead = 0;
    return intoTiers(field, criteria, rules.stillLevel === 'start-again').flatMap(
      ({ tallies, tieBreak, aheadBy }) => {
        const place = ahead + 1;
        ahead += tallies.length;
        return tallies.map((tally) => ({
          place,
          tieBreak,
          aheadBy,
          hasWithdrawn: this.#withdrawn.has(tally.entrant),
          figures: figuresOf(tally),
          ...tally,
          // Copies, since the tally's own lists grow with later games.
          meetings: [...tally.meetings],
          byes: [...tally.byes],
        }));
      },
    );
  }

  #field(): Field {
    const { rules, points = USUAL_POINTS } = this.#context.setup;
    const tallies = this.#tallies.byEntrant();
    const { rounds } = this.#tallies;
    if (rules.unplayedRounds !== 'fide') {
      const valuesOf = plainValues(
        tallies,
        rules.unplayedRounds === 'nothing' ? 0 : rounds.size,
        'result',
      );
      return { tallies, valuesOf, fewestForMedian: 3, countsForfeits: true };
    }
    const begun = this.#swissRounds?.filter(({ id }) => rounds.has(id));
    const valuesOf = begun
      ? swissValues(tallies, begun, points[1])
      : plainValues(tallies, 0, 'points');
    return { tallies, valuesOf: memoize(valuesOf), fewestForMedian: 0, countsForfeits: !begun };
  }

  /** The players' positions, for standings that are the whole tournament's. */
  placings(): Placing[] {
    const podium = this.#isSettled ? ['Champion', 'Runner-up', 'Third place'] : [];
    return this.lines().map(({ entrant, place, hasWithdrawn }) => ({
      entrant,
      merit: -place,
      outcome: hasWithdrawn ? 'Withdrew' : (podium[place - 1] ?? ''),
      isOut: hasWithdrawn,
      isOnPodium: !hasWithdrawn && place > 1 && place <= podium.length,
    }));
  }
}
