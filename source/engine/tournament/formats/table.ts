import { range } from 'es-toolkit';
import type { FormatContext, Placing } from '../format-context';
import { keepsOldRules } from '../moves';
import type { Pairing } from '../pairing';
import type { Round } from '../round';
import { PlayOff } from './play-off';
import { roundedPoints, Tallies, type Tally } from './tally';
import { type Criterion, intoTiers, POINTS, TIE_BREAKS } from './tie-breaks';

export type TableLine = Tally & {
  place: number;
  /** The label of the tie-break that settled the place. */
  tieBreak: string | undefined;
  /** The label of the one that puts this place above the next. */
  aheadBy: string | undefined;
  hasWithdrawn: boolean;
  /** These two are worked out only where they are tie-breaks. */
  buchholz: number | undefined;
  sonnebornBerger: number | undefined;
};

/** `advance` is how many go through from it to the knockout. */
type Group = { name: string; entrants: readonly number[]; advance: number };

/** Players ranked by points and tie-breaks, with a play-off if the places at stake hang on a tie. */
export class Table {
  /** Empty, unless it is a group's. */
  readonly name: string;
  readonly entrants: readonly number[];
  /** How many places are at stake. */
  readonly places: number;
  readonly #context: FormatContext;
  readonly #tallies: Tallies;
  readonly #decidesTitle: boolean;
  #withdrawn: ReadonlySet<number>;
  #playOff: PlayOff | undefined;
  #isSettled = false;

  /** Without a group, it is the table of the whole tournament, and decides the title. */
  constructor(context: FormatContext, group?: Group) {
    this.name = group?.name ?? '';
    this.entrants = group?.entrants ?? range(context.playerCount);
    this.places = group?.advance ?? 1;
    this.#context = context;
    this.#tallies = new Tallies(this.entrants, context.setup);
    this.#decidesTitle = group === undefined;
    this.#withdrawn = context.withdrawn;
  }

  get playOffRounds(): readonly Round[] {
    return this.#playOff?.rounds ?? [];
  }

  /** Who takes the places at stake, the best first. Nothing, until that is known. */
  get qualifiers(): number[] | undefined {
    if (!this.#isSettled) return undefined;
    return this.lines()
      .slice(0, this.places)
      .flatMap(({ entrant, hasWithdrawn }) => (hasWithdrawn ? [] : [entrant]));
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
    // In 1.1 every table did, and so a player who had withdrawn could be champion.
    if (!this.#decidesTitle || keepsOldRules(this.#context.setup)) {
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

  /** The best first, and those who have withdrawn last. With `usesOldRules`, by the rules of 1.1. */
  lines(usesOldRules = keepsOldRules(this.#context.setup)): TableLine[] {
    const { tieBreaks } = this.#context;
    // In 1.1 a round with no opponent added nothing to Buchholz.
    const field = {
      tallies: this.#tallies.byEntrant(),
      rounds: usesOldRules ? 0 : this.#tallies.roundCount,
    };
    const criteria: Criterion[] = [
      { merit: ({ entrant }) => (this.#withdrawn.has(entrant) ? 0 : 1) },
      POINTS,
      ...tieBreaks.map((name) => TIE_BREAKS[name]),
      { label: 'play-off', merit: ({ entrant }) => this.#playOff?.meritOf(entrant) ?? 0 },
    ];
    // Matched by the end of its name, so that `median-buchholz` is shown as Buchholz.
    const figureOf = (tally: Tally, ending: string): number | undefined => {
      const name = tieBreaks.find((each) => each.endsWith(ending));
      return name && roundedPoints(TIE_BREAKS[name].merit(tally, field, new Set()));
    };

    let ahead = 0;
    return intoTiers(field, criteria, !usesOldRules).flatMap(({ tallies, tieBreak, aheadBy }) => {
      const place = ahead + 1;
      ahead += tallies.length;
      return tallies.map((tally) => ({
        place,
        tieBreak,
        aheadBy,
        hasWithdrawn: this.#withdrawn.has(tally.entrant),
        buchholz: figureOf(tally, 'buchholz'),
        sonnebornBerger: figureOf(tally, 'sonneborn-berger'),
        ...tally,
        // A copy, since the tally's own list grows with later games.
        meetings: [...tally.meetings],
      }));
    });
  }

  /** For a table that is the whole tournament. */
  placings(): Placing[] {
    const podium = this.#isSettled ? ['Champion', 'Runner-up', 'Third place'] : [];
    return this.lines().map(({ entrant, place, hasWithdrawn }) => ({
      entrant,
      merit: -place,
      outcome: hasWithdrawn ? 'Withdrew' : (podium[place - 1] ?? ''),
      isOut: hasWithdrawn,
    }));
  }
}
