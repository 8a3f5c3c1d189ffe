import { times } from 'es-toolkit/compat';
import { Pack } from '../engine/bingo/pack';
import { Random } from '../engine/random';
import { refuse } from '../text/input-error';
import { LIMITS } from '../text/limits';
import { counted, grouped, readCount } from '../text/numbers';
import { readGames } from './bingo/setup';

export const CARDS_PER_PAGE = [1, 2, 4, 6] as const;

export const CARDS_DEFAULTS = { count: '30', file: 'bingo-cards.pdf' };

export type CardsJob = {
  pack: string;
  first: number;
  count: number;
  perPage: (typeof CARDS_PER_PAGE)[number];
  paper: 'a4' | 'letter';
  title: string;
  /** For the first books, in order. Any others have no name. */
  names: readonly string[];
  font: string | undefined;
};

export type PackCard = {
  number: number;
  game: number;
  name: string | undefined;
  numbers: readonly number[];
};

/** An existing pack keeps its number of games; otherwise a new one is made. */
export function choosePack(
  code: string | undefined,
  games: string | undefined,
  randomSeed: string,
): Pack {
  if (code === undefined) {
    return Pack.create(readGames(games ?? '1'), new Random(randomSeed, 'pack'));
  }
  const pack = new Pack(code);
  if (games !== undefined && readGames(games) !== pack.games) {
    refuse(`Pack ${pack.code} has cards for ${counted(pack.games, 'game')}, not ${games}.`);
  }
  return pack;
}

export function readBookCount(
  text: string,
  first: number,
  pack: Pack,
  names: readonly string[],
): number {
  const count = readCount(text, 'The number of cards', LIMITS.cards);
  const total = (first + count - 1) * pack.games;
  if (total > LIMITS.cards) {
    refuse(
      `That makes a pack of ${counted(total, 'card')}, and the limit is ${grouped(LIMITS.cards)}.`,
    );
  }
  if (count < names.length) {
    refuse(`There are ${counted(names.length, 'name')}, but only ${counted(count, 'card')}.`);
  }
  return count;
}

/** Collated: each book's cards follow one another. */
export function cardsOf({ pack: code, first, count, names }: CardsJob): PackCard[] {
  const pack = new Pack(code);
  return times(count * pack.games, (index) => {
    const book = Math.floor(index / pack.games);
    const game = (index % pack.games) + 1;
    return {
      number: first + book,
      game,
      name: names[book],
      numbers: pack.card(first + book, game),
    };
  });
}

export function describeJob({ pack, first, count }: CardsJob): string {
  const { games } = new Pack(pack);
  const what = games === 1 ? counted(count, 'card') : `${counted(count, 'book')} of ${games} cards`;
  return `${what}, numbered ${count === 1 ? first : `${first} to ${first + count - 1}`}, in pack ${pack}`;
}
