import { range, sumBy, uniq } from 'es-toolkit';
import { times } from 'es-toolkit/compat';

/** A set of a card's spots. Bit `row * columns + column` stands for each. */
export type Mask = number;

/** The rows and columns of a card's spots, and which of them is free. */
export type Grid = { rows: number; columns: number; freeMask: Mask };

export function maskWhere(
  { rows, columns }: Pick<Grid, 'rows' | 'columns'>,
  includes: (row: number, column: number) => boolean,
): Mask {
  return sumBy(range(rows * columns), (spot) =>
    includes(Math.floor(spot / columns), spot % columns) ? 1 << spot : 0,
  );
}

export function hasSpot(mask: Mask, spot: number): boolean {
  return (mask & (1 << spot)) !== 0;
}

export function spotsIn(mask: Mask): number[] {
  return range(32 - Math.clz32(mask)).filter((spot) => hasSpot(mask, spot));
}

export function union(masks: readonly Mask[]): Mask {
  return masks.reduce((all, mask) => all | mask, 0);
}

/** The shapes that are wholly marked. */
export function completed(shapes: readonly Mask[], marks: Mask): Mask[] {
  return shapes.filter((shape) => (marks & shape) === shape);
}

export function bitCount(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** A shape as rows of text, with X for its spots and a dot for the rest. */
export function drawShape({ rows, columns }: Grid, mask: Mask): string[] {
  return times(rows, (row) =>
    times(columns, (column) => (hasSpot(mask, row * columns + column) ? 'X' : '.')).join(''),
  );
}

/** A square shape at every quarter turn. */
export function turnsOf(grid: Grid, mask: Mask): Mask[] {
  const turn = (shape: Mask): Mask =>
    maskWhere(grid, (row, column) => hasSpot(shape, (grid.rows - 1 - column) * grid.columns + row));
  return uniq([mask, turn(mask), turn(turn(mask)), turn(turn(turn(mask)))]);
}

/** A square card's rows, columns and diagonals, with their names. */
export function linesOfSquare(
  grid: Grid,
  columnNames: readonly (string | number)[],
): Map<Mask, string> {
  return new Map([
    ...times(
      grid.rows,
      (index) => [maskWhere(grid, (row) => row === index), `row ${index + 1}`] as const,
    ),
    ...columnNames.map(
      (name, index) =>
        [maskWhere(grid, (_, column) => column === index), `column ${name}`] as const,
    ),
    [maskWhere(grid, (row, column) => row === column), 'diagonal \\'],
    [maskWhere(grid, (row, column) => row + column === grid.rows - 1), 'diagonal /'],
  ]);
}
