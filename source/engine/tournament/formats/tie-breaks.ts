import { groupBy, sum, sumBy } from 'es-toolkit';
import type { TieBreakName } from '../moves';
import type { Tally } from './tally';

export const LEAGUE_TIE_BREAKS: readonly TieBreakName[] = ['head-to-head', 'difference', 'score'];
export const SWISS_TIE_BREAKS: readonly TieBreakName[] = ['median-buchholz', 'head-to-head'];

/** Everybody in the table, and the number of rounds that each player's opponents are summed over. */
export type Field = { tallies: ReadonlyMap<number, Tally>; rounds: number };

/** A way to rank the players who are `level` so far: more merit is better. A tie-break has a label. */
export type Criterion = {
  label?: string;
  merit(tally: Tally, field: Field, level: ReadonlySet<number>): number;
};

/** Players who share a place, and the tie-break that last separated them from others on the same points. */
export type Tier = {
  tallies: Tally[];
  tieBreak: string | undefined;
  /** The tie-break that puts them above the next tier, if it took one. */
  aheadBy?: string | undefined;
};

export const POINTS: Criterion = { merit: ({ points }) => points };

export const TIE_BREAKS: Record<TieBreakName, Required<Criterion>> = {
  'head-to-head': {
    label: 'head-to-head',
    merit: ({ meetings }, _, level) =>
      sumBy(meetings, ({ opponent, points }) => (level.has(opponent) ? points : 0)),
  },
  difference: { label: 'difference', merit: ({ scored, conceded }) => scored - conceded },
  score: { label: 'score', merit: ({ scored }) => scored },
  sets: { label: 'sets', merit: ({ setsWon, setsLost }) => setsWon - setsLost },
  wins: { label: 'wins', merit: ({ wins }) => wins },
  buchholz: { label: 'Buchholz', merit: (tally, field) => sum(opponentsPoints(tally, field)) },
  'median-buchholz': { label: 'Buchholz', merit: medianBuchholz },
  'sonneborn-berger': { label: 'Sonneborn-Berger', merit: sonnebornBerger },
};

/** A round with no opponent counts as one against a player with the same points. */
function opponentsPoints({ meetings, points }: Tally, { tallies, rounds }: Field): number[] {
  const met = meetings.map(({ opponent }) => tallies.get(opponent)!.points);
  while (met.length < rounds) met.push(points);
  return met;
}

/** The opponents' points, without the best and the worst once there are three. */
function medianBuchholz(tally: Tally, field: Field): number {
  const points = opponentsPoints(tally, field);
  return sum(points) - (points.length < 3 ? 0 : Math.min(...points) + Math.max(...points));
}

/** The points of each opponent who was beaten, and half for a draw. A bye's opponent is the player. */
function sonnebornBerger({ meetings, wins, draws, points }: Tally, { tallies }: Field): number {
  const byes = wins + draws / 2 - sumBy(meetings, ({ result }) => result);
  return (
    byes * points +
    sumBy(meetings, ({ opponent, result }) => result * tallies.get(opponent)!.points)
  );
}

/**
 * Ranks the field, best first, by the first criterion that separates each group of level players.
 * With `startsOver`, any who are left level go through the list again, so that head-to-head is tried
 * among them alone. Otherwise they go on to the next criterion, as they did in 1.1.
 */
export function intoTiers(
  field: Field,
  criteria: readonly Criterion[],
  startsOver: boolean,
): Tier[] {
  const split = (tier: Tier, [criterion, ...later]: readonly Criterion[]): Tier[] => {
    if (!criterion || tier.tallies.length === 1) return [tier];
    const level = new Set(tier.tallies.map(({ entrant }) => entrant));
    const parts = Object.entries(
      groupBy(tier.tallies, (tally) => criterion.merit(tally, field, level).toFixed(3)),
    );
    if (parts.length === 1) return split(tier, later);
    return parts
      .sort(([a], [b]) => Number(b) - Number(a))
      .flatMap(([, tallies], at) => {
        const aheadBy = at === parts.length - 1 ? tier.aheadBy : criterion.label;
        return split(
          { tallies, tieBreak: criterion.label, aheadBy },
          startsOver ? criteria : later,
        );
      });
  };
  return split({ tallies: [...field.tallies.values()], tieBreak: undefined }, criteria);
}
