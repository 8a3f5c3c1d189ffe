// What each of a player's rounds is worth to Buchholz and Sonneborn-Berger.

import { memoize, minBy, takeRightWhile } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import type { ScheduledRound } from './scheduled-round';
import type { Meeting, Tally } from './tally';

/** A round's `value`, the points that the player had from it, and whether they chose not to play it. */
export type RoundValue = { value: number; received: number; isVoluntary?: boolean };

export type ValuesOf = (tally: Tally) => RoundValue[];

/** A round's value is the opponent's points. The rounds that are short of `rounds` have the player's own. */
export function plainValues(
  tallies: ReadonlyMap<number, Tally>,
  rounds: number,
  weight: 'points' | 'result',
): ValuesOf {
  return ({ meetings, byes, points }) => [
    ...meetings.map((meeting) => ({
      value: tallies.get(meeting.opponent!)!.points,
      received: meeting[weight],
    })),
    ...times(Math.max(0, rounds - meetings.length), (index) => ({
      value: points,
      received: byes[index]?.[weight] ?? 0,
    })),
  ];
}

/** The values of FIDE's rules for a Swiss event, over the `rounds` that have had a result. */
export function swissValues(
  tallies: ReadonlyMap<number, Tally>,
  rounds: readonly ScheduledRound[],
  draw: number,
): ValuesOf {
  /** What a player had in each round: a game or a bye, an absence, or a game that is still to be played. */
  const historyOf = memoize(({ entrant, meetings, byes }: Tally) =>
    rounds.map(
      (round) =>
        [...meetings, ...byes].find((meeting) => meeting.round === round.id) ??
        (round.gameOf(entrant) ? 'to-play' : 'absent'),
    ),
  );
  const isVoluntary = (round: Meeting | 'absent' | 'to-play'): boolean =>
    typeof round === 'string'
      ? round === 'absent'
      : round.result < 1 && (round.isForfeit || round.opponent === undefined);

  /** To their opponents, the absences of somebody who never came back count as draws. */
  const adjustedScore = memoize((entrant: number): number => {
    const tally = tallies.get(entrant)!;
    const missed = takeRightWhile(historyOf(tally), isVoluntary).filter(
      (round) => round === 'absent',
    );
    return tally.points + draw * missed.length;
  });

  return (tally) =>
    historyOf(tally).flatMap((round) => {
      if (round === 'to-play') return [];
      const { opponent, isForfeit, points = 0 }: Partial<Meeting> = round === 'absent' ? {} : round;
      const cap = opponent === undefined ? draw * rounds.length : adjustedScore(opponent);
      const wasPlayed = opponent !== undefined && !isForfeit;
      return {
        value: wasPlayed ? cap : Math.min(cap, tally.points),
        received: points,
        isVoluntary: isVoluntary(round),
      };
    });
}

/** The values without the lowest of the voluntary rounds or, if there is none, the lowest of all. */
export function cutOne(rounds: readonly RoundValue[]): RoundValue[] {
  const voluntary = rounds.filter(({ isVoluntary }) => isVoluntary);
  const lowest = minBy(voluntary.length > 0 ? voluntary : rounds, ({ value }) => value);
  return rounds.filter((round) => round !== lowest);
}
