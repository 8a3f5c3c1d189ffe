import { times } from 'es-toolkit/compat';
import { callsOf } from '../../engine/bingo/balls';
import { BingoCard, type CardNumbers } from '../../engine/bingo/bingo-card';
import { LINES, type Mask } from '../../engine/bingo/masks';
import { remembered } from '../history';
import { type Standing, withPlaces } from '../standings';
import {
  type BingoRecord,
  type BingoSetup,
  currentGame,
  managerFor,
  seatPlayers,
  totalWins,
} from './record';
import { currentWins } from './win-log';

export type CardFace = { numbers: CardNumbers; marks: Mask; lit: Mask };
export type CardView = CardFace & { player: number; ordinal: number };

export type BingoView = {
  game: number;
  balls: readonly number[];
  isGameOver: boolean;
  wins: number;
  cardCount: number;
  latestWinningCard: number | undefined;
  /** Most wins first, counting those of the game in progress. */
  standings: Standing[];
};

export const namesOf = remembered(({ players }: BingoSetup): string[] =>
  players.map(({ name }) => name),
);

export const bingoView = remembered((record: BingoRecord): BingoView => {
  const { players } = record.setup;
  const cardsEach = players[0]!.cards.length;
  const { game, balls, isOver } = currentGame(record);
  const wins = currentWins(record).flat();
  const totals = totalWins(record);
  if (!isOver) for (const { card } of wins) totals[Math.floor(card / cardsEach)]!++;
  return {
    game,
    balls,
    isGameOver: isOver,
    wins: wins.length,
    cardCount: players.length * cardsEach,
    latestWinningCard: wins.at(-1)?.card,
    standings: standingsOf(players, totals),
  };
});

/** Views of only the cards that are on screen. */
export function cardViews(record: BingoRecord, first: number, count: number): CardView[] {
  const { players } = record.setup;
  const { balls, cardCount } = bingoView(record);
  const cardsEach = players[0]!.cards.length;
  const calls = callsOf(balls);
  return times(Math.min(count, cardCount - first), (offset) => {
    const player = Math.floor((first + offset) / cardsEach);
    const index = (first + offset) % cardsEach;
    const card = new BingoCard(players[player]!.cards[index]!);
    card.restore(calls);
    const lit = card.completed(LINES).reduce((all, line) => all | line, 0);
    return { numbers: card.numbers, marks: card.marks, lit, player, ordinal: index + 1 };
  });
}

function standingsOf(players: BingoSetup['players'], totals: readonly number[]): Standing[] {
  const manager = seatPlayers(
    { randomSeed: '', players: players.map(({ name }) => ({ name, cards: [] })) },
    totals,
  );
  const entrants = new Map(manager.players.map((player, entrant) => [player, entrant]));
  const ranked = manager.ranking().map((player) => ({
    entrant: entrants.get(player)!,
    name: player.getName(),
    wins: player.getTotalWins(),
  }));
  return withPlaces(ranked, ({ wins }) => wins);
}

/** The totals count finished games only. */
export const bingoResults = remembered((record: BingoRecord): string[] =>
  managerFor(record).displayResults(),
);
