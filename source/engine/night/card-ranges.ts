import { compact, range, sumBy } from 'es-toolkit';
import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { readCount } from '../../text/numbers';

/** Card numbers, as the first and last of each run. */
export type CardRanges = readonly (readonly [number, number])[];

export function readCardNumber(text: string): number {
  return readCount(text, 'The number', LIMITS.cards);
}

export function readRanges(text: string): CardRanges {
  const parts = compact(text.replace(/\s*[-–—]\s*/g, '-').split(/[\s,;]+/));
  if (parts.length === 0) {
    refuse('Give the numbers in play, singly or as ranges, such as 1-16,18-60.');
  }
  return mergeRanges(parts.map(readRange));
}

function readRange(text: string): [number, number] {
  const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? [];
  if (first === undefined || last === undefined || Number(first) > Number(last)) {
    refuse(`${quoted(text)} is not a range of numbers. Write them like 1-16,18-60.`);
  }
  return [readCardNumber(first), readCardNumber(last)];
}

export function mergeRanges(ranges: CardRanges): CardRanges {
  const merged: [number, number][] = [];
  for (const [first, last] of ranges.toSorted((a, b) => a[0] - b[0])) {
    const previous = merged.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else merged.push([first, last]);
  }
  return merged;
}

export function cardsIn(ranges: CardRanges): number[] {
  return mergeRanges(ranges).flatMap(([first, last]) => range(first, last + 1));
}

export function countIn(ranges: CardRanges): number {
  return sumBy(ranges, ([first, last]) => last - first + 1);
}

export function writeRanges(ranges: CardRanges): string {
  return ranges.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(',');
}

/** The tickets that a 90-ball book can have for each game. With N, book b holds (b − 1)N + 1 to bN. */
export const BOOK_SIZES: readonly number[] = [1, 2, 3, 6];

export const bookOf = (card: number, ticketsInBook: number): number =>
  Math.ceil(card / ticketsInBook);

/** The books that have any of these cards. */
export function booksHolding(cards: CardRanges, ticketsInBook: number): CardRanges {
  return mergeRanges(
    cards.map(([first, last]) => [bookOf(first, ticketsInBook), bookOf(last, ticketsInBook)]),
  );
}

/** Every card of these books. The last book that a pack can have may be short. */
export function cardsOfBooks(books: CardRanges, ticketsInBook: number): CardRanges {
  return books.map(([first, last]) => [
    (first - 1) * ticketsInBook + 1,
    Math.min(last * ticketsInBook, LIMITS.cards),
  ]);
}
