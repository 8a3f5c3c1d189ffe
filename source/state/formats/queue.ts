// The order in which a referee is offered the games, and which tables are free.
import { compact, difference, partition, range } from 'es-toolkit';
import { bySlot, slotIn, type Timetable } from '../../engine/referee/timetable';
import type { Choice, GameView } from './game-view';

/** What decides the order, as a tournament's view has it. */
type Conditions = { away: ReadonlySet<number>; timetable: Timetable | undefined };
type Queue = Conditions & { choices: readonly Choice[] };

/**
 * The games at the tables first, and those of anybody who is away last. The rest are in the timetable's
 * order, or else those that could all start now come before those whose players are busy.
 */
export function refereesQueue(
  rounds: readonly { isFinished: boolean; games: GameView[] }[],
  atTables: readonly (GameView | undefined)[],
  { away, timetable }: Conditions,
): Choice[] {
  const playing = atTables.flatMap((game, index): Choice[] =>
    game ? [{ side: 0, game, table: index + 1 }] : [],
  );
  const busy = new Set(playing.flatMap(({ game }) => game.seats));
  const waiting = rounds
    .filter(({ isFinished }) => !isFinished)
    .flatMap(({ games }) => games.filter((game) => game.canPlay && !atTables.includes(game)));
  if (timetable) waiting.sort((a, b) => bySlot(slotIn(timetable, a)!, slotIn(timetable, b)!));
  const [onHold, ready] = partition(waiting, (game) => isOnHold(away, game));
  const [free, blocked] = partition(ready, ({ seats }) => {
    const isFree = timetable !== undefined || (!busy.has(seats[0]) && !busy.has(seats[1]));
    if (isFree) for (const seat of seats) busy.add(seat);
    return isFree;
  });
  return playing.concat(free.concat(blocked, onHold).map((game) => ({ side: 0, game })));
}

/** Whether either of a game's players is away. */
function isOnHold(away: ReadonlySet<number>, { seats }: GameView): boolean {
  return away.size > 0 && seats.some((seat) => typeof seat === 'number' && away.has(seat));
}

/**
 * The games that can be played, once each: those that have a table, those that are ready for one,
 * and those of anybody away.
 */
export function gamesToPlay(queue: Queue): Record<'playing' | 'waiting' | 'onHold', Choice[]> {
  const games = queue.choices.filter(({ side }) => side === 0);
  const [playing, rest] = partition(games, ({ table }) => table !== undefined);
  const [onHold, waiting] = partition(rest, ({ game }) => isOnHold(queue.away, game));
  return { playing, waiting, onHold };
}

/** A table that stands empty while a game is late: its players are free, and a game of its time or later has begun. */
export function idleTable(queue: Queue, tables = 0): number | undefined {
  const { playing, waiting } = gamesToPlay(queue);
  if (!queue.timetable || playing.length === tables) return undefined;
  const turnOf = ({ game }: Choice): number => slotIn(queue.timetable, game)!.turn;
  const latest = Math.max(...playing.map(turnOf));
  const busy = new Set(playing.flatMap(({ game }) => game.seats));
  const isLate = (choice: Choice): boolean =>
    turnOf(choice) <= latest && !choice.game.seats.some((seat) => busy.has(seat));
  return waiting.some(isLate) ? freeTables(queue, tables)[0] : undefined;
}

/** The venue's tables that have no game, counted from 1. */
export function freeTables({ choices }: Queue, tables: number): number[] {
  return difference(range(1, tables + 1), compact(choices.map(({ table }) => table)));
}
