import type { Entry } from '../entry';
import type { Pairing } from '../pairing';
import type { Placing } from '../placing';
import type { Round } from '../round';
import { PlayOff } from './play-off';
import { blankTallies, type Tally, tallyGames, USUAL_POINTS } from './tally';
import { type Criterion, intoTiers, medianBuchholz, type TieBreak } from './tie-breaks';

export type TableLine = Tally & {
  place: number;
  partedBy: TieBreak | undefined;
  hasWithdrawn: boolean;
  /** Only where it is a tie-break. */
  buchholz: number | undefined;
};

type Rules = {
  /** Empty for the only table of a tournament. */
  name: string;
  entrants: readonly number[];
  order: readonly Criterion[];
  /** How many go through, or 1 for the title. */
  places: number;
};

/** Players ranked by points, with a play-off if the places at stake hang on a tie. */
export class Table {
  readonly name: string;
  readonly entrants: readonly number[];
  readonly places: number;
  readonly #entry: Entry;
  readonly #order: readonly Criterion[];
  readonly #tallies: ReadonlyMap<number, Tally>;
  /** Games wait here until the table is read, and each is counted once. */
  readonly #uncounted: Pairing[] = [];
  /** Once its games are over, a later withdrawal moves nobody. */
  #withdrawn: ReadonlySet<number>;
  #playOff: PlayOff | undefined;
  #isSettled = false;

  constructor(entry: Entry, { name, entrants, order, places }: Rules) {
    this.name = name;
    this.entrants = entrants;
    this.places = places;
    this.#entry = entry;
    this.#order = order;
    this.#tallies = blankTallies(entrants);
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
    this.#uncounted.push(game);
  }

  /** Called after its last game. */
  close(onSettled?: () => void): void {
    const settle = (): void => {
      this.#isSettled = true;
      onSettled?.();
    };
    this.#withdrawn = new Set(this.#withdrawn);
    const lines = this.lines().filter(({ hasWithdrawn }) => !hasWithdrawn);
    const place = lines[this.places]?.place;
    if (place === undefined || place > this.places) return settle();
    this.#playOff = new PlayOff(this.#entry, this.name, settle);
    this.#playOff.play(
      lines.filter((line) => line.place === place).map(({ entrant }) => entrant),
      this.places - place + 1,
    );
  }

  /** The best first, and those who have withdrawn last. */
  lines(): TableLine[] {
    const tallies = this.#tallies;
    tallyGames(tallies, this.#uncounted.splice(0), this.#entry.setup.points ?? USUAL_POINTS);
    const hasBuchholz = this.#order.some(({ name }) => name === 'Buchholz');
    let ahead = 0;
    return intoTiers(tallies, [
      { merit: () => (tally) => -Number(this.#withdrawn.has(tally.entrant)) },
      ...this.#order,
      { name: 'play-off', merit: () => (tally) => this.#playOff?.meritOf(tally.entrant) ?? 0 },
    ]).flatMap((tier) => {
      const place = ahead + 1;
      ahead += tier.tallies.length;
      return tier.tallies.map((tally) => ({
        ...tally,
        place,
        partedBy: tier.partedBy,
        hasWithdrawn: this.#withdrawn.has(tally.entrant),
        buchholz: hasBuchholz ? medianBuchholz(tally, tallies) : undefined,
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
