import { uniq } from 'es-toolkit';
import { type Grid, type Mask, maskWhere, union } from '../masks';
import type { NamedPattern } from '../variant';

export function named(
  name: string,
  title: string,
  masks: readonly Mask[],
  ...aliases: string[]
): NamedPattern {
  return { name, title, masks, aliases };
}

/** Every way of having one shape from each list. */
export function bothOf(first: readonly Mask[], second: readonly Mask[]): Mask[] {
  return uniq(
    first.flatMap((one) => second.filter((other) => other !== one).map((other) => one | other)),
  );
}

/** The patterns that fit a square card of any size. */
export function squarePatterns(
  grid: Grid,
  lines: readonly Mask[],
): Record<'line' | 'twoLines' | 'corners' | 'x' | 'frame' | 'blackout', NamedPattern> {
  const isEdge = (index: number): boolean => index === 0 || index === grid.rows - 1;
  return {
    line: named(
      'line',
      'Line',
      lines,
      'one line',
      'any line',
      'single bingo',
      'regular bingo',
      'straight line',
    ),
    twoLines: named('two-lines', 'Two lines', bothOf(lines, lines), 'double bingo', 'double line'),
    corners: named(
      'corners',
      'Four corners',
      [maskWhere(grid, (row, column) => isEdge(row) && isEdge(column))],
      'outside corners',
    ),
    x: named('x', 'Letter X', [union(lines.slice(-2))], 'large x'),
    frame: named(
      'frame',
      'Frame',
      [maskWhere(grid, (row, column) => isEdge(row) || isEdge(column))],
      'picture frame',
      'large frame',
      'large picture frame',
      'outside edge',
      'around the world',
    ),
    blackout: named(
      'blackout',
      'Blackout',
      [maskWhere(grid, () => true)],
      'full house',
      'coverall',
      'full card',
    ),
  };
}
