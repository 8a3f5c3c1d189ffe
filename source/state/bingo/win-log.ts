import { callsOf, completedOn, marksOn, type Calls } from '../../engine/bingo/calls';
import { bitCount, completed } from '../../engine/bingo/masks';
import { bingoLines } from '../../text/bingo-lines';
import { memoizeLatest } from '../../text/memoize';
import { currentGame, variantIn, type BingoMove, type BingoRecord } from './record';

/** A completed line. `card` counts through every player's cards in turn. */
type Win = { name: string; card: number; line: string };
/** An entry of the win log. `wins` holds the first few of the ball's `newWins`, and `winners` are those of a game that it ends. */
export type LogEntry = {
  text: string;
  wins: Win[];
  newWins: number;
  isHeading?: boolean;
  winners?: BingoMove['winners'];
};

const NAMED_WINS = 12;

// The logs that were last shown, keyed by each game's last move. If a move is the same object, so are all before it.
let lastShown = new Map<BingoMove, LogEntry[]>();

/** The call on which each number of a card was marked: as it was called, or as the person got to it. */
export function callsOnCards(record: BingoRecord): (player: number, card: number) => Calls {
  const { balls, daubs } = currentGame(record);
  const calls = callsOf(variantIn(record), balls);
  return (player, card) => (player === daubs?.player ? daubs.calls[card]! : calls);
}

/** The wins that each call has brought in the current game. */
export const currentWins = (record: BingoRecord): Win[][] => checkCards(record).byCall;

/** The fewest marks that each player needs for another win, or Infinity if they have every line. */
export const marksAway = (record: BingoRecord): number[] => checkCards(record).away;

const checkCards = memoizeLatest((record: BingoRecord): { byCall: Win[][]; away: number[] } => {
  const variant = variantIn(record);
  const lines = [...variant.lines.keys()];
  const callsOn = callsOnCards(record);
  const byCall = currentGame(record).balls.map((): Win[] => []);
  const away = record.setup.players.map(() => Infinity);
  record.setup.players.forEach(({ name, cards }, player) => {
    cards.forEach((numbers, index) => {
      const calls = callsOn(player, index);
      const marks = marksOn(numbers, calls);
      for (const line of completed(lines, marks)) {
        byCall[completedOn(line, numbers, calls) - 1]!.push({
          name,
          card: player * cards.length + index,
          line: variant.lines.get(line)!,
        });
      }

      for (const line of lines) {
        away[player] = Math.min(away[player]!, bitCount(line & ~marks) || Infinity);
      }
    });
  });
  return { byCall, away };
});

/** The last `count` entries, oldest first. Earlier games are only worked out when they are needed. */
export function winLog(record: BingoRecord, count: number): LogEntry[] {
  const { moves, cursor } = record;
  const games = new Map<BingoMove, LogEntry[]>();
  for (let index = cursor - 1, lines = 0; index >= 0 && lines < count; index--) {
    const move = moves[index]!;
    const isCurrent = index === cursor - 1;
    if (!move.winners && !isCurrent) continue;
    const log =
      lastShown.get(move) ??
      logOfGame(move, currentWins(isCurrent ? record : { ...record, cursor: index + 1 }));
    games.set(move, log);
    lines += log.length;
  }
  lastShown = games;
  return [heading(bingoLines.ready), ...[...games.values()].reverse().flat()].slice(-count);
}

const heading = (text: string): LogEntry => ({ text, wins: [], newWins: 0, isHeading: true });

function logOfGame({ game, winners }: BingoMove, byCall: readonly Win[][]): LogEntry[] {
  const log = [heading(bingoLines.starting(game))];
  let total = 0;
  byCall.forEach((wins, index) => {
    total += wins.length;
    if (total > 0) {
      log.push({
        text: bingoLines.wins(game, total, index + 1),
        wins: wins.slice(0, NAMED_WINS),
        newWins: wins.length,
      });
    }
  });
  return log.with(-1, { ...log.at(-1)!, winners });
}
