import type { Entry } from '../entry';
import { Pairing } from '../pairing';
import type { Placing } from '../placing';
import { Round } from '../round';
import { keepsOldRules } from '../rules-version';
import { PlayOff } from './play-off';
import { roundedPoints, Tallies, type Tally } from './tally';
import { type Criterion, intoTiers, POINTS, TIE_BREAKS } from './tie-breaks';

export type TableLine = Tally & {
  place: number;
  /** The label of the tie-break that settled the place. */
  partedBy: string | undefined;
  hasWithdrawn: boolean;
  /** These two are worked out only where they are tie-breaks. */
  buchholz: number | undefined;
  sonnebornBerger: number | undefined;
};

type TablePlan = {
  /** Empty for the only table of a tournament. */
  name: string;
  entrants: readonly number[];
  /** How many go through to a knockout. Without one, the table decides the title. */
  advance?: number;
};

/** Players ranked by points and tie-breaks, with a play-off if the places at stake hang on a tie. */
export class Table {
  readonly name: string;
  readonly entrants: readonly number[];
  /** How many places are at stake. */
  readonly places: number;
  readonly #entry: Entry;
  readonly #tallies: Tallies;
  readonly #decidesTitle: boolean;
  #withdrawn: ReadonlySet<number>;
  #playOff: PlayOff | undefined;
  #isSettled = false;

  constructor(entry: Entry, { name, entrants, advance }: TablePlan) {
    this.name = name;
    this.entrants = entrants;
    this.places = advance ?? 1;
    this.#entry = entry;
    this.#tallies = new Tallies(entrants, entry.setup);
    this.#decidesTitle = advance === undefined;
    this.#withdrawn = entry.withdrawn;
  }

  get playOffRounds(): readonly Round[] {
    return this.#playOff?.rounds ?? [];
  }

  /** Who takes the places at stake, the best first. Nothing, until that is known. */
  get through(): number[] | undefined {
    if (!this.#isSettled) return undefined;
    return this.lines()
      .slice(0, this.places)
      .flatMap(({ entrant, hasWithdrawn }) => (hasWithdrawn ? [] : [entrant]));
  }

  add(game: Pairing): void {
    this.#tallies.add(game);
  }

  /** Called after its last game. It starts a play-off if one is needed. */
  close(onSettled?: () => void): void {
    const settle = (): void => {
      this.#isSettled = true;
      onSettled?.();
    };
    // A finished group stays as it is when one of its players withdraws from the knockout.
    // In 1.1 every table did, and so a player who had withdrawn could be champion.
    if (!this.#decidesTitle || keepsOldRules(this.#entry.setup)) {
      this.#withdrawn = new Set(this.#withdrawn);
    }
    const lines = this.lines().filter(({ hasWithdrawn }) => !hasWithdrawn);
    const place = lines[this.places]?.place;
    if (place === undefined || place > this.places) return settle();
    this.#playOff = new PlayOff(this.#entry, this.name, settle);
    this.#playOff.play(
      lines.filter((line) => line.place === place).map(({ entrant }) => entrant),
      this.places - place + 1,
    );
  }

  /** The best first, and those who have withdrawn last. With `isOld`, by the rules of 1.1. */
  lines(isOld = keepsOldRules(this.#entry.setup)): TableLine[] {
    const { tieBreaks } = this.#entry;
    // In 1.1 a round with no opponent added nothing to Buchholz.
    const field = {
      tallies: this.#tallies.byEntrant(),
      rounds: isOld ? 0 : this.#tallies.roundCount,
    };
    const criteria: Criterion[] = [
      { merit: ({ entrant }) => (this.#withdrawn.has(entrant) ? 0 : 1) },
      POINTS,
      ...tieBreaks.map((name) => TIE_BREAKS[name]),
      { label: 'play-off', merit: ({ entrant }) => this.#playOff?.meritOf(entrant) ?? 0 },
    ];
    const figureOf = (tally: Tally, ending: string): number | undefined => {
      const name = tieBreaks.find((each) => each.endsWith(ending));
      return name && roundedPoints(TIE_BREAKS[name].merit(tally, field, NOBODY));
    };

    let ahead = 0;
    return intoTiers(field, criteria, !isOld).flatMap(({ tallies, partedBy }) => {
      const place = ahead + 1;
      ahead += tallies.length;
      return tallies.map((tally) => ({
        ...tally,
        place,
        partedBy,
        hasWithdrawn: this.#withdrawn.has(tally.entrant),
        buchholz: figureOf(tally, 'buchholz'),
        sonnebornBerger: figureOf(tally, 'sonneborn-berger'),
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

const NOBODY: ReadonlySet<number> = new Set();
