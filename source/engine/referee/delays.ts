// The time of day of a timetable's turns, which a delay changes for the games that are still to play.

import type { PublicSetup } from '../formats/moves';
import type { GameId } from '../tournament/moves';

export const USUAL_MINUTES = 10;

/** From a delay on, `turn` begins at `time`, in minutes after midnight. The games that were `played` by then keep their times. */
export type Delay = {
  turn: number;
  time: number;
  gameMinutes: number;
  played: ReadonlySet<string>;
};

/** A game by its players, and by its round except in a league, where a latecomer can move it to another. */
export function keyOfGame({ round, entrants }: GameId): string {
  return `${/^(league|group) \d/.test(String(round)) ? '' : round} ${entrants.toSorted().join()}`;
}

/** How long a game takes now. */
export const gameMinutesOf = (setup: PublicSetup, delays: readonly Delay[]): number =>
  delays.at(-1)?.gameMinutes ?? setup.minutes ?? USUAL_MINUTES;

/** When a turn begins after some delays, in minutes after midnight. */
export function minuteOf(setup: PublicSetup, delays: readonly Delay[], turn: number): number {
  const [hours = 0, past = 0] = (setup.startTime ?? '').split(':').map(Number);
  const from = delays.at(-1) ?? { turn: 0, time: 60 * hours + past };
  return from.time + (turn - from.turn) * gameMinutesOf(setup, delays);
}
