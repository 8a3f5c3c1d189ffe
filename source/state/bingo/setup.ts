import { chunk } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { dealCards } from '../../engine/bingo/deal';
import type { CardNumbers, Variant, VariantSpec } from '../../engine/bingo/variant';
import { variantOf } from '../../engine/bingo/variants/variant-of';
import { Random } from '../../engine/random';
import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { distinctNames } from '../../text/names';
import { counted, grouped, readCount } from '../../text/numbers';
import type { BingoRecord, BingoSetup } from './record';

export type BingoOptions = {
  names: readonly string[];
  cardsEach: number;
  games: number;
  winsPerGame: number;
  variant?: VariantSpec;
  /** One of the names. */
  human?: string;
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

export function readWins(text: string, cards: number, { lines }: Variant): number {
  const most = cards * lines.size;
  if (/^\s*\d+\s*$/.test(text) && Number(text) > most) {
    refuse(
      `${counted(cards, 'card')} cannot make that many wins. The highest possible target is ${most}.`,
    );
  }
  return readCount(text, 'The number of wins per game', most);
}

/** A small session cannot reach the usual target. */
export function usualWins(cards: number, { lines }: Variant): string {
  return String(Math.min(Number(BINGO_DEFAULTS.wins), cards * lines.size));
}

export function withHuman(names: readonly string[], human: string | undefined): readonly string[] {
  return human === undefined || indexOfName(names, human) !== -1 ? names : [human, ...names];
}

const indexOfName = (names: readonly string[], name: string): number =>
  names.includes(name)
    ? names.indexOf(name)
    : names.findIndex((other) => other.toLowerCase() === name.toLowerCase());

export function newBingo(
  { names, cardsEach, games, winsPerGame, variant, human }: BingoOptions,
  randomSeed: string,
): BingoRecord {
  const cards = chunk(
    dealCards(variantOf(variant), names.length * cardsEach, new Random(randomSeed, 'cards')),
    cardsEach,
  );
  const players = distinctNames(names).map((name, index) => ({ name, cards: cards[index]! }));
  const setup = {
    randomSeed,
    variant,
    players,
    games,
    winsPerGame,
    human: human === undefined ? undefined : indexOfName(names, human),
  };
  return { kind: 'bingo', setup, moves: [], cursor: 0 };
}

export function optionsOf({
  players,
  games,
  winsPerGame,
  variant,
  human,
}: BingoSetup): BingoOptions {
  const names = players.map(({ name }) => name);
  return {
    names,
    cardsEach: players[0]!.cards.length,
    games,
    winsPerGame,
    variant,
    human: names[human ?? -1],
  };
}

export function firstCardOf(variant: Variant, randomSeed: string): CardNumbers {
  return dealCards(variant, 1, new Random(randomSeed, 'cards'))[0]!;
}
