import type { CardNumbers } from './bingo-card';
import { bitCount, FREE_MASK, type Mask } from './masks';

export type Survey = { complete: number[]; oneAway: number[] };

/** Every card in play in one game, indexed by ball, so that looking them all over costs one call's marks. */
export class CardsInPlay {
  readonly #numbers: readonly number[];
  readonly #marks: Int32Array;
  /** For each ball, its places: a card's index × 32 + the spot. */
  readonly #places: number[][] = [];
  #marked: readonly number[] = [];

  constructor(numbers: readonly number[], deal: (number: number) => CardNumbers) {
    this.#numbers = numbers;
    this.#marks = new Int32Array(numbers.length).fill(FREE_MASK);
    numbers.forEach((number, index) => {
      deal(number).forEach((ball, spot) => (this.#places[ball] ??= []).push(index * 32 + spot));
    });
  }

  survey(balls: readonly number[], masks: readonly Mask[]): Survey {
    this.#mark(balls);
    const survey: Survey = { complete: [], oneAway: [] };
    const fewest = Math.min(...masks.map(bitCount)) - 1;
    for (let index = 0; index < this.#marks.length; index++) {
      const marks = this.#marks[index]!;
      if (bitCount(marks) < fewest) continue;
      let needs = 2;
      for (const mask of masks) {
        const missing = mask & ~marks;
        if ((missing & (missing - 1)) === 0) needs = Math.min(needs, Number(missing !== 0));
      }
      if (needs < 2) survey[needs === 0 ? 'complete' : 'oneAway'].push(this.#numbers[index]!);
    }
    return survey;
  }

  #mark(balls: readonly number[]): void {
    const goesOn = this.#marked.every((ball, call) => balls[call] === ball);
    if (!goesOn) this.#marks.fill(FREE_MASK);
    for (const ball of balls.slice(goesOn ? this.#marked.length : 0)) {
      for (const place of this.#places[ball] ?? []) this.#marks[place >> 5]! |= 1 << (place & 31);
    }
    this.#marked = [...balls];
  }
}
