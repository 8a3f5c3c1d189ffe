import { sumBy } from 'es-toolkit';
import { isScored, type Scorecard } from '../game';
import { type Points, SIDES } from '../moves';
import type { Pairing } from '../pairing';
import { PlayerRecord } from '../player-record';

export const USUAL_POINTS: Points = [1, 0.5, 0];

/** One player's games at a table. A bye counts as a win against nobody. */
export type Tally = {
  entrant: number;
  wins: number;
  draws: number;
  losses: number;
  points: number;
  scored: number;
  conceded: number;
  opponents: number[];
  /** The points taken from each of them. */
  earned: number[];
};

/** Points have at most two decimals, and sums of them have to compare equal. */
export const tidySum = (points: number): number => Math.round(points * 100) / 100;

export function blankTallies(entrants: readonly number[]): Map<number, Tally> {
  return new Map(
    entrants.map((entrant) => [
      entrant,
      {
        entrant,
        wins: 0,
        draws: 0,
        losses: 0,
        points: 0,
        scored: 0,
        conceded: 0,
        opponents: [],
        earned: [],
      },
    ]),
  );
}

export function tallyGames(
  tallies: ReadonlyMap<number, Tally>,
  games: readonly Pairing[],
  [win, draw, loss]: Points,
): void {
  for (const game of games) {
    const { seats, scorecard, isDrawn } = game;
    for (const side of SIDES) {
      const seat = seats[side];
      const other = seats[1 - side];
      if (!(seat instanceof PlayerRecord)) continue;
      const tally = tallies.get(seat.entrant)!;
      const points = seat.won ? win : isDrawn ? draw : loss;
      if (seat.won) tally.wins++;
      else if (isDrawn) tally.draws++;
      else tally.losses++;
      tally.points = tidySum(tally.points + points);
      tally.scored += totalOf(scorecard, side);
      tally.conceded += totalOf(scorecard, 1 - side);
      if (!(other instanceof PlayerRecord)) continue;
      tally.opponents.push(other.entrant);
      tally.earned.push(points);
    }
  }
}

function totalOf(scorecard: Scorecard, side: number): number {
  const { sets, score } = scorecard;
  if (sets.length > 0) return sumBy(sets, (set) => set[side]!);
  return isScored(scorecard) ? score[side]! : 0;
}
