import { times } from 'es-toolkit/compat';
import { centre, spaces, widest, widthOf, wrap } from '../../text/width';
import type { Area, Look } from '../display';
import { type Hue, LATEST_HUE, type Paint, theme, WINNING_HUE } from '../theme';
import { blankLines, centred } from './arrange';
import { drawBitmap } from './bitmap';
import { letter, type Lettering, letteringFor } from './lettering';

/** What is said of a number on a card or on the board. */
export type Mark = 'none' | 'uncalled' | 'called' | 'latest' | 'winning' | 'missing';

export type DrawTile = (face: string, mark: Mark, hue: Hue, isPointed?: boolean) => string[];

// No state is told by hue alone. Only a plain daub, which is a filled patch, can do without these.
const BRACKETS: Record<Mark, string> = {
  none: '  ',
  uncalled: '  ',
  called: '[]',
  latest: '><',
  winning: '<>',
  missing: '()',
};

const PATCHES: Partial<Record<Mark, Hue>> = { latest: LATEST_HUE, winning: WINNING_HUE };
const INKS: Partial<Record<Mark, Paint>> = { missing: theme.bad, uncalled: theme.muted };

/** Draws the cells of a grid at one size: a row of text, a rounded patch, or large digits. */
export function numberTiles(size: Area, look: Look): DrawTile {
  const lettering = largeDigitsFor(size, look);
  const isTight = size.width <= (lettering ? 9 : 4) && size.width !== 3;
  const width = isTight ? size.width : size.width - 1;
  const gap = spaces(size.width - width);
  const hasEdges =
    !look.isAscii && (look.hasColor || lettering !== undefined || look.isHighContrast);

  return (face, mark, hue, isPointed) => {
    // Without colour, brackets are enough around small digits, but not from across a hall, and need room.
    const { patch, open, close, paint } = styleOf(
      mark,
      hue,
      look,
      lettering !== undefined || size.width < 4,
      isPointed,
    );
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

/** Cells that hold words, wrapped. */
export function wordTiles({ width, height }: Area, look: Look): DrawTile {
  return (face, mark, hue, isPointed) => {
    const { open, close, paint } = styleOf(mark, hue, look, false, isPointed);
    // With no bracket to show, a long word can have its column.
    const edge = open === ' ' && widest(face.split(' ')) > width - 2 ? '' : open;
    const inside = width - 1 - edge.length;
    const lines = wrap(face, inside);
    const rows = centred(lines, {
      width: inside,
      height: height > lines.length ? height - 1 : height,
    });
    return times(height, (row) =>
      row < rows.length
        ? paint(rows[row]!.trim() === '' ? spaces(width) : edge + rows[row] + close)
        : spaces(width),
    );
  };
}

type Style = { patch: Hue | undefined; open: string; close: string; paint: Paint };

function styleOf(
  mark: Mark,
  hue: Hue,
  look: Look,
  needsReverse: boolean,
  isPointed = false,
): Style {
  const patch = mark === 'called' ? hue : PATCHES[mark];
  const isReversed = needsReverse || look.isHighContrast;
  const [open = '', close = ''] = isPointed
    ? '▸◂'
    : (look.hasColor || look.isHighContrast) && mark === 'called'
      ? '  '
      : BRACKETS[mark];
  const fill = look.hasColor ? patch?.fill : isReversed ? theme.inverse : theme.strong;
  return {
    patch,
    open,
    close,
    paint: patch ? fill! : isPointed ? theme.selected : (INKS[mark] ?? String),
  };
}

export function largeDigitsFor({ width, height }: Area, look: Look): Lettering | undefined {
  // The space between numbers has to stay wider than the space between their digits.
  return letteringFor(['88'], { width: width - Math.round(width / 4), height: height - 1 }, look);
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
