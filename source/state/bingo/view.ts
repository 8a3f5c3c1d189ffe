import { range } from 'es-toolkit';
import { marksOn } from '../../engine/bingo/calls';
import { HandMarkedCard } from '../../engine/bingo/hand-marked-card';
import { bitCount, completed, union, type Mask } from '../../engine/bingo/masks';
import type { CardNumbers, Variant } from '../../engine/bingo/variant';
import { memoizeLatest, memoizeWeakly } from '../../text/memoize';
import { withPlaces, type Standing } from '../core/places';
import { isLastChance } from './daubing';
import {
  cardsEachIn,
  currentGame,
  managerFor,
  totalWins,
  variantIn,
  type BingoMove,
  type BingoRecord,
  type BingoSetup,
} from './record';
import { callsOnCards, currentWins, marksAway } from './win-log';

/** A card as it is shown. `won` are the spots of its wins, and `wanted` those that would bring one. */
export type CardFace = { numbers: CardNumbers; marks: Mask; won: Mask; wanted: Mask };
/** A player's card. `ordinal` is its place among its player's cards, from 1. */
export type CardView = CardFace & { player: number; ordinal: number; wins: number };

export type BingoView = {
  variant: Variant;
  game: number;
  balls: readonly number[];
  isGameOver: boolean;
  wins: number;
  cardCount: number;
  latestWinningCard: number | undefined;
  /** The players by their wins, most first, counting those of the game in progress. */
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
  const { players } = record.setup;
  const { variant, cardCount } = bingoView(record);
  const cardsEach = cardsEachIn(record);
  const callsOn = callsOnCards(record);
  const lines = [...variant.lines.keys()];
  return range(first, Math.min(first + count, cardCount)).map((place) => {
    const [player, index] = [Math.floor(place / cardsEach), place % cardsEach];
    const numbers = players[player]!.cards[index]!;
    const marks = marksOn(numbers, callsOn(player, index));
    const lacking = lines.map((line) => line & ~marks);
    const wanted = union(lacking.filter((spots) => bitCount(spots) === 1));
    const won = completed(lines, marks);
    return {
      numbers,
      marks,
      won: union(won),
      wanted,
      wins: won.length,
      player,
      ordinal: index + 1,
    };
  });
}

export function blankFace(numbers: CardNumbers, { freeMask }: Variant): CardFace {
  return { numbers, marks: freeMask, won: 0, wanted: 0 };
}

/** The players by their wins, with equals in entry order. */
function standingsOf({ players }: BingoSetup, totals: readonly number[]): Standing[] {
  const unranked = players.map(({ name }, entrant) => ({ entrant, name, wins: totals[entrant]! }));
  return withPlaces(
    unranked.sort((a, b) => b.wins - a.wins),
    ({ wins }) => wins,
  );
}

/** A player's cards as text, with their marks, each under a line that numbers it. */
export function playersCardLines(record: BingoRecord, player: number, noun: string): string[] {
  const { name, cards } = record.setup.players[player]!;
  const callsOn = callsOnCards(record);
  return cards.flatMap((numbers, card) => {
    const marked = numbers.filter((number) => callsOn(player, card)[number]);
    const lines = new HandMarkedCard(numbers, variantIn(record), marked).displayCard();
    return [`${name}, ${noun} ${card + 1}:`, ...lines];
  });
}

/** The lines that report each player's wins in the finished games. */
export const bingoResults = memoizeWeakly((record: BingoRecord): string[] =>
  managerFor(record).displayResults(),
);

/** A game's winners, with the most wins first: `Wolfman ×2, Dracula`. */
export function describeWinnersOfGame(
  { setup }: BingoRecord,
  winners: BingoMove['winners'] = [],
): string {
  const listed = winners
    .toSorted((a, b) => b[1] - a[1])
    .map(([player, wins]) => setup.players[player]!.name + (wins > 1 ? `\xa0×${wins}` : ''));
  return listed.join(', ') || 'Nobody';
}

/** A call as it is shown. A person who is marking gets only its clue, and a watcher the answer too. */
export function labelInSession(record: BingoRecord, ball: number): string {
  const variant = variantIn(record);
  const clue = variant.clueOf?.(ball);
  // A hyphen keeps O74 from reading as 074.
  const letter = variant.headings[variant.poolOf(ball)];
  if (clue === undefined) return letter ? `${letter}-${ball}` : variant.nameOf(ball);
  return record.setup.human === undefined ? `${clue} = ${variant.nameOf(ball)}` : clue;
}

/** A warning for the person who marks by hand: the game is ending, or a card is one away. */
export function describeChances(record: BingoRecord, isShort = false): string | undefined {
  const { human } = record.setup;
  if (human === undefined) return undefined;
  if (isLastChance(record)) {
    return isShort
      ? 'Last chance! Enter ends it'
      : 'Last chance to mark. Press Enter to end the game.';
  }
  return marksAway(record)[human] === 1 ? 'One away!' : undefined;
}
