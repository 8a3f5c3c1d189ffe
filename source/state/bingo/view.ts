import { range } from 'es-toolkit';
import { BingoCard } from '../../engine/bingo/bingo-card';
import { bitCount, type Mask, union } from '../../engine/bingo/masks';
import type { CardNumbers, Variant } from '../../engine/bingo/variant';
import { memoizeWeakly } from '../../text/memoize';
import { lastMove } from '../games/history';
import { type Standing, withPlaces } from '../games/standings';
import { isLastChance } from './daubing';
import {
  type BingoRecord,
  type BingoSetup,
  currentGame,
  managerFor,
  seatPlayers,
  totalWins,
  variantIn,
} from './record';
import { callsOnCards, currentWins } from './win-log';

/** `won` are the spots of its wins, and `wanted` those that would bring one. */
export type CardFace = { numbers: CardNumbers; marks: Mask; won: Mask; wanted: Mask };
export type CardView = CardFace & { player: number; ordinal: number };

export type BingoView = {
  variant: Variant;
  game: number;
  balls: readonly number[];
  isGameOver: boolean;
  wins: number;
  cardCount: number;
  latestWinningCard: number | undefined;
  /** Most wins first, counting those of the game in progress. */
  standings: Standing[];
};

export const namesOf = memoizeWeakly(({ players }: BingoSetup): string[] =>
  players.map(({ name }) => name),
);

export const bingoView = memoizeWeakly((record: BingoRecord): BingoView => {
  const { players } = record.setup;
  const cardsEach = players[0]!.cards.length;
  const { game, balls, isOver } = currentGame(record);
  const wins = currentWins(record).flat();
  const totals = totalWins(record);
  if (!isOver) for (const { card } of wins) totals[Math.floor(card / cardsEach)]!++;
  return {
    variant: variantIn(record),
    game,
    balls,
    isGameOver: isOver,
    wins: wins.length,
    cardCount: players.length * cardsEach,
    latestWinningCard: wins.at(-1)?.card,
    standings: standingsOf(record.setup, totals),
  };
});

/** Views of only the cards that are on screen. They are counted through every player's in turn. */
export function cardViews(record: BingoRecord, first: number, count: number): CardView[] {
  const { players, human } = record.setup;
  const { variant, cardCount } = bingoView(record);
  const callsOn = callsOnCards(record);
  const lines = [...variant.lines.keys()];
  return range(first, Math.min(first + count, cardCount)).map((place) => {
    const [player, index] = [
      Math.floor(place / players[0]!.cards.length),
      place % players[0]!.cards.length,
    ];
    const card = new BingoCard(players[player]!.cards[index]!, variant).restore(
      callsOn(player, index),
    );
    const lacking = player === human ? lines.map((line) => line & ~card.marks) : [];
    const wanted = union(lacking.filter((spots) => bitCount(spots) === 1));
    return {
      numbers: card.numbers,
      marks: card.marks,
      won: union(card.completed(lines)),
      wanted,
      player,
      ordinal: index + 1,
    };
  });
}

export function blankFace(numbers: CardNumbers, { freeMask }: Variant): CardFace {
  return { numbers, marks: freeMask, won: 0, wanted: 0 };
}

function standingsOf(setup: BingoSetup, totals: readonly number[]): Standing[] {
  const manager = seatPlayers(
    { ...setup, players: setup.players.map(({ name }) => ({ name, cards: [] })) },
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
export const bingoResults = memoizeWeakly((record: BingoRecord): string[] =>
  managerFor(record).displayResults(),
);

export function describeWinnersOfGame(record: BingoRecord): string {
  const winners = (lastMove(record)?.winners ?? []).toSorted((a, b) => b[1] - a[1]);
  return (
    winners
      .map(([player, wins]) => namesOf(record.setup)[player] + (wins > 1 ? `\xa0×${wins}` : ''))
      .join(', ') || 'Nobody'
  );
}

/** A person who is marking gets the clue alone. Whoever only watches gets its answer too. */
export function labelInSession(record: BingoRecord, ball: number): string {
  const variant = variantIn(record);
  const clue = variant.clueOf?.(ball);
  if (clue === undefined) return variant.nameOf(ball);
  return record.setup.human === undefined ? `${clue} = ${variant.nameOf(ball)}` : clue;
}

/** What a person should hurry for. */
export function describeChances(record: BingoRecord, isShort = false): string | undefined {
  const { human, players } = record.setup;
  if (human === undefined) return undefined;
  if (isLastChance(record)) {
    return isShort ? 'Last chance!' : 'Last chance to mark. Press Enter to end the game.';
  }
  const { length } = players[human]!.cards;
  return cardViews(record, human * length, length).some(({ wanted }) => wanted !== 0)
    ? 'One away!'
    : undefined;
}
