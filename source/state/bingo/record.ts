import { BingoCard, type CardNumbers } from '../../engine/bingo/bingo-card';
import { GameManager } from '../../engine/bingo/game-manager';
import { Player } from '../../engine/bingo/player';
import { Random } from '../../engine/random';
import { counted } from '../../text/numbers';
import { type History, lastMove } from '../history';

export type BingoSetup = {
  randomSeed: string;
  players: readonly { name: string; cards: readonly CardNumbers[] }[];
  games: number;
  winsPerGame: number;
};

/** The balls that one key drew. The move that ends a game keeps its winners, as player and wins. */
export type BingoMove = {
  game: number;
  balls: readonly number[];
  winners?: readonly (readonly [player: number, wins: number])[];
};

export type BingoRecord = History<'bingo', BingoSetup, BingoMove>;

export type DrawUntil = 'ball' | 'win' | 'game';

export function isBingoFinished(record: BingoRecord): boolean {
  const move = lastMove(record);
  return move?.winners !== undefined && move.game === record.setup.games;
}

/** The balls of the game that a move belongs to, up to and including that move. */
export function ballsThrough(moves: readonly BingoMove[], last: number): number[] {
  let first = last;
  while (first > 0 && moves[first - 1]!.game === moves[last]!.game) first--;
  return moves.slice(first, last + 1).flatMap(({ balls }) => balls);
}

/** The game on the table. A finished one stays there until the next ball is drawn. */
export function currentGame(record: BingoRecord): {
  game: number;
  balls: number[];
  isOver: boolean;
} {
  const move = lastMove(record);
  if (!move) return { game: 1, balls: [], isOver: false };
  return {
    game: move.game,
    balls: ballsThrough(record.moves, record.cursor - 1),
    isOver: move.winners !== undefined,
  };
}

/** Each player's wins from finished games. */
export function totalWins({ setup, moves, cursor }: BingoRecord): number[] {
  const totals = setup.players.map(() => 0);
  for (let index = 0; index < cursor; index++) {
    const { winners } = moves[index]!;
    if (winners) for (const [player, wins] of winners) totals[player]! += wins;
  }
  return totals;
}

export function seatPlayers(
  setup: Pick<BingoSetup, 'players' | 'randomSeed'>,
  totals: readonly number[] = [],
): GameManager {
  const players = setup.players.map(
    ({ name, cards }, index) =>
      new Player(
        name,
        cards.map((numbers) => new BingoCard(numbers)),
        totals[index] ?? 0,
      ),
  );
  return new GameManager(players, new Random(setup.randomSeed));
}

/** An engine that is ready to draw the record's next ball. */
export function managerFor(record: BingoRecord): GameManager {
  const { game, balls, isOver } = currentGame(record);
  const manager = seatPlayers(record.setup, totalWins(record));
  if (isOver) manager.restore(game + 1, []);
  else manager.restore(game, balls);
  return manager;
}

/** The move for balls that the manager has just drawn. */
export function moveFor(
  manager: GameManager,
  balls: readonly number[],
  winsPerGame: number,
): BingoMove {
  const move = { game: manager.gameNumber, balls };
  if (!manager.isGameOver(winsPerGame)) return move;
  return { ...move, winners: [...manager.winsByPlayer().entries()].filter(([, wins]) => wins > 0) };
}

export function drawBalls(record: BingoRecord, until: DrawUntil): BingoMove {
  const { winsPerGame } = record.setup;
  const manager = managerFor(record);
  const stopAt = { ball: 0, win: manager.wins + 1, game: winsPerGame }[until];
  const balls = [manager.drawBall()];
  while (manager.wins < stopAt) balls.push(manager.drawBall());
  return moveFor(manager, balls, winsPerGame);
}

export function bingoProgress(record: BingoRecord): string {
  const { game, balls } = currentGame(record);
  if (isBingoFinished(record)) return `${counted(game, 'game')} played`;
  return `Game ${game} of ${record.setup.games} · ball ${balls.length}`;
}
