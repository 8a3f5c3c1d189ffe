import { groupBy, sum } from 'es-toolkit';
import { type Tally, tidySum } from './tally';

export type TieBreak = 'head-to-head' | 'difference' | 'score' | 'Buchholz' | 'play-off';

/** Gives each of the players who are level so far a merit. Only a tie-break has a name. */
export type Criterion = {
  name?: TieBreak;
  merit(level: readonly Tally[], everyone: ReadonlyMap<number, Tally>): (tally: Tally) => number;
};

/** Players who share a place, and what last parted them from others on the same points. */
export type Tier = { tallies: Tally[]; partedBy: TieBreak | undefined };

const POINTS: Criterion = { merit: () => (tally) => tally.points };

const HEAD_TO_HEAD: Criterion = {
  name: 'head-to-head',
  merit(level) {
    const among = new Set(level.map(({ entrant }) => entrant));
    return ({ opponents, earned }) =>
      tidySum(sum(earned.filter((_, at) => among.has(opponents[at]!))));
  },
};

export const LEAGUE_ORDER: readonly Criterion[] = [
  POINTS,
  HEAD_TO_HEAD,
  { name: 'difference', merit: () => (tally) => tally.scored - tally.conceded },
  { name: 'score', merit: () => (tally) => tally.scored },
];

export const SWISS_ORDER: readonly Criterion[] = [
  POINTS,
  { name: 'Buchholz', merit: (_, everyone) => (tally) => medianBuchholz(tally, everyone) },
  HEAD_TO_HEAD,
];

/** The opponents' points, without the best and the worst once there are three. */
export function medianBuchholz({ opponents }: Tally, everyone: ReadonlyMap<number, Tally>): number {
  const points = opponents.map((opponent) => everyone.get(opponent)!.points);
  return tidySum(sum(points) - (points.length < 3 ? 0 : Math.min(...points) + Math.max(...points)));
}

/** Applies each criterion in turn to those whom the earlier ones left level. */
export function intoTiers(
  everyone: ReadonlyMap<number, Tally>,
  criteria: readonly Criterion[],
): Tier[] {
  const split = (tier: Tier, criterion: Criterion): Tier[] => {
    if (tier.tallies.length === 1) return [tier];
    const meritOf = criterion.merit(tier.tallies, everyone);
    const parts = Object.entries(groupBy(tier.tallies, (tally) => meritOf(tally).toFixed(2)));
    if (parts.length === 1) return [tier];
    return parts
      .sort(([a], [b]) => Number(b) - Number(a))
      .map(([, tallies]) => ({ tallies, partedBy: criterion.name }));
  };
  return criteria.reduce<Tier[]>(
    (tiers, criterion) => tiers.flatMap((tier) => split(tier, criterion)),
    [{ tallies: [...everyone.values()], partedBy: undefined }],
  );
}
