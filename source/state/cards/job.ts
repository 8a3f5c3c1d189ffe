import { chunk, range } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { Pack } from '../../engine/bingo/pack';
import type { CardNumbers, Variant, Word } from '../../engine/bingo/variant';
import { NINETY } from '../../engine/bingo/variants/ninety';
import { BOOK_SIZES, bookOf } from '../../engine/night/card-ranges';
import type { Holders } from '../../engine/night/moves';
import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { memoizeWeakly } from '../../text/memoize';
import { counted, grouped } from '../../text/numbers';
import { likelyVariant, type KindSettings } from '../bingo/kind-settings';
import { printedPack, type Layout } from '../core/remembered';
import type { Setting } from '../core/settings';

export type CardsJob = Layout & {
  pack: string;
  words: readonly Word[] | undefined;
  first: number;
  count: number;
  /** A player's cards in each game, which is more than one only in 90-ball. */
  ticketsInBook: number;
  title: string;
  /** The name to print on each book, in order, where it has one. */
  names: readonly (string | undefined)[];
  font: string | undefined;
};

export type PackCard = {
  number: number;
  game: number;
  name: string | undefined;
  numbers: CardNumbers;
};

export const packOf = memoizeWeakly(({ pack, words }: CardsJob): Pack => new Pack(pack, words));

/** What a player has for one game. */
function unitOf({ cardsPerDeal, nouns }: Variant, ticketsInBook: number): string {
  if (ticketsInBook < cardsPerDeal) return 'book';
  return cardsPerDeal > 1 ? 'strip' : nouns.card;
}

/** The numbers to print, widened to whole books. */
export function wholeBooks(
  wantedCount: number,
  wantedFirst: number,
  pack: Pack,
  names: readonly string[],
  ticketsInBook: number,
): { first: number; count: number } {
  const { nouns } = pack.variant;
  const first = wantedFirst - ((wantedFirst - 1) % ticketsInBook);
  const last = bookOf(wantedFirst + wantedCount - 1, ticketsInBook) * ticketsInBook;
  if (last * pack.games > LIMITS.cards) {
    refuse(
      `That makes a pack of ${counted(last * pack.games, nouns.card)}, and the limit is ${grouped(LIMITS.cards)}.`,
    );
  }
  const books = (last - first + 1) / ticketsInBook;
  if (books < names.length) {
    refuse(
      `There are ${counted(names.length, 'name')}, but only ${counted(books, unitOf(pack.variant, ticketsInBook))}.`,
    );
  }
  pack.card(last, 1);
  return { first, count: last - first + 1 };
}

export function holdersOf(names: CardsJob['names'], first: number, ticketsInBook: number): Holders {
  return names.flatMap((name, index) =>
    name === undefined
      ? []
      : times(ticketsInBook, (ticket) => [first + index * ticketsInBook + ticket, name] as const),
  );
}

/** What each player is handed: their card or tickets for every game in turn. */
export function booksOf(job: CardsJob): PackCard[][] {
  const pack = packOf(job);
  return chunk(range(job.first, job.first + job.count), job.ticketsInBook).map((numbers, book) =>
    range(1, pack.games + 1).flatMap((game) =>
      numbers.map((number) => ({
        number,
        game,
        name: job.names[book],
        numbers: pack.card(number, game),
      })),
    ),
  );
}

/** A book never shares a sheet with part of another, so that the pile can be dealt out as it is. */
export function pagesOf<Card>(books: readonly Card[][], perPage: number): Card[][] {
  const booksPerPage = Math.floor(perPage / books[0]!.length);
  return booksPerPage > 0
    ? chunk(books, booksPerPage).map((some) => some.flat())
    : books.flatMap((book) => chunk(book, perPage));
}

/** The card as it is printed: 0 for a blank, and a free spot as its variant has it. */
export function rowsOf(numbers: CardNumbers, variant: Variant): (string | number | null)[][] {
  return variant
    .layOut(numbers)
    .map((row) => row.map((spot) => (spot === undefined ? 0 : variant.faceOf(numbers[spot]!))));
}

function describeBooks(job: CardsJob): string {
  const { count, ticketsInBook } = job;
  const { games, variant } = packOf(job);
  const books = counted(count / ticketsInBook, 'book');
  if (ticketsInBook < variant.cardsPerDeal) {
    const each = counted(ticketsInBook, variant.nouns.card);
    return `${books} of ${each}${games > 1 ? ` for each of ${games} games` : ''}`;
  }
  const unit = unitOf(variant, ticketsInBook);
  return games === 1 ? counted(count / ticketsInBook, unit) : `${books} of ${games} ${unit}s`;
}

export function describeJob(job: CardsJob): string {
  const { first, count } = job;
  const { code, variant } = packOf(job);
  return `${describeBooks(job)}, ${variant.cardsPerDeal > 1 ? `with ${variant.nouns.card}s ` : ''}numbered ${count === 1 ? first : `${first} to ${first + count - 1}`}, in pack ${code}`;
}

type BookSettings = KindSettings & { pack: string | undefined; tickets: number };

export const WHOLE_STRIP = NINETY.cardsPerDeal;

/** The row that printing and hosting share. */
export const TICKETS = {
  flag: '--tickets <n>',
  label: 'Tickets a game',
  hint: "Each player's 90-ball tickets in a game. Six are a strip, which has every number once.",
  help: `Each player's 90-ball tickets in a game (default: as printed here, or ${WHOLE_STRIP}).`,
  usual: ({ pack }, remembered) => printedPack(remembered, pack)?.ticketsInBook ?? WHOLE_STRIP,
  whyNot: (settings) => likelyVariant(settings).cardsPerDeal === 1 && 'is for 90-ball.',
  choices: BOOK_SIZES.map((value) => ({ value, label: String(value) })),
} satisfies Setting<number, BookSettings>;

/** A player's cards in each game, in any kind of bingo. */
export function bookSizeOf(settings: BookSettings): number {
  return Math.min(settings.tickets, likelyVariant(settings).cardsPerDeal);
}
