import { padStart, widest } from '../../text/width';
import type { Calls } from './calls';
import { hasSpot, type Mask, spotsIn } from './masks';
import type { CardNumbers, Variant } from './variant';

/** A card: a number and a mark on each spot. A free spot is always marked. */
export class BingoCard {
  readonly numbers: CardNumbers;
  readonly #variant: Variant;
  #marks: Mask;

  /**
   * @param numbers The card's numbers. Only a free spot starts marked.
   * @param variant The kind of bingo that it is for.
   */
  constructor(numbers: CardNumbers, variant: Variant) {
    this.numbers = numbers;
    this.#variant = variant;
    this.#marks = variant.freeMask;
  }

  /** @returns The marked spots. */
  get marks(): Mask {
    return this.#marks;
  }

  /** Clears every mark but the free spot. */
  newGame(): void {
    this.#marks = this.#variant.freeMask;
  }

  /**
   * Marks a ball's number, if the card has it.
   * @param column The ball's column, from 0.
   * @param number The ball's number.
   */
  playBall(column: number, number: number): void {
    const spot = this.numbers.indexOf(number);
    if (spot !== -1 && this.#variant.poolOf(number) === column) this.#marks |= 1 << spot;
  }

  /**
   * Sets all the marks in one pass, as if the balls had been played in turn.
   * @param calls The balls called so far.
   * @returns This card.
   */
  restore(calls: Calls): this {
    let marks = this.#variant.freeMask;
    for (let spot = 0; spot < this.numbers.length; spot++) {
      if (calls[this.numbers[spot]!]) marks |= 1 << spot;
    }
    this.#marks = marks;
    return this;
  }

  /**
   * Matches the marks against some shapes.
   * @param masks The shapes.
   * @returns Those that are wholly marked.
   */
  completed(masks: Iterable<Mask>): Mask[] {
    const whole = [];
    for (const mask of masks) if ((this.#marks & mask) === mask) whole.push(mask);
    return whole;
  }

  /**
   * Counts the card's wins.
   * @returns How many of its lines are wholly marked.
   */
  checkForWins(): number {
    return this.completed(this.#variant.lines.keys()).length;
  }

  /**
   * Finds when a shape was completed.
   * @param mask A shape that is wholly marked.
   * @param calls The balls called so far.
   * @returns The call that completed it.
   */
  completedOn(mask: Mask, calls: Calls): number {
    return Math.max(...spotsIn(mask).map((spot) => calls[this.numbers[spot]!]!));
  }

  /**
   * Finds what a shape still needs.
   * @param mask The shape.
   * @returns Its unmarked numbers, lowest first.
   */
  missing(mask: Mask): number[] {
    return spotsIn(mask & ~this.#marks)
      .map((spot) => this.numbers[spot]!)
      .sort((a, b) => a - b);
  }

  /**
   * Shows the card as text, with each marked number in brackets.
   * @returns Any heading, and then a line for each row.
   */
  displayCard(): string[] {
    const variant = this.#variant;
    const faces = this.numbers.map((number) => String(variant.faceOf(number) || '*'));
    const width = Math.max(2, widest(faces));
    const cellOf = (spot: number | undefined): string => {
      const face = padStart(faces[spot ?? -1] ?? '.', width);
      return spot !== undefined && hasSpot(this.#marks, spot) ? `[${face}]` : ` ${face} `;
    };
    const heading = variant.headings.map((letter) => `  ${letter} `);
    return [heading, ...variant.layOut(this.numbers).map((row) => row.map(cellOf))]
      .filter(({ length }) => length > 0)
      .map((row) => row.join('').trimEnd());
  }
}
