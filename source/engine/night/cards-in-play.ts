import { bitCount, type Mask } from '../bingo/masks';
import type { CardNumbers, Pattern } from '../bingo/variant';

export type Survey = { complete: number[]; oneAway: number[] };

/** Every card in play in one game, indexed by ball, so that looking them all over costs one call's marks. */
export class CardsInPlay {
  readonly #numbers: readonly number[];
  readonly #freeMask: Mask;
  readonly #marks: Int32Array;
  /** For each ball, its places: a card's index × 32 + the spot. */
  readonly #places: number[][] = [];
  #marked: readonly number[] = [];

  constructor(numbers: readonly number[], deal: (number: number) => CardNumbers, freeMask: Mask) {
    this.#freeMask = freeMask;
    this.#numbers = numbers;
    this.#marks = new Int32Array(numbers.length).fill(this.#freeMask);
    numbers.forEach((number, index) => {
      deal(number).forEach((ball, spot) => (this.#places[ball] ??= []).push(index * 32 + spot));
    });
  }

  survey(balls: readonly number[], patterns: readonly Pattern[]): Survey {
    this.#mark(balls);
    const survey: Survey = { complete: [], oneAway: [] };
    const shapes = patterns.flatMap(({ masks, anyOf }) =>
      masks.map((mask) => ({ mask, size: anyOf ?? bitCount(mask) })),
    );
    const fewest = Math.min(...shapes.map(({ size }) => size)) - 1;
    for (let index = 0; index < this.#marks.length; index++) {
      const marks = this.#marks[index]!;
      if (bitCount(marks) < fewest) continue;
      let needs = 2;
      for (const { mask, size } of shapes) needs = Math.min(needs, size - bitCount(mask & marks));
      if (needs < 2) survey[needs <= 0 ? 'complete' : 'oneAway'].push(this.#numbers[index]!);
    }
    return survey;
  }

  #mark(balls: readonly number[]): void {
    const goesOn = this.#marked.every((ball, call) => balls[call] === ball);
    if (!goesOn) this.#marks.fill(this.#freeMask);
    for (const ball of balls.slice(goesOn ? this.#marked.length : 0)) {
      for (const place of this.#places[ball] ?? []) this.#marks[place >> 5]! |= 1 << (place & 31);
    }
    this.#marked = [...balls];
  }
}
