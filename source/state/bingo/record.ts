import { BingoCard } from '../../engine/bingo/bingo-card';
import { callsOf, type Calls } from '../../engine/bingo/calls';
import { GameManager } from '../../engine/bingo/game-manager';
import { HandMarkedCard } from '../../engine/bingo/hand-marked-card';
import type { CardNumbers, Variant, VariantSpec } from '../../engine/bingo/variant';
import { variantOf } from '../../engine/bingo/variants/variant-of';
import { Random } from '../../engine/random';
import { refuse } from '../../text/input-error';
import { lastMove, type History } from '../core/history';

export type BingoSetup = {
  randomSeed: string;
  variant?: VariantSpec;
  players: readonly { name: string; cards: readonly CardNumbers[] }[];
  games: number;
  winsPerGame: number;
  /** The player who marks by hand. */
  human?: number;
  /** The pace at which the balls come by themselves, if that player chose one. */
  msPerBall?: number;
};

/** The balls that one key drew, or the marks that it made. The move that ends a game keeps its winners. */
export type BingoMove = {
  game: number;
  balls: readonly number[];
  marks?: readonly (readonly [card: number, ball: number])[];
  winners?: readonly (readonly [player: number, wins: number])[];
};

export type BingoRecord = History<'bingo', BingoSetup, BingoMove>;
export type DrawUntil = 'ball' | 'win' | 'game';
/** The marks of the `player` who marks by hand: for each card, the call on which each number was marked. */
type Daubs = { player: number; calls: readonly Calls[] };

type GameSoFar = { game: number; balls: number[]; daubs: Daubs | undefined; isOver: boolean };

export const variantIn = ({ setup }: { setup: { variant?: VariantSpec } }): Variant =>
  variantOf(setup.variant);

export const cardsEachIn = ({ setup }: BingoRecord): number => setup.players[0]!.cards.length;

export function isBingoFinished(record: BingoRecord): boolean {
  const move = lastMove(record);
  return move?.winners !== undefined && move.game === record.setup.games;
}

/** The game being played. A finished one stays current until the next ball is drawn. */
export function currentGame(record: BingoRecord): GameSoFar {
  const { setup, moves, cursor } = record;
  const { game = 1, winners } = lastMove(record) ?? {};
  let first = cursor;
  while (first > 0 && moves[first - 1]!.game === game) first--;
  const balls: number[] = [];
  const daubs = freshDaubs(record);
  for (const move of moves.slice(first, cursor)) {
    balls.push(...move.balls);
    for (const [card, ball] of move.marks ?? []) {
      const isThere = setup.players[setup.human ?? -1]?.cards[card]?.includes(ball);
      if (!isThere || !balls.includes(ball)) refuse('A mark is not on a number that was called.');
      daubs!.calls[card]![ball] ||= balls.length;
    }
  }
  return { game, balls, daubs, isOver: winners !== undefined };
}

function freshDaubs(record: BingoRecord): Daubs | undefined {
  const { human, players } = record.setup;
  return human === undefined
    ? undefined
    : { player: human, calls: players[human]!.cards.map(() => callsOf(variantIn(record), [])) };
}

/** The wins that each player has from finished games. */
export function totalWins({ setup, moves, cursor }: BingoRecord): number[] {
  const totals = setup.players.map(() => 0);
  for (let index = 0; index < cursor; index++) {
    const { winners } = moves[index]!;
    if (winners) for (const [player, wins] of winners) totals[player]! += wins;
  }
  return totals;
}

/** An engine that is ready to draw the record's next ball. */
export function managerFor(record: BingoRecord): GameManager {
  const { players, human, randomSeed } = record.setup;
  const variant = variantIn(record);
  const { game, balls, daubs, isOver } = currentGame(record);
  const called = isOver ? [] : balls;
  const newCard = (player: number, card: number): BingoCard => {
    const numbers = players[player]!.cards[card]!;
    if (player !== human) return new BingoCard(numbers, variant);
    return new HandMarkedCard(
      numbers,
      variant,
      called.filter((ball) => daubs!.calls[card]![ball]),
    );
  };
  return new GameManager(
    { names: players.map(({ name }) => name), cardsEach: cardsEachIn(record) },
    { variant, random: new Random(randomSeed), newCard },
    { gameNumber: isOver ? game + 1 : game, balls: called, totals: totalWins(record) },
  );
}

export function winnersIn(manager: GameManager): NonNullable<BingoMove['winners']> {
  return [...manager.winsByPlayer.entries()].filter(([, wins]) => wins > 0);
}

/** The move for balls that the manager has just drawn. */
export function moveFor(
  manager: GameManager,
  balls: readonly number[],
  winsPerGame: number,
): BingoMove {
  const game = manager.gameNumber;
  // A spread would give each last move a hidden class of its own, and make `totalWins` slow.
  return manager.isGameOver(winsPerGame)
    ? { game, balls, winners: winnersIn(manager) }
    : { game, balls };
}

export function drawBalls(record: BingoRecord, until: DrawUntil): BingoMove {
  const { winsPerGame } = record.setup;
  const manager = managerFor(record);
  const stopAt = { ball: 0, win: manager.wins + 1, game: winsPerGame }[until];
  const balls = [manager.drawBall()];
  while (!manager.isGameOver(stopAt)) balls.push(manager.drawBall());
  return moveFor(manager, balls, winsPerGame);
}

export function describeBall(record: BingoRecord): string {
  const { game, balls } = currentGame(record);
  return `Game ${game} of ${record.setup.games} · ball ${balls.length}`;
}
