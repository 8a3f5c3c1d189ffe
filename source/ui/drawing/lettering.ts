import { maxBy, range, sumBy, uniq } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { centre, widest, wrap } from '../../text/width';
import type { Area, Look } from '../display';
import { type Bitmap, drawBitmap, type Scale, scaled } from './bitmap';
import { ACCENTED_FONT, type Font, LARGE_FONT, SENTENCE_FONT, SMALL_FONT } from './fonts';

/** `gap` is the columns between letters. */
export type Lettering = Scale & { font: Font; gap: number };

const LARGEST_SCALE = 8;

const heightOf = ({ font, down }: Lettering): number => font.height * down;

/** The large font looks better, so it wins over a slightly taller small one. The accented one is a last resort. */
const meritOf = (lettering: Lettering): number =>
  heightOf(lettering) *
  (lettering.font === LARGE_FONT ? 1.2 : lettering.font === SMALL_FONT ? 1 : 0.01);

const BEST_FIRST: readonly Lettering[] = range(1, LARGEST_SCALE + 1)
  .flatMap((scale) =>
    [LARGE_FONT, SMALL_FONT, ACCENTED_FONT].flatMap((font) =>
      uniq([scale, Math.ceil(scale / 2)]).map((gap) => ({ font, across: scale, down: scale, gap })),
    ),
  )
  .sort((a, b) => meritOf(b) - meritOf(a));

// ASCII has no half blocks, so there a pixel is a whole number of rows.
const ASCII_BEST_FIRST = [
  ...BEST_FIRST.filter(({ down }) => down % 2 === 0),
  { font: SMALL_FONT, across: 1, down: 2, gap: 1 },
];

/** Infinite, if the font lacks one of the characters. */
function widthIn({ font, across, gap }: Lettering, line: string): number {
  const advanceOf = (character: string): number =>
    (font.glyphs.get(character)?.[0]!.length ?? Infinity) * across + gap;
  return sumBy([...line], advanceOf) - gap;
}

/** The largest lettering in which these lines fit, if the fonts have their characters. */
export function letteringFor(
  lines: readonly string[],
  area: Area,
  look: Look,
): Lettering | undefined {
  return (look.isAscii ? ASCII_BEST_FIRST : BEST_FIRST).find((lettering) => {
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
  const bare = text.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
  return exact.length > 0 || bare === text ? exact : exactBigText(bare, area, look);
}

/** Words as large as the area allows, on up to three lines. Nothing, if they cannot be drawn. */
export function exactBigText(text: string, area: Area, look: Look): string[] {
  const capitals = text.normalize().toUpperCase();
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
    const lines = wrapIn(lettering, text.replaceAll('’', "'"), area.width);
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
