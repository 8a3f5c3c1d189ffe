import { chunk, once, range } from 'es-toolkit';
import { matchWords, soleChoice } from '../../../text/choices';
import { quoted } from '../../../text/clean';
import { refuse } from '../../../text/input-error';
import { LIMITS } from '../../../text/limits';
import { counted, grouped } from '../../../text/numbers';
import { choose } from '../../odds/distribution';
import { drawWords, wordCards } from '../generators/word-cards';
import { linesOfSquare } from '../masks';
import type {
  CardNumbers,
  Dealer,
  NamedPattern,
  Variant,
  VariantSpec,
  Word,
  WordCard,
} from '../variant';
import { hallPatterns } from './hall-patterns';
import { squarePatterns } from './square-patterns';

export const WORD_CARD_SIZES = [3, 4, 5];

/** What words are compared by: two that differ only in case sound the same when called. */
export const keyOfWord = (word: string): string => word.toLowerCase();

function wordsOnCard({ size, hasFree }: WordCard): number {
  return size * size - Number(hasFree);
}

/** Puts the free spot in the middle of a card's words, if it has one. */
function withFreeSpot(words: number[], { hasFree }: WordCard): CardNumbers {
  return hasFree ? words.toSpliced(words.length / 2, 0, 0) : words;
}

export const FEWEST_WORDS = wordsOnCard({ size: WORD_CARD_SIZES[0]!, hasFree: true });

/** The side of the largest card that leaves words to spare. */
export function largestCardFor(wordCount: number, wantsFree: boolean): number {
  return WORD_CARD_SIZES.findLast((size) => wordsOnCard(cardOf(size, wantsFree)) < wordCount) ?? 3;
}

const cardOf = (size: number, wantsFree: boolean): WordCard => ({
  size,
  hasFree: wantsFree && size % 2 === 1,
});

export function wordSpec(
  list: readonly Word[],
  wantedSize: number | undefined,
  wantsFree: boolean,
): VariantSpec {
  const card = cardOf(wantedSize ?? largestCardFor(list.length, wantsFree), wantsFree);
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
    nouns: { card: 'card', ball: 'word', face: 'word', cage: 'hat' },
    typedAs: 'text',
    drawnAs: 'words',
    separator: ', ',
    balls,
    pools: [balls],
    headings: [],
    printedColumns: size,
    lines,
    cardsPerDeal: 1,
    games: { usual: ['line'] },
    patterns: once(() => patterns().map((pattern) => ({ ...pattern, card }))),
    poolOf: () => 0,
    colourGroupOf: (ball) => ball,
    nameOf,
    shortNameOf: (ball) => `#${ball}`,
    faceOf: (ball) => (ball === 0 ? null : nameOf(ball)),
    clueOf: (ball) => words[ball - 1]!.clue,
    callOf: (ball) => words[ball - 1]!.clue ?? nameOf(ball),
    readBall(text) {
      const names = balls.map(nameOf);
      const word = soleChoice(
        matchWords(names, text).map((index) => names[index]!),
        text,
      );
      return names.indexOf(word ?? refuse(`${quoted(text)} is not in the list of words.`)) + 1;
    },
    deal: (random) => [
      withFreeSpot(
        drawWords(words.length, needed, (count) => random.below(count)),
        spec,
      ),
    ],
    dealerFor: (key, games) => wordDealer(key, games, spec, words.length),
    isLegal: (numbers) =>
      numbers.length === spots.length &&
      new Set(numbers).size === spots.length &&
      numbers.every((ball, spot) =>
        spot === freeSpot ? ball === 0 : ball >= 1 && ball <= words.length,
      ),
    layOut: () => chunk(spots, size),
  };
}

/**
 * Makes the dealer of a pack of words. No two cards have the same words, so a card depends on all
 * before it, and those are kept.
 */
function wordDealer(key: number, games: number, card: WordCard, listLength: number): Dealer {
  const count = wordsOnCard(card);
  const source = wordCards(key, listLength, count);
  const dealt: number[][] = [];
  return (number, game) => {
    const cards = number * games;
    if (cards > LIMITS.cards) {
      refuse(`A pack has at most ${grouped(LIMITS.cards)} cards, so there is no book ${number}.`);
    }
    if (choose(listLength, count) < cards) {
      const needed = range(listLength, listLength + 20).find(
        (length) => choose(length, count) >= cards,
      );
      refuse(
        `${counted(cards, 'different card')} of ${card.size}×${card.size} need ${needed} words, and the list has ${listLength}.`,
      );
    }
    while (dealt.length < cards) dealt.push(source.next().value);
    return withFreeSpot(dealt[cards - games + game - 1]!, card);
  };
}
