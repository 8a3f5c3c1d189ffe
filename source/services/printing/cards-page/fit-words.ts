import { chunk, range, sumBy } from 'es-toolkit';
import { graphemes, widthOf } from '../../../text/width';

/** A cell's height, as a multiple of its width. A phone has height to spare. */
export const CELL_HEIGHT = 1.35;
export const LINE_HEIGHT = 1.1;

// Lengths are in pixels on the narrowest phone. The page scales them up for wider ones.
const GRID_WIDTH = 306;
const ROUNDING = 1e-6;
const PADDING = 1;
/** A phrase that needs smaller type than this has a word broken, or makes its row taller. */
const SMALLEST = 10.05;
const SOFT_HYPHEN = '\u00ad';
export const NO_WIDTH_SPACE = '\u200b';

/** Large type needs more room at its sides. */
const MARGIN_EMS = 0.2;

// In ems, and on the wide side, since the page cannot know the phone's font.
const LETTER_WIDTHS: [RegExp, number][] = [
  [/[mWЖФШЩЮÆŒ]/, 1.05],
  [/[ijlIJ.,'’ ]/, 0.31],
  [/[frt:;!()/\u00ad-]/, 0.41],
  [/\u200b/, 0],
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

// A line may end after a space, a hyphen, a break that has been put in, or a Chinese or Japanese character.
const BREAK = /(?<=[ \u00ad\u200b])|(?<=\p{L}-)(?=\p{L})|(?<=[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}])/u;

function countLines(words: readonly string[], lineEms: number): number {
  let lines = 1;
  let used = 0;
  for (const word of words) {
    const ems = emsOf(word.trimEnd());
    if (used > 0 && used + ems > lineEms) [lines, used] = [lines + 1, 0];
    used += emsOf(word);
  }
  return lines;
}

/** A phrase with any breaks that it needs, and the largest type in which it fits its cell, as a share of the cell's width. */
export function fitPhrase(phrase: string, across: number): { text: string; size: number } {
  const cell = GRID_WIDTH / across;
  const width = cell - 2 * PADDING;
  const sizeFor = (word: string): number => width / (emsOf(word.trimEnd()) + MARGIN_EMS);
  /** A word in as few even pieces as are readable. */
  const hyphenated = (word: string): string[] => {
    const letters = graphemes(word);
    const ways = range(1, letters.length + 1).map((count) =>
      chunk(letters, Math.ceil(letters.length / count)).map(
        (piece, at, all) => piece.join('') + (at < all.length - 1 ? SOFT_HYPHEN : ''),
      ),
    );
    return (
      ways.find((pieces) => pieces.every((piece) => emsOf(piece.trimEnd()) * SMALLEST <= cell)) ?? [
        word,
      ]
    );
  };
  const words = phrase
    .replace(/\/(?=\S)/g, `/${NO_WIDTH_SPACE}`)
    .split(BREAK)
    .flatMap(hyphenated);
  const largest = Math.min(...words.map(sizeFor), cell / 3);
  const size = range(Math.max(0, Math.ceil((largest - SMALLEST) * 4)))
    .map((step) => largest - step / 4)
    .find(
      (size) =>
        countLines(words, width / size - MARGIN_EMS + ROUNDING) * size * LINE_HEIGHT <=
        cell * CELL_HEIGHT - 4 * PADDING,
    );
  return { text: words.join(''), size: (size ?? SMALLEST) / cell };
}
