import { times } from '../../text/numbers';
import { centre, spaces, widthOf } from '../../text/width';
import type { Area, Look } from '../display';
import { type Hue, LATEST_HUE, type Paint, theme, WINNING_HUE } from '../theme';
import { blankLines } from './arrange';
import { drawBitmap } from './bitmap';
import { letter, type Lettering, letteringFor } from './lettering';

/** What is said of a number on a card or on the board. */
export type Mark = 'none' | 'uncalled' | 'called' | 'latest' | 'winning' | 'missing';

export type DrawTile = (face: string, mark: Mark, hue: Hue) => string[];

// No state is told by hue alone. Only a plain daub, which is a filled patch, can do without these.
const BRACKETS: Record<Mark, string> = {
  none: '  ',
  uncalled: '  ',
  called: '[]',
  latest: '><',
  winning: '<>',
  missing: '()',
};

const unpainted: Paint = (text) => text;

/** Draws the cells of a grid at one size: a row of text, a rounded patch, or large digits. */
export function tilesOfSize(size: Area, look: Look): DrawTile {
  const width = size.width > 4 ? size.width - 1 : size.width;
  const gap = spaces(size.width - width);
  const lettering = largeDigitsFor(size, look);
  const hasEdges = !look.isAscii && (look.hasColor || lettering !== undefined);

  return (face, mark, hue) => {
    const patch = { called: hue, latest: LATEST_HUE, winning: WINNING_HUE }[mark as string];
    const [open, close] = look.hasColor && mark === 'called' ? '  ' : BRACKETS[mark];
    const ink = mark === 'missing' ? theme.bad : mark === 'uncalled' ? theme.muted : unpainted;
    const paint = !patch
      ? ink
      : look.hasColor
        ? patch.fill
        : lettering
          ? theme.inverse
          : theme.strong;
    const row = (text: string, isMiddle: boolean): string =>
      paint(
        isMiddle && widthOf(text) <= width - 2
          ? `${open}${centre(text, width - 2)}${close}`
          : centre(text, width),
      ) + gap;
    const blank = spaces(size.width);
    const edge = (half: string): string =>
      patch && hasEdges ? patch.edge(half.repeat(width)) + gap : blank;

    if (size.height < 3) return [row(face.padStart(2), true), blank].slice(0, size.height);
    const inside = size.height - (lettering ? 1 : 2);
    const middle = Math.floor((inside - Number(!lettering)) / 2);
    const faces =
      lettering && lettering.font.glyphs.has(face[0]!)
        ? largeFace(face, lettering, inside, look)
        : blankLines(inside).with(middle, face.padStart(2));
    const rows = times(inside, (index) => row(faces[index] ?? '', index === middle));
    return lettering ? [...rows, edge('▀')] : [edge('▄'), ...rows, edge('▀')];
  };
}

export function largeDigitsFor({ width, height }: Area, look: Look): Lettering | undefined {
  return letteringFor(['88'], { width: width - 3, height: height - 1 }, look);
}

function largeFace(face: string, lettering: Lettering, rows: number, look: Look): string[] {
  const bitmap = letter(face, lettering);
  // The patch ends half a row below its last line.
  const drop = Math.floor((2 * rows + 1 - bitmap.length) / 2);
  return drawBitmap(bitmap, look.isAscii ? drop - (drop % 2) : drop);
}

export function joinTiles(tiles: readonly string[][]): string[] {
  return tiles[0]!.map((_, row) => tiles.map((tile) => tile[row]).join(''));
}
