import { range } from 'es-toolkit';
import { BingoCard } from '../../engine/bingo/bingo-card';
import { bitCount, type Mask, union } from '../../engine/bingo/masks';
import type { CardNumbers, Variant } from '../../engine/bingo/variant';
import { memoizeLatest, memoizeWeakly } from '../../text/memoize';
import { lastMove } from '../games/history';
import { type Standing, withPlaces } from '../games/standings';
import { isLastChance } from './daubing';
import {
  type BingoRecord,
  type BingoSetup,
  cardsEachIn,
  currentGame,
  managerFor,
  seatPlayers,
  totalWins,
  variantIn,
} from './record';
import { callsOnCards, currentWins, marksAway } from './win-log';

/** A card as it is shown. `won` are the spots of its wins, and `wanted` those that would bring one. */
export type CardFace = { numbers: CardNumbers; marks: Mask; won: Mask; wanted: Mask };
/** `ordinal` is its place among its player's cards, from 1. */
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

export const bingoView = memoizeLatest((record: BingoRecord): BingoView => {
  const { players } = record.setup;
  const cardsEach = cardsEachIn(record);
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

/** Views of `count` cards from `first`, counting through every player's cards in turn. */
export function cardViews(record: BingoRecord, first: number, count: number): CardView[] {
  const { players, human } = record.setup;
  const { variant, cardCount } = bingoView(record);
  const cardsEach = cardsEachIn(record);
  const callsOn = callsOnCards(record);
  const lines = [...variant.lines.keys()];
  return range(first, Math.min(first + count, cardCount)).map((place) => {
    const [player, index] = [Math.floor(place / cardsEach), place % cardsEach];
    const numbers = players[player]!.cards[index]!;
    const card = new BingoCard(numbers, variant).restore(callsOn(player, index));
    const lacking = player === human ? lines.map((line) => line & ~card.marks) : [];
    const wanted = union(lacking.filter((spots) => bitCount(spots) === 1));
    const won = union(card.completed(lines));
    return { numbers, marks: card.marks, won, wanted, player, ordinal: index + 1 };
  });
}

export function blankFace(numbers: CardNumbers, { freeMask }: Variant): CardFace {
  return { numbers, marks: freeMask, won: 0, wanted: 0 };
}

/** The engine ranks the players. It needs no cards for that, which keeps it quick. */
function standingsOf(setup: BingoSetup, totals: readonly number[]): Standing[] {
  const players = setup.players.map(({ name }) => ({ name, cards: [] }));
  const manager = seatPlayers({ ...setup, players }, totals);
  const entrants = new Map(manager.players.map((player, entrant) => [player, entrant]));
  const ranked = manager.ranking().map((player) => ({
    entrant: entrants.get(player)!,
    name: player.getName(),
    wins: player.getTotalWins(),
  }));
  return withPlaces(ranked, ({ wins }) => wins);
}

/** The lines that report each player's wins in the finished games. */
export const bingoResults = memoizeWeakly((record: BingoRecord): string[] =>
  managerFor(record).displayResults(),
);

export function describeWinnersOfGame(record: BingoRecord): string {
  const winners = (lastMove(record)?.winners ?? []).toSorted((a, b) => b[1] - a[1]);
  const names = namesOf(record.setup);
  const listed = winners.map(([player, wins]) => names[player] + (wins > 1 ? `\xa0×${wins}` : ''));
  return listed.join(', ') || 'Nobody';
}

/** A call as it is shown. A person who is marking gets only its clue, and a watcher the answer too. */
export function labelInSession(record: BingoRecord, ball: number): string {
  const variant = variantIn(record);
  const clue = variant.clueOf?.(ball);
  if (clue === undefined) return variant.nameOf(ball);
  return record.setup.human === undefined ? `${clue} = ${variant.nameOf(ball)}` : clue;
}

/** A warning for the person who marks by hand: the game is ending, or a card is one away. */
export function describeChances(record: BingoRecord, isShort = false): string | undefined {
  const { human } = record.setup;
  if (human === undefined) return undefined;
  if (isLastChance(record)) {
    return isShort ? 'Last chance!' : 'Last chance to mark. Press Enter to end the game.';
  }
  return marksAway(record)[human] === 1 ? 'One away!' : undefined;
}
