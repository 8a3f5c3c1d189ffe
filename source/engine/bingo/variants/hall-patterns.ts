import { range, uniq } from 'es-toolkit';
import { type Grid, hasSpot, type Mask, maskWhere, spotsIn, turnsOf } from '../masks';
import type { NamedPattern } from '../variant';
import { HALL_SHAPES } from './hall-shapes';
import { bothOf, named, squarePatterns } from './square-patterns';

const SIDE = 5;

/** Every named pattern of a 5×5 card. */
export function hallPatterns(grid: Grid, lines: readonly Mask[]): NamedPattern[] {
  const { line, twoLines, corners, x, frame, blackout } = squarePatterns(grid, lines);
  const block = (height: number, width: number): Mask =>
    maskWhere(grid, (row, column) => row < height && column < width);
  const stamps = [0, 3, 15, 18].map((offset) => block(2, 2) << offset);
  const classics = [
    line,
    twoLines,
    named(
      'hardway',
      'Hardway',
      lines.filter((mask) => !hasSpot(mask, 12)),
      'hardway bingo',
    ),
    corners,
    x,
    named(
      'plus',
      'Plus',
      [maskWhere(grid, (row, column) => row === 2 || column === 2)],
      'plus sign',
    ),
    named('t', 'Letter T', [maskWhere(grid, (row, column) => row === 0 || column === 2)]),
    frame,
    named('stamp', 'Stamp', stamps, 'postage stamp'),
    named('six-pack', 'Six-pack', [block(2, 3), block(3, 2)].flatMap(slidesOf), 'block of six'),
    named('nine-pack', 'Nine-pack', slidesOf(block(3, 3)), 'block of nine'),
    blackout,
  ];
  return [
    ...classics.map((pattern) => ({ ...pattern, isClassic: true })),
    ...HALL_SHAPES.trim()
      .split('\n')
      .map((entry) => readShape(grid, entry)),
    named(
      'double-stamp',
      'Double stamp',
      bothOf(stamps, stamps),
      'double postage stamp',
      'two stamps',
    ),
    named(
      'stamp-and-line',
      'Stamp and line',
      bothOf(stamps, lines),
      'postage stamp and line',
      'line and stamp',
    ),
    named(
      'corners-and-line',
      'Corners and line',
      bothOf(corners.masks, lines),
      'four corners and line',
      'line and corners',
    ),
    named(
      'line-or-corners',
      'Line or corners',
      [...lines, ...corners.masks],
      'line or four corners',
    ),
  ];
}

function readShape(grid: Grid, entry: string): NamedPattern {
  const [drawing = '', names = ''] = entry.split('  ');
  const [picture = '', ...freedoms] = drawing.split(' ');
  const [title = '', ...aliases] = names.split(', ');
  const rows = picture.split('/');
  const drawn = [maskWhere(grid, (row, column) => rows[row]![column] === 'X')];
  if (freedoms.includes('flip')) {
    drawn.push(maskWhere(grid, (row, column) => rows[row]!.at(-1 - column) === 'X'));
  }
  const turned = freedoms.includes('turn') ? drawn.flatMap((mask) => turnsOf(grid, mask)) : drawn;
  const masks = freedoms.includes('slide') ? turned.flatMap(slidesOf) : turned;
  return named(title.toLowerCase().replaceAll(' ', '-'), title, uniq(masks), ...aliases);
}

function slidesOf(mask: Mask): Mask[] {
  const rows = spotsIn(mask).map((spot) => Math.floor(spot / SIDE));
  const columns = spotsIn(mask).map((spot) => spot % SIDE);
  const [top, left] = [Math.min(...rows), Math.min(...columns)];
  return range(SIDE - Math.max(...rows) + top).flatMap((down) =>
    range(SIDE - Math.max(...columns) + left).map(
      (across) => (mask >> (top * SIDE + left)) << (down * SIDE + across),
    ),
  );
}
