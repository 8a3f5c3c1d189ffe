import { range } from 'es-toolkit';
import type { Entry } from '../entry';
import type { Format, FormatRules, TreePlan } from '../format';
import type { Placing } from '../placing';
import type { Round } from '../round';
import { Bracket, bracketWaves, checkThirdPlace } from './bracket';
import { fieldOf, seatField } from './elimination';

/** One loss, and you are out. */
class Knockout implements Format {
  readonly schedule: readonly Round[];
  readonly trees: readonly TreePlan[];
  readonly tables = [];
  readonly door = 'by-bye';
  readonly #entry: Entry;
  readonly #bracket: Bracket;

  constructor(entry: Entry) {
    const field = fieldOf(entry);
    const { bracket, thirdPlace } = entry.setup;
    this.#entry = entry;
    this.#bracket = new Bracket(entry, {
      size: field.length,
      isFixed: bracket === 'fixed',
      hasThirdPlace: thirdPlace,
    });
    this.schedule = this.#bracket.schedule;
    this.trees = [this.#bracket.tree];
    seatField(entry, this.#bracket.rounds[0]!, field);
  }

  get champion(): number | undefined {
    return this.#bracket.champion;
  }

  placings(): Placing[] {
    return this.#bracket.placings(range(this.#entry.count));
  }
}

export const knockoutRules: FormatRules = {
  title: 'Knockout',
  summary: 'One loss, and you are out.',
  options: ['bracket', 'thirdPlace'],
  check: ({ thirdPlace, entrants }) => checkThirdPlace(thirdPlace, entrants.length),
  size: ({ entrants, thirdPlace }) => ({
    waves: bracketWaves(entrants.length, thirdPlace),
    fewestGames: 1,
  }),
  create: (entry) => new Knockout(entry),
};
