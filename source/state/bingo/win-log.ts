import { times } from 'es-toolkit/compat';
import { callsOf } from '../../engine/bingo/balls';
import { BingoCard } from '../../engine/bingo/bingo-card';
import { LINE_NAMES, LINES } from '../../engine/bingo/masks';
import { bingoLines } from '../../text/bingo-lines';
import { remembered } from '../history';
import {
  ballsThrough,
  type BingoMove,
  type BingoRecord,
  type BingoSetup,
  currentGame,
} from './record';

/** `card` counts through every player's cards in turn. */
export type Win = { name: string; card: number; line: string };

/** `wins` holds the first few of the ball's `newWins`: no line has room for more. */
export type LogEntry = { text: string; wins: Win[]; newWins: number };

const NAMED_WINS = 4;

// A move is made once, after one history, so a finished game's log can be kept with its last move.
const finishedGames = new WeakMap<BingoMove, LogEntry[]>();

/** The game on the table, whose wins both the log and the standings need. */
export const currentWins = remembered((record: BingoRecord): Win[][] =>
  winsByCall(record.setup, currentGame(record).balls),
);

/** The last `count` lines, oldest first. Earlier games are only worked out when they are needed. */
export function winLog(record: BingoRecord, count: number): LogEntry[] {
  const { setup, moves, cursor } = record;
  if (cursor === 0) return logOfGame(1, []);
  const games: LogEntry[][] = [];
  for (let index = cursor - 1, lines = 0; index >= 0 && lines < count; index--) {
    const move = moves[index]!;
    const isCurrent = index === cursor - 1;
    if (!move.winners && !isCurrent) continue;
    const log =
      finishedGames.get(move) ??
      logOfGame(
        move.game,
        isCurrent ? currentWins(record) : winsByCall(setup, ballsThrough(moves, index)),
      );
    if (move.winners) finishedGames.set(move, log);
    games.unshift(log);
    lines += log.length;
  }
  return games.flat().slice(-count);
}

/** The wins that each call of a game brought. */
function winsByCall({ players }: BingoSetup, balls: readonly number[]): Win[][] {
  const calls = callsOf(balls);
  const byCall = times(balls.length, (): Win[] => []);
  players.forEach(({ name, cards }, player) => {
    cards.forEach((numbers, index) => {
      const card = new BingoCard(numbers);
      card.restore(calls);
      for (const line of card.completed(LINES)) {
        const win = { name, card: player * cards.length + index, line: LINE_NAMES.get(line)! };
        byCall[card.completedOn(line, calls) - 1]!.push(win);
      }
    });
  });
  return byCall;
}

function logOfGame(game: number, byCall: readonly Win[][]): LogEntry[] {
  const log: LogEntry[] = [{ text: bingoLines.starting(game), wins: [], newWins: 0 }];
  let total = 0;
  byCall.forEach((wins, index) => {
    total += wins.length;
    if (total === 0) return;
    log.push({
      text: bingoLines.wins(game, total, index + 1),
      wins: wins.slice(0, NAMED_WINS),
      newWins: wins.length,
    });
  });
  return log;
}
