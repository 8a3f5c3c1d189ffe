import { chunk, once, range } from 'es-toolkit';
import { quoted, tidy } from '../../../text/clean';
import { refuse } from '../../../text/input-error';
import { counted } from '../../../text/numbers';
import { drawWords } from '../generators/word-cards';
import { linesOfSquare } from '../masks';
import type { NamedPattern, Variant, VariantSpec, Word, WordCard } from '../variant';
import { hallPatterns } from './hall-patterns';
import { squarePatterns } from './square-patterns';

export const WORD_CARD_SIZES = [3, 4, 5];

/** Words that differ only in case would be called alike. */
export const keyOfWord = (word: string): string => word.toLowerCase();

export function wordsOnCard({ size, hasFree }: WordCard): number {
  return size * size - Number(hasFree);
}

/** The largest card that leaves words to spare, unless a size is asked for. */
export function wordSpec(
  list: readonly Word[],
  wantedSize: number | undefined,
  wantsFree: boolean,
): VariantSpec {
  const cardOf = (size: number): WordCard => ({ size, hasFree: wantsFree && size % 2 === 1 });
  const card = cardOf(
    wantedSize ?? WORD_CARD_SIZES.findLast((size) => wordsOnCard(cardOf(size)) < list.length) ?? 3,
  );
  // In one fixed order, the same words give the same cards whatever file they came from.
  const words = list.toSorted((a, b) => (keyOfWord(a.word) < keyOfWord(b.word) ? -1 : 1));
  return { ...card, words };
}

export function wordVariant(spec: WordCard & { words: readonly Word[] }): Variant {
  const { size, hasFree, words } = spec;
  const needed = wordsOnCard(spec);
  if (words.length < needed) {
    refuse(`A ${size}×${size} card needs ${needed} words, and the list has ${words.length}.`);
  }
  const spots = range(size * size);
  const freeSpot = hasFree ? Math.floor(spots.length / 2) : -1;
  const grid = { rows: size, columns: size, freeMask: hasFree ? 1 << freeSpot : 0 };
  const lines = linesOfSquare(grid, range(1, size + 1));
  const balls = range(1, words.length + 1);
  const card = `${size}×${size}`;
  const nameOf = (ball: number): string => words[ball - 1]!.word;
  const patterns = (): NamedPattern[] =>
    size === 5
      ? hallPatterns(grid, [...lines.keys()])
      : Object.values(squarePatterns(grid, [...lines.keys()]));

  return {
    ...grid,
    spec,
    title: `${counted(words.length, 'word')}, ${card}`,
    card,
    nouns: { card: 'card', ball: 'word' },
    isNumeric: false,
    balls,
    pools: [balls],
    headings: [],
    board: [balls],
    lines,
    cardsPerDeal: 1,
    games: { usual: ['line'] },
    patterns: once(() => patterns().map((pattern) => ({ ...pattern, card }))),
    poolOf: () => 0,
    nameOf,
    faceOf: (ball) => (ball === 0 ? null : nameOf(ball)),
    clueOf: (ball) => words[ball - 1]!.clue,
    callOf: (ball) => words[ball - 1]!.clue ?? nameOf(ball),
    readBall: (text) =>
      words.findIndex(({ word }) => keyOfWord(word) === keyOfWord(tidy(text))) + 1 ||
      refuse(`${quoted(text)} is not in the list of words.`),
    deal(random) {
      const drawn = drawWords(words.length, needed, (count) => random.below(count));
      return [hasFree ? drawn.toSpliced(freeSpot, 0, 0) : drawn];
    },
    isLegal: (numbers) =>
      numbers.length === spots.length &&
      new Set(numbers).size === spots.length &&
      numbers.every((ball, spot) =>
        spot === freeSpot ? ball === 0 : ball >= 1 && ball <= words.length,
      ),
    layOut: () => chunk(spots, size),
  };
}
