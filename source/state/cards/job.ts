import { chunk, range } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { Pack } from '../../engine/bingo/pack';
import type { CardNumbers, Variant, Word } from '../../engine/bingo/variant';
import type { Holders } from '../../engine/night/moves';
import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { memoizeWeakly } from '../../text/memoize';
import { counted, grouped } from '../../text/numbers';
import type { Layout } from '../setup/known';

export type CardsJob = Layout & {
  pack: string;
  words: readonly Word[] | undefined;
  first: number;
  count: number;
  /** A player's cards in each game, which is more than one only in 90-ball. */
  ticketsInBook: number;
  title: string;
  /** The names to print on the first books, in order. In 90-ball each gets a whole strip. */
  names: readonly string[];
  font: string | undefined;
};

export type PackCard = {
  number: number;
  game: number;
  name: string | undefined;
  numbers: CardNumbers;
};

export const packOf = memoizeWeakly(({ pack, words }: CardsJob): Pack => new Pack(pack, words));

/** The numbers to print, widened to whole strips. */
export function wholeBooks(
  wantedCount: number,
  wantedFirst: number,
  pack: Pack,
  names: readonly string[],
): { first: number; count: number } {
  const { cardsPerDeal, nouns } = pack.variant;
  const first = wantedFirst - ((wantedFirst - 1) % cardsPerDeal);
  const last = Math.ceil((wantedFirst + wantedCount - 1) / cardsPerDeal) * cardsPerDeal;
  if (last * pack.games > LIMITS.cards) {
    refuse(
      `That makes a pack of ${counted(last * pack.games, nouns.card)}, and the limit is ${grouped(LIMITS.cards)}.`,
    );
  }
  const books = (last - first + 1) / cardsPerDeal;
  if (books < names.length) {
    refuse(
      `There are ${counted(names.length, 'name')}, but only ${counted(books, cardsPerDeal > 1 ? 'strip' : 'card')}.`,
    );
  }
  pack.card(last, 1);
  return { first, count: last - first + 1 };
}

export function holdersOf(
  names: readonly string[],
  first: number,
  { cardsPerDeal }: Variant,
): Holders {
  return names.flatMap((name, index) =>
    times(cardsPerDeal, (ticket) => [first + index * cardsPerDeal + ticket, name] as const),
  );
}

/** What each player is handed: their card or strip for every game in turn. */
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

/** The card as it is printed: 0 for a blank, and a free spot as its variant has it. */
export function rowsOf(numbers: CardNumbers, variant: Variant): (string | number | null)[][] {
  return variant
    .layOut(numbers)
    .map((row) => row.map((spot) => (spot === undefined ? 0 : variant.faceOf(numbers[spot]!))));
}

export function describeJob(job: CardsJob): string {
  const { first, count } = job;
  const {
    games,
    code,
    variant: { cardsPerDeal, nouns },
  } = packOf(job);
  const unit = cardsPerDeal > 1 ? 'strip' : nouns.card;
  const what =
    games === 1
      ? counted(count / cardsPerDeal, unit)
      : `${counted(count / cardsPerDeal, 'book')} of ${games} ${unit}s`;
  return `${what}, ${cardsPerDeal > 1 ? `with ${nouns.card}s ` : ''}numbered ${count === 1 ? first : `${first} to ${first + count - 1}`}, in pack ${code}`;
}
