import { padEnd, widest } from './width';

/** Pads every cell to the width of its column. */
export function alignColumns(grid: readonly (readonly string[])[]): string[][] {
  const widths = grid[0]!.map((_, column) => widest(grid.map((row) => row[column]!)));
  return grid.map((row) => row.map((cell, column) => padEnd(cell, widths[column]!)));
}
