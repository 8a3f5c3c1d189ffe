import { chunk, sumBy } from 'es-toolkit';
import { padStart } from 'es-toolkit/compat';
import { memoizeWeakly } from '../../text/memoize';
import { widest } from '../../text/width';
import { spotsIn } from './masks';
import type { CardNumbers, Variant } from './variant';

type Spot = { readonly number: number; isMarked: boolean };

/** The number on the free spot. */
const FREE = 0;

/** The spots of each row, column and diagonal, as a row and a column each. */
const linesOf = memoizeWeakly(({ lines, columns }: Variant) =>
  [...lines.keys()].map((line) =>
    spotsIn(line).map((spot) => ({ row: Math.floor(spot / columns), column: spot % columns })),
  ),
);

/** A card: rows of spots, each with a number and a mark. */
export class BingoCard {
  readonly #spots: Spot[][];
  readonly #variant: Variant;

  /**
   * Makes the rows of spots. Only the free spot starts marked.
   * @param numbers The numbers that it was dealt, row by row.
   * @param variant The kind of bingo that it is for.
   */
  constructor(numbers: CardNumbers, variant: Variant) {
    const spots = numbers.map((number) => ({ number, isMarked: number === FREE }));
    this.#spots = chunk(spots, variant.columns);
    this.#variant = variant;
  }

  /** Clears every mark but the free spot's. */
  newGame(): void {
    for (const spot of this.#spots.flat()) spot.isMarked = spot.number === FREE;
  }

  /**
   * Marks a ball's number, if the card has it in that column.
   * @param column The ball's column, from 0.
   * @param number The ball's number.
   */
  playBall(column: number, number: number): void {
    if (this.#variant.poolOf(number) !== column) return;
    for (const row of this.#spots) {
      for (const spot of row) if (spot.number === number) spot.isMarked = true;
    }
  }

  /**
   * Counts the card's wins.
   * @returns How many rows, columns and diagonals are wholly marked.
   */
  checkForWins(): number {
    return sumBy(linesOf(this.#variant), (line) =>
      Number(line.every(({ row, column }) => this.#spots[row]![column]!.isMarked)),
    );
  }

  /**
   * Shows the card as text, with each marked number in brackets.
   * @returns Any heading, and then a line for each row.
   */
  displayCard(): string[] {
    const variant = this.#variant;
    const spots = this.#spots.flat();
    const faces = spots.map(({ number }) => String(variant.faceOf(number) || '*'));
    const width = Math.max(2, widest(faces));
    const cellOf = (index = -1): string => {
      const face = padStart(faces[index] ?? '.', width);
      return spots[index]?.isMarked ? `[${face}]` : ` ${face} `;
    };
    const heading = variant.headings.map((letter) => `  ${letter} `);
    const rows = variant.layOut(spots.map(({ number }) => number)).map((row) => row.map(cellOf));
    return [heading, ...rows]
      .filter(({ length }) => length > 0)
      .map((row) => row.join('').trimEnd());
  }
}
