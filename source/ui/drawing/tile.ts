import { memoize } from 'es-toolkit';
import { padStart, times } from 'es-toolkit/compat';
import { memoizeWeakly } from '../../text/memoize';
import { centre, spaces, widest, widthOf, wrap } from '../../text/width';
import type { Area, Look } from '../display';
import { type Hue, LATEST_HUE, type Paint, theme, WINNING_HUE } from '../theme';
import { blankLines, centred } from './arrange';
import { drawBitmap } from './bitmap';
import { letter, type Lettering, letteringFor } from './lettering';

/** The state of a number on a card or on the board. */
export type Mark = 'none' | 'uncalled' | 'called' | 'latest' | 'winning' | 'missing';

/** Draws one cell of a card or a board, as its rows. */
export type DrawTile = (face: string, mark: Mark, hue: Hue, isPointed?: boolean) => string[];

// Colour is never the only sign of a state. With it, a called number is light on a dark patch, a win
// is dark on a light one, and the latest ball is underlined. Without it, they have these brackets.
const BRACKETS: Record<Mark, string> = {
  none: '  ',
  uncalled: '  ',
  called: '[]',
  latest: '><',
  winning: '<>',
  missing: '()',
};

const PATCHES: Partial<Record<Mark, Hue>> = {
  latest: LATEST_HUE,
  winning: WINNING_HUE,
};
const INKS: Partial<Record<Mark, Paint>> = { missing: theme.bad, uncalled: theme.muted };

/** Draws the cells of a grid at one size. */
type Tiles = (size: Area, look: Look) => DrawTile;

/** A row of text, a rounded patch, or large digits. */
export const numberTiles = keeping(numberDrawing);
/** Words, wrapped. */
export const wordTiles = keeping(wordDrawing);

/** A ball changes a cell or two of a card or a board, so the rest are not drawn again. */
function keeping(drawing: Tiles): Tiles {
  const tilesIn = memoizeWeakly((look: Look) =>
    memoize(
      (size: Area): DrawTile => {
        const draw = drawing(size, look);
        const kept = memoize((hue: Hue) =>
          memoize((mark: Mark) => memoize((face: string) => draw(face, mark, hue))),
        );
        return (face, mark, hue, isPointed) =>
          isPointed ? draw(face, mark, hue, true) : kept(hue)(mark)(face);
      },
      { getCacheKey: ({ width, height }) => `${width} ${height}` },
    ),
  );
  return (size, look) => tilesIn(look)(size);
}

function numberDrawing(size: Area, look: Look): DrawTile {
  const lettering = largeDigitsFor(size, look);
  const isTight = size.width <= (lettering ? 9 : 4) && size.width !== 3;
  const width = isTight ? size.width : size.width - 1;
  const gap = spaces(size.width - width);
  const hasEdges =
    !look.isAscii && (look.hasColor || lettering !== undefined || look.isHighContrast);
  // Without colour, large digits are read from too far for brackets, and a narrow cell has no space for them.
  const styleOf = stylesFor(look, lettering !== undefined || size.width < 4);

  return (face, mark, hue, isPointed) => {
    const { patch, open, close, paint, isUnderlined } = styleOf(mark, hue, isPointed);
    const row = (text: string, isMiddle: boolean): string =>
      paint(
        isMiddle && widthOf(text) <= width - 2
          ? `${open}${centre(text, width - 2)}${close}`
          : centre(text, width),
      ) + gap;
    const blank = spaces(size.width);
    const edge = (half: string): string =>
      patch && hasEdges ? patch.edge(half.repeat(width)) + gap : blank;

    const small = padStart(isUnderlined ? theme.underline(face) : face, 2);

    if (size.height < 3) return [row(small, true), blank].slice(0, size.height);
    const inside = size.height - (lettering ? 1 : 2);
    const middle = Math.floor((inside - Number(!lettering)) / 2);
    const faces =
      lettering && lettering.font.glyphs.has(face[0]!)
        ? largeFace(face, lettering, inside, look)
        : blankLines(inside).with(middle, small);
    const rows = times(inside, (index) => row(faces[index] ?? '', index === middle));
    if (!lettering) return [edge('▄'), ...rows, edge('▀')];
    return [...rows, isUnderlined ? theme.latestRule('▄'.repeat(width)) + gap : edge('▀')];
  };
}

function wordDrawing({ width, height }: Area, look: Look): DrawTile {
  const styleOf = stylesFor(look, false);
  return (face, mark, hue, isPointed) => {
    const { open, close, paint, isUnderlined } = styleOf(mark, hue, isPointed);
    // With no bracket to show, a long word can use the bracket's column.
    const edge = open === ' ' && widest(face.split(' ')) > width - 2 ? '' : open;
    const inside = width - 1 - edge.length;
    const lines = wrap(face, inside).map((line) => (isUnderlined ? theme.underline(line) : line));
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

type Style = {
  patch: Hue | undefined;
  open: string;
  close: string;
  paint: Paint;
  isUnderlined: boolean;
};
type StyleOf = (mark: Mark, hue: Hue, isPointed?: boolean) => Style;

/** Without colour, a patch is bold or, with `needsReverse`, in reverse video. */
function stylesFor(look: Look, needsReverse: boolean): StyleOf {
  const plainFill = needsReverse || look.isHighContrast ? theme.inverse : theme.strong;
  return (mark, hue, isPointed) => {
    const patch = mark === 'called' ? hue : PATCHES[mark];
    const isBare = patch && (look.hasColor || (look.isHighContrast && mark === 'called'));
    const [open = '', close = ''] = isPointed ? '▸◂' : BRACKETS[isBare ? 'none' : mark];
    const fill = patch && (look.hasColor ? patch.fill : plainFill);
    const paint = fill ?? (isPointed ? theme.selected : INKS[mark]) ?? String;
    const isUnderlined = look.hasColor && mark === 'latest';
    return { patch, open, close, paint, isUnderlined };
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
