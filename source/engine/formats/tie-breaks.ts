import { groupBy, sortBy, sumBy } from 'es-toolkit';
import { cutOne, type RoundValue, type ValuesOf } from './buchholz';
import type { TieBreakName } from './moves';
import type { SCORES, Tally } from './tally';

export const LEAGUE_TIE_BREAKS: readonly TieBreakName[] = ['head-to-head', 'difference', 'score'];
export const SWISS_TIE_BREAKS: readonly TieBreakName[] = ['median-buchholz', 'head-to-head'];

/** The players in the standings, and how their rounds are valued. */
export type Field = {
  tallies: ReadonlyMap<number, Tally>;
  valuesOf: ValuesOf;
  /** The fewest rounds from which the median drops its best and its worst. */
  fewestForMedian: number;
  /** Whether a forfeit is a meeting, for head-to-head. */
  countsForfeits: boolean;
};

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
  'head-to-head': { label: 'head-to-head', merit: (...among) => sumAmong('points', ...among) },
  difference: { label: 'difference', merit: ({ scored, conceded }) => scored - conceded },
  score: { label: 'score', merit: ({ scored }) => scored },
  sets: { label: 'sets', merit: ({ setsWon, setsLost }) => setsWon - setsLost },
  'sets-ratio': ratio('sets ratio', 'setsWon', 'setsLost'),
  'points-ratio': ratio('points ratio', 'scored', 'conceded'),
  wins: { label: 'wins', merit: ({ wins }) => wins },
  buchholz: { label: 'Buchholz', merit: (tally, { valuesOf }) => total(valuesOf(tally)) },
  'buchholz-cut-1': {
    label: 'Cut-1',
    merit: (tally, { valuesOf }) => total(cutOne(valuesOf(tally))),
  },
  'median-buchholz': { label: 'Buchholz', merit: medianBuchholz },
  'sonneborn-berger': {
    label: 'Sonneborn-Berger',
    merit: (tally, { valuesOf }) =>
      sumBy(valuesOf(tally), ({ value, received }) => value * received),
  },
};

type Figure = 'points' | (typeof SCORES)[number];

/** A sum over only the games against those who are `level`. */
function sumAmong(
  figure: Figure,
  { meetings }: Tally,
  { countsForfeits }: Field,
  level: ReadonlySet<number>,
): number {
  return sumBy(meetings, (meeting) =>
    level.has(meeting.opponent!) && (countsForfeits || !meeting.isForfeit) ? meeting[figure] : 0,
  );
}

/** Won ÷ lost. It is infinite with nothing lost, and 1 with no games. */
function ratio(label: string, won: Figure, lost: Figure): Required<Criterion> {
  return {
    label,
    merit(...among) {
      const [forThem, against] = [sumAmong(won, ...among), sumAmong(lost, ...among)];
      return forThem === against ? 1 : forThem / against;
    },
  };
}

const total = (rounds: readonly RoundValue[]): number => sumBy(rounds, ({ value }) => value);

/** Buchholz Cut-1, without the highest value too. */
function medianBuchholz(tally: Tally, { valuesOf, fewestForMedian }: Field): number {
  const rounds = valuesOf(tally);
  if (rounds.length < fewestForMedian) return total(rounds);
  return total(sortBy(cutOne(rounds), ['value']).slice(0, -1));
}

/**
 * Ranks the field, best first, by the first criterion that separates each group of level players.
 * With `startsOver`, any who are left level go through the list again, so that head-to-head is tried
 * among them alone. Otherwise they go on to the next criterion.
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
      groupBy(tier.tallies, (tally) => criterion.merit(tally, field, level).toFixed(8)),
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
