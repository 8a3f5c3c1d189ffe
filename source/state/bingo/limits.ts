import type { Variant } from '../../engine/bingo/variant';
import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { counted, grouped, readCount } from '../../text/numbers';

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

export function readCardsEach(text: string, players: number, noun = 'card'): number {
  const cardsEach = readCount(text, `The number of ${noun}s per player`, LIMITS.cards);
  if (players * cardsEach > LIMITS.cards) {
    refuse(
      `That makes ${counted(players * cardsEach, noun)}, and the limit is ${grouped(LIMITS.cards)}.`,
    );
  }
  return cardsEach;
}

export function readGames(text: string): number {
  return readCount(text, 'The number of games', LIMITS.games);
}

export function readWins(text: string, cards: number, { lines, nouns }: Variant): number {
  const most = cards * lines.size;
  if (/^\s*\d+\s*$/.test(text) && Number(text) > most) {
    refuse(
      `${counted(cards, nouns.card)} cannot make that many wins. The highest possible target is ${most}.`,
    );
  }
  return readCount(text, 'The number of wins per game', most);
}
