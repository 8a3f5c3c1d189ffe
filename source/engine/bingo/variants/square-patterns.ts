import { uniq } from 'es-toolkit';
import { type Grid, type Mask, maskWhere, union } from '../masks';
import type { NamedPattern } from '../variant';

/** A built-in pattern. Its name is its title in lower case, with hyphens. */
export function titled(title: string, masks: readonly Mask[], ...aliases: string[]): NamedPattern {
  return { name: title.toLowerCase().replaceAll(' ', '-'), title, masks, aliases };
}

/** Every way of having one shape from each list. */
export function bothOf(first: readonly Mask[], second: readonly Mask[]): Mask[] {
  return uniq(
    first.flatMap((one) => second.filter((other) => other !== one).map((other) => one | other)),
  );
}

const LINE_ALIASES = ['one line', 'any line', 'single bingo', 'regular bingo', 'straight line'];
const FRAME_ALIASES = [
  'picture frame',
  'large frame',
  'large picture frame',
  'outside edge',
  'around the world',
];

/** The patterns that fit a square card of any size. The last two `lines` are its diagonals. */
export function squarePatterns(
  grid: Grid,
  lines: readonly Mask[],
): Record<'line' | 'twoLines' | 'corners' | 'x' | 'frame' | 'blackout', NamedPattern> {
  const isEdge = (index: number): boolean => index === 0 || index === grid.rows - 1;
  const corners = maskWhere(grid, (row, column) => isEdge(row) && isEdge(column));
  const frame = maskWhere(grid, (row, column) => isEdge(row) || isEdge(column));
  const whole = maskWhere(grid, () => true);
  return {
    line: titled('Line', lines, ...LINE_ALIASES),
    twoLines: titled(
      'Two lines',
      bothOf(lines, lines),
      'double bingo',
      'double line',
      '2 lines',
      '2 straight lines',
    ),
    corners: { ...titled('Four corners', [corners], 'outside corners'), name: 'corners' },
    x: { ...titled('Letter X', [union(lines.slice(-2))], 'large x'), name: 'x' },
    frame: titled('Frame', [frame], ...FRAME_ALIASES),
    blackout: titled('Blackout', [whole], 'full house', 'coverall', 'full card'),
  };
}
