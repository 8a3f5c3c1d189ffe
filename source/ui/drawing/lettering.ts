import { compact, deburr, maxBy, minBy, range, sumBy, uniq } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import type { Look } from '../../text/look';
import { centre, widest, wrap } from '../../text/width';
import type { Area } from '../display';
import { drawBitmap, scaled, type Bitmap, type Scale } from './bitmap';
import { ACCENTED_FONTS, LARGE_FONT, SENTENCE_FONT, SMALL_FONT, type Font } from './fonts';

/** A font at a size. `gap` is the columns between letters. */
export type Lettering = Scale & { font: Font; gap: number };

const LARGEST_SCALE = 8;

const heightOf = ({ font, down }: Lettering): number => font.height * down;

/** The large font looks better, so it wins over a slightly taller small one. The accented ones are a last resort. */
const meritOf = (lettering: Lettering): number =>
  heightOf(lettering) *
  (lettering.font === LARGE_FONT ? 1.2 : lettering.font === SMALL_FONT ? 1 : 0.01);

const BEST_FIRST: readonly Lettering[] = range(1, LARGEST_SCALE + 1)
  .flatMap((scale) =>
    [LARGE_FONT, SMALL_FONT, ...ACCENTED_FONTS].flatMap((font) =>
      uniq([scale, Math.ceil(scale / 2)]).map((gap) => ({ font, across: scale, down: scale, gap })),
    ),
  )
  .sort((a, b) => meritOf(b) - meritOf(a));

// ASCII has no half blocks, so there a pixel is a whole number of rows.
const ASCII_BEST_FIRST = [
  ...BEST_FIRST.filter(({ down }) => down % 2 === 0),
  { font: SMALL_FONT, across: 1, down: 2, gap: 1 },
];

/** The width of a line in a lettering. It is infinite if the font lacks one of the characters. */
function widthIn({ font, across, gap }: Lettering, line: string): number {
  const advanceOf = (character: string): number =>
    (font.glyphs.get(character)?.[0]!.length ?? Infinity) * across + gap;
  return sumBy([...line], advanceOf) - gap;
}

/** Text with the quotes, dashes and dots that the fonts have, in place of a word processor's. */
const withPlainMarks = (text: string): string =>
  text
    .normalize()
    .replace(/[‘’ʼ´`“”"]/g, "'")
    .replace(/[‐-―]/g, '-')
    .replaceAll('…', '.');

const capitalsOf = (text: string): string => withPlainMarks(text).toUpperCase();

/** The largest lettering in which these lines fit, if the fonts have their characters. A `font` allows no other. */
export function letteringFor(
  lines: readonly string[],
  area: Area,
  look: Look,
  font?: Font,
): Lettering | undefined {
  return (look.isAscii ? ASCII_BEST_FIRST : BEST_FIRST).find((lettering) => {
    if (font && lettering.font !== font) return false;
    const rows = lines.length * (Math.ceil(heightOf(lettering) / 2) + 1) - 1;
    return rows <= area.height && lines.every((line) => widthIn(lettering, line) <= area.width);
  });
}

/** Sets one line of text in a lettering. */
export function letter(text: string, lettering: Lettering): Bitmap {
  const glyphs = Array.from(text, (character) =>
    scaled(lettering.font.glyphs.get(character)!, lettering),
  );
  return times(heightOf(lettering), (row) =>
    glyphs.map((glyph) => glyph[row]).join('.'.repeat(lettering.gap)),
  );
}

/** A name in large letters, if need be without its accents. */
export function bigText(text: string, area: Area, look: Look): string[] {
  const exact = exactBigText(text, area, look);
  const bare = deburr(text);
  return exact.length > 0 || bare === text ? exact : exactBigText(bare, area, look);
}

/** Words as large as the area allows, on up to three lines. Nothing, if they cannot be drawn. */
export function exactBigText(text: string, area: Area, look: Look): string[] {
  const capitals = capitalsOf(text);
  const longest = widest(capitals.split(' '));
  const ways = [1, 2, 3].flatMap((rows) => {
    const lines = wrap(capitals, Math.max(longest, Math.ceil(capitals.length / rows) + rows - 1));
    const lettering = letteringFor(lines, area, look);
    return lettering ? [{ lines, lettering }] : [];
  });
  const best = maxBy(ways, ({ lettering }) => meritOf(lettering));
  if (!best) return [];
  return best.lines.flatMap((line) => ['', ...drawBitmap(letter(line, best.lettering))]).slice(1);
}

/** A sentence in its own upper and lower case, as large as fits. Failing that, it is in capitals, which can be smaller. */
export function bigSentence(text: string, area: Area, look: Look): string[] {
  for (const scale of range(LARGEST_SCALE, 0, -1)) {
    if (look.isAscii && scale % 2 === 1) continue;
    const lettering = { font: SENTENCE_FONT, across: scale, down: scale, gap: scale };
    const lines = wrapIn(lettering, withPlainMarks(text), area.width);
    const width = Math.max(...lines.map((line) => widthIn(lettering, line)));
    if (
      width > area.width ||
      lines.length * (heightOf(lettering) + scale) - scale > 2 * area.height
    ) {
      continue;
    }
    const leading = times(scale, () => '');
    const pixels = lines.flatMap((line) => [...leading, ...letter(line, lettering)]).slice(scale);
    return drawBitmap(pixels.map((row) => centre(row, width)));
  }
  return exactBigText(text, area, look);
}

function wrapIn(lettering: Lettering, text: string, width: number): string[] {
  return text.split(' ').reduce<string[]>((lines, word) => {
    const longer = `${lines.at(-1)} ${word}`;
    const fits = lines.length > 0 && widthIn(lettering, longer) <= width;
    return fits ? lines.with(-1, longer) : [...lines, word];
  }, []);
}

/** Several short texts in one lettering, in a grid of `columns`. Each is one or more lines. */
export type BigGrid = { columns: number; cell: Area; pictures: string[][]; letterHeight: number };

/**
 * The grid in which some texts are largest, if they can be lettered at all. `around` is what each cell needs
 * besides its letters.
 */
export function bigGrid(
  texts: readonly (readonly string[])[],
  area: Area,
  around: Area,
  look: Look,
): BigGrid | undefined {
  const capitals = texts.map((lines) => lines.map((line) => capitalsOf(deburr(line))));
  const grids = range(1, texts.length + 1).flatMap((columns) => {
    const cell = {
      width: Math.floor(area.width / columns),
      height: Math.floor(area.height / Math.ceil(texts.length / columns)),
    };
    const inside = { width: cell.width - around.width, height: cell.height - around.height };
    const fitting = capitals.map((lines) => letteringFor(lines, inside, look));
    return fitting.includes(undefined)
      ? []
      : [{ columns, cell, inside, least: minBy(compact(fitting), meritOf)! }];
  });
  const best = maxBy(grids, ({ least }) => meritOf(least));
  if (!best) return undefined;
  const { columns, cell, inside, least } = best;
  // A text that is too wide even in the smallest of the letterings has its own.
  const pictures = capitals.map((lines) => {
    const used = lines.every((line) => widthIn(least, line) <= inside.width)
      ? least
      : letteringFor(lines, inside, look)!;
    return lines.flatMap((line) => ['', ...drawBitmap(letter(line, used))]).slice(1);
  });
  return { columns, cell, pictures, letterHeight: meritOf(least) };
}
