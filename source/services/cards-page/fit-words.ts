import { range, sumBy } from 'es-toolkit';
import { graphemes, widthOf } from '../../text/width';

/** A cell's height, as a multiple of its width. A phone has height to spare. */
export const CELL_HEIGHT = 1.35;
export const LINE_HEIGHT = 1.1;

// Lengths are in pixels on the narrowest phone. The page scales them up for wider ones.
const GRID_WIDTH = 306;
const ROUNDING = 1e-6;
const PADDING = 1;
const SMALLEST = 5;
const SMALLEST_WHOLE_WORD = 6.5;

/** Large type needs more room at its sides. */
const MARGIN_EMS = 0.2;

// In ems, and on the wide side, since the page cannot know the phone's font.
const LETTER_WIDTHS: [RegExp, number][] = [
  [/[mWЖФШЩЮÆŒ]/, 1.05],
  [/[ijlIJ.,'’ ]/, 0.31],
  [/[frt:;!()-]/, 0.41],
  [/[csz]/, 0.55],
  [/[a-vx-z\dEFLPSTY]/, 0.64],
  [/[ABCKRVXZ]/, 0.7],
  [/[DGHNOQU]/, 0.79],
  [/[wM+=×÷<>]/, 0.87],
  [/[жмфшщыюæœω]/, 0.95],
  [/\p{Ll}/u, 0.67],
];

function emsOf(text: string): number {
  return sumBy(graphemes(text), (letter) => {
    if (widthOf(letter) > 1) return /\p{Emoji}/u.test(letter) ? 1.3 : 1.02;
    const bare = letter.normalize('NFD')[0]!;
    return LETTER_WIDTHS.find(([letters]) => letters.test(bare))?.[1] ?? 0.85;
  });
}

// A line may end after a space, a hyphen, or a Chinese or Japanese character.
const BREAK = /(?<= )|(?<=\p{L}-)(?=\p{L})|(?<=[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}])/u;

function countLines(words: readonly string[], lineEms: number): number {
  let lines = 1;
  let used = 0;
  for (const word of words) {
    const ems = emsOf(word.trimEnd());
    if (used > 0 && used + ems > lineEms) [lines, used] = [lines + 1, 0];
    const breaks = Math.max(0, Math.ceil(ems / lineEms) - 1);
    lines += breaks;
    used += emsOf(word) - breaks * lineEms;
  }
  return lines;
}

/**
 * The largest type in which a phrase fits its cell, as a share of the cell's width.
 * A word is broken only if it would be too small to read whole.
 */
export function typeSizeOf(phrase: string, across: number): number {
  const cell = GRID_WIDTH / across;
  const width = cell - 2 * PADDING;
  const words = phrase.split(BREAK);
  const wholeSizes = words.map((word) => width / (emsOf(word.trimEnd()) + MARGIN_EMS));
  const largest = Math.min(
    ...wholeSizes.map((size) => (size < SMALLEST_WHOLE_WORD ? cell / 6 : size)),
    cell / 3,
  );
  const size = range(Math.ceil((largest - SMALLEST) * 4))
    .map((step) => largest - step / 4)
    .find(
      (size) =>
        countLines(words, width / size - MARGIN_EMS + ROUNDING) * size * LINE_HEIGHT <=
        cell * CELL_HEIGHT - 4 * PADDING,
    );
  return (size ?? SMALLEST) / cell;
}
