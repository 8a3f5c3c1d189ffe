// The order in which games are offered: by seed to a player, and by table and time to a referee.
import { compact, difference, partition, range } from 'es-toolkit';
import type { Side } from '../../engine/tournament/moves';
import { bySlot, slotIn } from '../../engine/tournament/timetable';
import type { Choice, GameView, RoundView, TournamentView } from './view';

/**
 * The games at the tables first, and those of anybody who is away last. The rest are in the timetable's
 * order, or else those that could all start now come before those whose players are busy.
 */
export function refereesQueue(
  rounds: readonly RoundView[],
  atTables: readonly (GameView | undefined)[],
  { away, timetable }: Pick<TournamentView, 'away' | 'timetable'>,
): Choice[] {
  const playing = atTables.flatMap((game, index): Choice[] =>
    game ? [{ side: 0, game, table: index + 1 }] : [],
  );
  const busy = new Set(playing.flatMap(({ game }) => game.seats));
  const waiting = rounds
    .filter(({ isFinished }) => !isFinished)
    .flatMap(({ games }) => games.filter((game) => game.canPlay && !atTables.includes(game)));
  if (timetable) waiting.sort((a, b) => bySlot(slotIn(timetable, a)!, slotIn(timetable, b)!));
  const [onHold, ready] = partition(waiting, (game) => isOnHold({ away }, game));
  const [free, blocked] = partition(ready, ({ seats }) => {
    const isFree = timetable !== undefined || (!busy.has(seats[0]) && !busy.has(seats[1]));
    if (isFree) for (const seat of seats) busy.add(seat);
    return isFree;
  });
  return playing.concat(free.concat(blocked, onHold).map((game) => ({ side: 0, game })));
}

/** Whether either of a game's players is away. */
function isOnHold({ away }: Pick<TournamentView, 'away'>, { seats }: GameView): boolean {
  return away.size > 0 && seats.some((seat) => typeof seat === 'number' && away.has(seat));
}

/** Both sides of each of a round's games, in seed order. */
export function bySeed(games: readonly GameView[]): Choice[] {
  const on = (side: Side): Choice[] => games.map((game) => ({ side, game }));
  return on(0).concat(on(1).reverse());
}

/** Each game that can be played, once: those that have a table, those that are ready for one, and those of anybody away. */
export function gamesToPlay(
  view: TournamentView,
): Record<'playing' | 'waiting' | 'onHold', Choice[]> {
  const games = view.choices.filter(({ side }) => side === 0);
  const [playing, rest] = partition(games, ({ table }) => table !== undefined);
  const [onHold, waiting] = partition(rest, ({ game }) => isOnHold(view, game));
  return { playing, waiting, onHold };
}

/** A table that stands empty while a game is late: its players are free, and a game of its time or later has begun. */
export function idleTable(view: TournamentView, tables = 0): number | undefined {
  const { playing, waiting } = gamesToPlay(view);
  if (!view.timetable || playing.length === tables) return undefined;
  const turnOf = ({ game }: Choice): number => slotIn(view.timetable, game)!.turn;
  const latest = Math.max(...playing.map(turnOf));
  const busy = new Set(playing.flatMap(({ game }) => game.seats));
  const isLate = (choice: Choice): boolean =>
    turnOf(choice) <= latest && !choice.game.seats.some((seat) => busy.has(seat));
  return waiting.some(isLate) ? freeTables(view, tables)[0] : undefined;
}

/** Of the venue's tables, counted from 1. */
export function freeTables({ choices }: TournamentView, tables: number): number[] {
  return difference(range(1, tables + 1), compact(choices.map(({ table }) => table)));
}
