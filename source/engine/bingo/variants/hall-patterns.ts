import { range, uniq } from 'es-toolkit';
import { type Grid, hasSpot, type Mask, maskWhere, spotsIn, turnsOf } from '../masks';
import type { NamedPattern } from '../variant';
import { HALL_SHAPES } from './hall-shapes';
import { bothOf, squarePatterns, titled } from './square-patterns';

const SIDE = 5;

/** Every named pattern of a 5×5 card. */
export function hallPatterns(grid: Grid, lines: readonly Mask[]): NamedPattern[] {
  const { line, twoLines, corners, x, frame, blackout } = squarePatterns(grid, lines);
  const block = (height: number, width: number): Mask =>
    maskWhere(grid, (row, column) => row < height && column < width);
  const stamps = [0, 3, 15, 18].map((offset) => block(2, 2) << offset);
  const avoidingCentre = lines.filter((mask) => !hasSpot(mask, 12));
  const plus = maskWhere(grid, (row, column) => row === 2 || column === 2);
  const t = maskWhere(grid, (row, column) => row === 0 || column === 2);
  const classics = [
    line,
    twoLines,
    titled('Hardway', avoidingCentre, 'hardway bingo'),
    corners,
    x,
    titled('Plus', [plus], 'plus sign'),
    { ...titled('Letter T', [t]), name: 't' },
    frame,
    titled('Stamp', stamps, 'postage stamp'),
    titled('Six-pack', [block(2, 3), block(3, 2)].flatMap(slidesOf), 'block of six'),
    titled('Nine-pack', slidesOf(block(3, 3)), 'block of nine'),
    blackout,
  ];
  const cornersAndLine = bothOf(corners.masks, lines);
  return [
    ...classics,
    ...HALL_SHAPES.trim()
      .split('\n')
      .map((entry) => readShape(grid, entry)),
    titled('Double stamp', bothOf(stamps, stamps), 'double postage stamp', 'two stamps'),
    titled('Stamp and line', bothOf(stamps, lines), 'postage stamp and line', 'line and stamp'),
    titled('Corners and line', cornersAndLine, 'four corners and line', 'line and corners'),
    titled('Line or corners', [...lines, ...corners.masks], 'line or four corners'),
  ];
}

/** Reads one line of `HALL_SHAPES`. */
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
  return titled(title, uniq(masks), ...aliases);
}

/** A shape at every place where it fits on the card. */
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
