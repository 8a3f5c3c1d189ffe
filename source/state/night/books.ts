import { capitalize, compact, difference, uniq } from 'es-toolkit';
import type { Variant } from '../../engine/bingo/variant';
import {
  bookOf,
  booksHolding,
  cardsIn,
  cardsOfBooks,
  countIn,
  mergeRanges,
  readCardNumber,
  readRanges,
  writeRanges,
  type CardRanges,
} from '../../engine/night/card-ranges';
import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { matchNames } from '../../text/names';
import { counted, grouped } from '../../text/numbers';
import { printedPack, type Remembered } from '../core/remembered';
import type { NightView } from './view';

// A host counts in books, while the night and its save count in cards. They differ only in 90-ball.

export type Books = Pick<NightView, 'variant' | 'ticketsInBook' | 'inPlay' | 'holders'>;

export const isSoldInBooks = ({ cardsPerDeal }: Variant): boolean => cardsPerDeal > 1;

/** How many books have a card in play. It is not known until the host says which are. */
export function booksInPlay({ inPlay, ticketsInBook }: Books): number | undefined {
  return inPlay && countIn(booksHolding(inPlay, ticketsInBook));
}

/** The cards in play in words: `70 books · tickets 1-420`, or `cards 1-60`. */
export function describeInPlay(books: Books): string | undefined {
  const { inPlay, variant } = books;
  if (!inPlay) return undefined;
  const cards = `${variant.nouns.card}s ${writeRanges(inPlay)}`;
  return isSoldInBooks(variant) ? `${counted(booksInPlay(books)!, 'book')} · ${cards}` : cards;
}

/**
 * The cards of the books that the host typed. `70 sold` is the first 70, and in 90-ball so is `70`.
 * There, ranges after an opening comma are added to those in play.
 */
export function readBooks(
  text: string,
  { variant, ticketsInBook, inPlay = [], holders }: Books,
): CardRanges {
  const [held] = /\d/.test(text) ? [] : matchNames([...holders.values()], text, 'part');
  if (held !== undefined) {
    const [card, name] = [...holders][held]!;
    refuse(
      `${name} has number ${bookOf(card, ticketsInBook)}. Give the numbers of all who play, such as 1-16,18-60.`,
    );
  }
  const [, count, word] = /^\s*(\d+)\s*(sold|books?(?: sold)?)?\s*$/i.exec(text) ?? [];
  const isCount = count !== undefined && (word !== undefined || isSoldInBooks(variant));
  const books: CardRanges = isCount ? [[1, readCardNumber(count)]] : readRanges(text);
  const most = bookOf(LIMITS.cards, ticketsInBook);
  if (books.at(-1)![1] > most) {
    refuse(`A pack has at most ${grouped(most)} books of ${ticketsInBook} tickets.`);
  }
  const kept = isSoldInBooks(variant) && /^\s*,/.test(text) ? inPlay : [];
  return mergeRanges([...kept, ...cardsOfBooks(books, ticketsInBook)]);
}

/** The books in play, as `readBooks` reads them. A lone book 5 is `5-5`, since `5` would be five books. */
export function writeBooks({ variant, ticketsInBook, inPlay = [] }: Books): string {
  const text = writeRanges(booksHolding(inPlay, ticketsInBook));
  return isSoldInBooks(variant) && /^\d+$/.test(text) && text !== '1' ? `${text}-${text}` : text;
}

/** The cards in play once a latecomer, who has claimed on this card, has their whole book added. */
export function withBookOf(card: number, { ticketsInBook, inPlay = [] }: Books): CardRanges {
  const book = bookOf(card, ticketsInBook);
  return mergeRanges([...inPlay, ...cardsOfBooks([[book, book]], ticketsInBook)]);
}

/** Says how to print the cards in play that this computer has not printed, if it printed the others. */
export function describeUnprinted(
  remembered: Remembered,
  pack: string | undefined,
  inPlay: CardRanges | undefined,
  noun: string,
): string | undefined {
  const printed = printedPack(remembered, pack)?.cards;
  const missing = printed && inPlay ? difference(cardsIn(inPlay), cardsIn(printed)) : [];
  if (missing.length === 0) return undefined;
  const ranges = writeRanges(mergeRanges(missing.map((card) => [card, card])));
  const which = missing.length === 1 ? `${noun} ${ranges} is` : `${noun}s ${ranges} are`;
  return `${capitalize(which)} not printed yet: use 4 on the menu, then More options, then Pack.`;
}

/** The people who hold a card, and have none in play. */
export function namesOutOfPlay({ holders, inPlay }: Pick<Books, 'holders' | 'inPlay'>): string[] {
  if (!inPlay) return [];
  return difference(
    uniq([...holders.values()]),
    compact(cardsIn(inPlay).map((card) => holders.get(card))),
  );
}
