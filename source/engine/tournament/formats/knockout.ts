import { range } from 'es-toolkit';
import type { Entry, Format, Placing, TreePlan } from '../format';
import type { Round } from '../round';
import { Bracket } from './bracket';
import { fieldOf, seatField } from './elimination';

/** One loss, and you are out. */
export class Knockout implements Format {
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
    seatField(entry, this.#bracket.rounds[0]!, field);
  }

  get schedule(): readonly Round[] {
    return this.#bracket.schedule;
  }

  get trees(): TreePlan[] {
    return [this.#bracket.tree];
  }

  get champion(): number | undefined {
    return this.#bracket.champion;
  }

  canRunAhead(round: Round): boolean {
    return this.#bracket.canRunAhead(round);
  }

  placings(): Placing[] {
    return this.#bracket.placings(range(this.#entry.count));
  }
}
