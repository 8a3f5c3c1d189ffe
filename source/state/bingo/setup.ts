import { times } from 'es-toolkit/compat';
import { BingoCard } from '../../engine/bingo/bingo-card';
import { LINES } from '../../engine/bingo/masks';
import { Random } from '../../engine/random';
import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { distinctNames } from '../../text/names';
import { counted, grouped, readCount } from '../../text/numbers';
import type { BingoRecord } from './record';

export type BingoOptions = {
  names: readonly string[];
  cardsEach: number;
  games: number;
  winsPerGame: number;
};

export const BINGO_HOUSE = ['Dracula', 'Wolfman', 'Frankenstein', 'Mr.Hyde', 'VanHelsing'];
export const BINGO_DEFAULTS = { cards: '1', games: '10', wins: '5' };

export function houseNames(count: number): string[] {
  return times(count, (index) => BINGO_HOUSE[index] ?? `Player ${index + 1}`);
}

export function readPlayerCount(text: string): number {
  return readCount(text, 'The number of players', LIMITS.bingoPlayers);
}

export function checkBingoPlayers(names: readonly string[]): readonly string[] {
  if (names.length === 0 || names.length > LIMITS.bingoPlayers) {
    refuse(
      `Bingo takes from 1 to ${grouped(LIMITS.bingoPlayers)} players, and there are ${grouped(names.length)}.`,
    );
  }
  return names;
}

export function readCardsEach(text: string, players: number): number {
  const cardsEach = readCount(text, 'The number of cards per player', LIMITS.cards);
  if (players * cardsEach > LIMITS.cards) {
    refuse(
      `That makes ${counted(players * cardsEach, 'card')}, and the limit is ${grouped(LIMITS.cards)}.`,
    );
  }
  return cardsEach;
}

export function readGames(text: string): number {
  return readCount(text, 'The number of games', LIMITS.games);
}

export function readWins(text: string, cards: number): number {
  const most = cards * LINES.length;
  if (/^\s*\d+\s*$/.test(text) && Number(text) > most) {
    refuse(
      `${counted(cards, 'card')} cannot make that many wins. The highest possible target is ${most}.`,
    );
  }
  return readCount(text, 'The number of wins per game', most);
}

export function newBingo(
  { names, cardsEach, games, winsPerGame }: BingoOptions,
  randomSeed: string,
): BingoRecord {
  const random = new Random(randomSeed, 'cards');
  const players = distinctNames(names).map((name) => ({
    name,
    cards: times(cardsEach, () => BingoCard.deal(random).numbers),
  }));
  return {
    kind: 'bingo',
    setup: { randomSeed, players, games, winsPerGame },
    moves: [],
    cursor: 0,
  };
}

export function firstCardOf(randomSeed: string): readonly number[] {
  return newBingo({ names: [''], cardsEach: 1, games: 1, winsPerGame: 1 }, randomSeed).setup
    .players[0]!.cards[0]!;
}
