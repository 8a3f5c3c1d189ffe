import { chunk } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import type { Random } from '../random';
import { ballsInColumn, type Calls, columnOf, LETTERS } from './balls';
import {
  bitCount,
  FREE_MASK,
  FREE_SPOT,
  hasSpot,
  LINES,
  type Mask,
  numberedSpots,
  SIDE,
  SPOT_COUNT,
  SPOTS,
} from './masks';

/** A card's 25 numbers, row by row, with 0 in the centre. */
export type CardNumbers = readonly number[];

/** A 5×5 card: a number and a mark on each spot. The centre is free, and always marked. */
export class BingoCard {
  readonly numbers: CardNumbers;
  #marks: Mask = FREE_MASK;

  /** @param numbers The card's numbers. Only the centre starts marked. */
  constructor(numbers: CardNumbers) {
    this.numbers = numbers;
  }

  /**
   * Makes a random card, with no number twice.
   * @param random The source of its numbers.
   * @returns The card.
   */
  static deal(random: Random): BingoCard {
    const columns = times(SIDE, (column) => random.shuffled(ballsInColumn(column)));
    return new BingoCard(
      SPOTS.map((spot) =>
        spot === FREE_SPOT ? 0 : columns[spot % SIDE]![Math.floor(spot / SIDE)]!,
      ),
    );
  }

  /**
   * Checks numbers that came from outside.
   * @param numbers What claims to be a card.
   * @returns Whether the centre is free and every other number is in its column, once.
   */
  static isLegal(numbers: CardNumbers): boolean {
    return (
      numbers.length === SPOT_COUNT &&
      new Set(numbers).size === SPOT_COUNT &&
      numbers.every((number, spot) =>
        spot === FREE_SPOT ? number === 0 : columnOf(number) === spot % SIDE,
      )
    );
  }

  /** @returns The marked spots. */
  get marks(): Mask {
    return this.#marks;
  }

  /** Clears every mark but the centre. */
  newGame(): void {
    this.#marks = FREE_MASK;
  }

  /**
   * Marks a ball's number, if the card has it.
   * @param column The ball's column, 0 to 4.
   * @param number The ball's number.
   */
  playBall(column: number, number: number): void {
    for (let spot = column; spot < SPOT_COUNT; spot += SIDE) {
      if (this.numbers[spot] === number) this.#marks |= 1 << spot;
    }
  }

  /**
   * Sets all the marks in one pass, as if the balls had been played in turn.
   * @param calls The balls called so far.
   */
  restore(calls: Calls): void {
    let marks = FREE_MASK;
    for (let spot = 0; spot < SPOT_COUNT; spot++) {
      if (calls[this.numbers[spot]!]) marks |= 1 << spot;
    }
    this.#marks = marks;
  }

  /**
   * Matches the marks against a pattern.
   * @param masks The pattern's shapes.
   * @returns Those that are wholly marked.
   */
  completed(masks: readonly Mask[]): Mask[] {
    return masks.filter((mask) => (this.#marks & mask) === mask);
  }

  /**
   * Counts the card's wins.
   * @returns How many rows, columns and diagonals are wholly marked.
   */
  checkForWins(): number {
    return this.completed(LINES).length;
  }

  /**
   * Dates a completed shape.
   * @param mask A shape that is wholly marked.
   * @param calls The balls called so far.
   * @returns The call that completed it.
   */
  completedOn(mask: Mask, calls: Calls): number {
    return Math.max(...numberedSpots(mask).map((spot) => calls[this.numbers[spot]!]!));
  }

  /**
   * Measures how far a shape is from complete.
   * @param mask The shape.
   * @returns How many of its spots are unmarked.
   */
  needs(mask: Mask): number {
    return bitCount(mask & ~this.#marks);
  }

  /**
   * Finds what a shape still needs.
   * @param mask The shape.
   * @returns Its unmarked numbers, lowest first.
   */
  missing(mask: Mask): number[] {
    return numberedSpots(mask & ~this.#marks)
      .map((spot) => this.numbers[spot]!)
      .sort((a, b) => a - b);
  }

  /**
   * Shows the card as text, with each marked number in brackets.
   * @returns A heading, and then a line for each row.
   */
  displayCard(): string[] {
    const cells = this.numbers.map((number, spot) => {
      const face = String(number || '*').padStart(2);
      return hasSpot(this.#marks, spot) ? `[${face}]` : ` ${face} `;
    });
    const heading = LETTERS.map((letter) => `  ${letter} `);
    return [heading, ...chunk(cells, SIDE)].map((row) => row.join('').trimEnd());
  }
}
