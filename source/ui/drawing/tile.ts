import { padStart, times } from 'es-toolkit/compat';
import type { Look } from '../../text/look';
import { centre, spaces, widest, widthOf, wrap } from '../../text/width';
import type { Area } from '../display';
import { type Hue, LATEST_HUE, type Paint, theme, WINNING_HUE } from '../theme';
import { blankLines, centred } from './arrange';
import { drawBitmap } from './bitmap';
import { exactBigText, letter, type Lettering, letteringFor } from './lettering';

/** The state of a number on a card or on the board. */
export type Mark = 'none' | 'uncalled' | 'called' | 'latest' | 'winning' | 'missing';

/** Draws one cell of a card or a board, as its rows. */
export type DrawTile = (face: string, mark: Mark, hue: Hue, emphasis?: Emphasis) => string[];

/** A card's spot can be under the dauber, or hold the latest ball, whatever its mark. */
type Emphasis = { isPointed?: boolean; isLatest?: boolean };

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

const SIDE_BARS = '│┃';

/** Draws the cells of a grid of numbers at one size: a row of text, a rounded patch, or for a room large digits. */
export function numberTiles(size: Area, look: Look, isForRoom = true): DrawTile {
  const lettering = isForRoom ? largeDigitsFor(size, look) : undefined;
  const isTight = size.width <= (lettering ? 9 : 4) && size.width !== 3;
  const width = isTight ? size.width : size.width - 1;
  const gap = spaces(size.width - width);
  const hasEdges =
    !look.isAscii && (look.hasColor || lettering !== undefined || look.isHighContrast);
  // Without colour, large digits are read from too far for brackets, and a narrow cell has no space for them.
  const styleOf = stylesFor(look, lettering !== undefined || size.width < 4);

  return (face, mark, hue, emphasis) => {
    const { patch, open, close, paint, isUnderlined } = styleOf(mark, hue, emphasis);
    // A bracket would be a speck beside large digits, so there it is a bar down each side.
    const side =
      lettering && open !== ' ' && mark !== 'called' ? SIDE_BARS[mark === 'missing' ? 0 : 1] : ' ';
    const row = (text: string, isMiddle: boolean): string =>
      paint(
        lettering && widthOf(text) <= width - 2
          ? `${side}${centre(text, width - 2)}${side}`
          : isMiddle && widthOf(text) <= width - 2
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

/** The tallest that a word on a card is lettered, so that short and long ones look alike. */
const TALLEST_WORD = 7;

/** Draws the cells of a grid of words at one size. They are in large letters if most of `largeWords` fit. */
export function wordTiles(
  { width, height }: Area,
  look: Look,
  largeWords: readonly string[] = [],
): DrawTile {
  const lettered = (face: string): string[] =>
    exactBigText(face, { width: width - 2, height: Math.min(height, TALLEST_WORD) }, look);
  const isLarge =
    largeWords.filter((word) => lettered(word).length > 0).length > (2 * largeWords.length) / 3;
  const styleOf = stylesFor(look, isLarge);
  return (face, mark, hue, emphasis) => {
    const { open, close, paint, isUnderlined } = styleOf(mark, hue, emphasis);
    const large = isLarge ? lettered(face) : [];
    if (large.length > 0) {
      const side = mark === 'missing' ? SIDE_BARS[1] : ' ';
      return centred(large, { width: width - 2, height }).map((line) => paint(side + line + side));
    }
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
type StyleOf = (mark: Mark, hue: Hue, emphasis?: Emphasis) => Style;

/** The style of each mark. Without colour, a patch is bold or, with `needsReverse`, in reverse video. */
function stylesFor(look: Look, needsReverse: boolean): StyleOf {
  const plainFill = needsReverse || look.isHighContrast ? theme.inverse : theme.strong;
  const plainWin: Paint = (text) => theme.strong(plainFill(text));
  return (mark, hue, { isPointed, isLatest } = {}) => {
    const patch = mark === 'called' ? hue : PATCHES[mark];
    const isBare = patch && (look.hasColor || (look.isHighContrast && mark === 'called'));
    const [open = '', close = ''] = isPointed ? '▸◂' : BRACKETS[isBare ? 'none' : mark];
    const fill = patch && (look.hasColor ? patch.fill : mark === 'winning' ? plainWin : plainFill);
    const paint = fill ?? (isPointed ? theme.selected : INKS[mark]) ?? String;
    const isUnderlined = isLatest ?? (look.hasColor && mark === 'latest');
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

export function joinTiles(tiles: readonly string[][], between = ''): string[] {
  return tiles[0]!.map((_, row) => tiles.map((tile) => tile[row]).join(between));
}
