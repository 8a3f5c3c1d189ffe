import { bitCount, type Mask } from '../bingo/masks';
import type { CardNumbers, Pattern } from '../bingo/variant';

/** The numbers of the cards that have a pattern, and of those that need one more ball for it. */
export type Survey = { complete: number[]; oneAway: number[] };

/** The marks on every card in play in one game. It is indexed by ball, so a call touches only the cards that have it. */
export class CardsInPlay {
  readonly #numbers: readonly number[];
  readonly #freeMask: Mask;
  readonly #marks: Int32Array;
  /** The places of each ball: a card's index × 32 + the spot. */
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

  /** Marks only the new calls, unless an undo or a correction has changed the earlier ones. */
  #mark(balls: readonly number[]): void {
    const isSameDraw = this.#marked.every((ball, call) => balls[call] === ball);
    if (!isSameDraw) this.#marks.fill(this.#freeMask);
    for (const ball of balls.slice(isSameDraw ? this.#marked.length : 0)) {
      for (const place of this.#places[ball] ?? []) this.#marks[place >> 5]! |= 1 << (place & 31);
    }
    this.#marked = [...balls];
  }
}
