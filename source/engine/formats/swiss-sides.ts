import { groupBy, sortBy, sumBy } from 'es-toolkit';
import type { Side } from '../tournament/moves';
import type { Pairings } from './moves';
import { asPairings, type Contender, heaviestMatching } from './swiss-pairing';

export type SidedContender = Contender & {
  points: number;
  /** The side that they had in each game so far. */
  sides: readonly Side[];
  /** Whether in the last round they had the bye, or an opponent on other points. */
  hasFloated: boolean;
};

/** A contender's place in the ranking, and what they need of the next game. */
type Ranked = SidedContender & {
  rank: number;
  /** The number of the player's score group, which is those on the same points. The leaders' is 0. */
  group: number;
  groupSize: number;
  /** The player's half of the group: negative at the top, positive at the bottom, and 0 in the very middle. */
  half: number;
  /** The player's preference: negative for the first side and positive for the second, the larger the stronger. */
  due: number;
  /** Whether each side would be the player's third running, or give them three more of it than of the other. */
  isBarred: readonly [boolean, boolean];
};

/** What each flaw in a game costs, the worst first. A round is paired at the least cost in all. */
const COST = {
  barredSide: 1e14,
  secondBye: 1e12,
  groupsApart: 1e8,
  floatsAgain: 1e6,
  sameHalf: 1e5,
  dueSameSide: 2e3,
};
/** A game is likely if its players are within this many places of each other, or of the ideal. */
const LIKELY_OFFSET = 12;
/** The distance, in places or groups, past which further is no worse. That keeps each cost below the next. */
const FAR = 30;
const squared = (distance: number): number => Math.min(distance, FAR) ** 2;

/**
 * Pairs a round so that nobody meets twice and sides are shared out, after the aims of the Dutch system.
 * Whoever cannot be paired has a bye.
 */
export function pairWithSides(contenders: readonly SidedContender[]): Pairings {
  const ranking = ranked(contenders);
  // Weighing every possible game of a large field is slow, and the likely ones are nearly always enough.
  const likely = cheapestGames(
    ranking,
    (a, b) => Math.min(b.rank - a.rank, offset(a, b)) <= LIKELY_OFFSET,
  );
  const isEnough =
    likely.length === ranking.length >> 1 && likely.every(([a, b]) => !barredCount(a, b));
  return asPairings(isEnough ? likely : cheapestGames(ranking, () => true), ranking);
}

/** Ranks the contenders by points, and then by seed. */
export function ranked(contenders: readonly SidedContender[]): Ranked[] {
  const groups = Object.values(groupBy(sortBy(contenders, ['entrant']), ({ points }) => points));
  let rank = 0;
  return sortBy(groups, [([first]) => -first!.points]).flatMap((members, group) =>
    members.map((player, at) => {
      const [last, beforeLast] = [player.sides.at(-1), player.sides.at(-2)];
      const excess = sumBy(player.sides, (side) => (side === 0 ? 1 : -1));
      const running = last === beforeLast ? last : undefined;
      return {
        ...player,
        rank: rank++,
        group,
        groupSize: members.length,
        half: Math.sign(2 * at + 1 - members.length),
        due: last === undefined ? 0 : 2 * excess + (last === 0 ? 1 : -1),
        isBarred: [running === 0 || excess >= 2, running === 1 || excess <= -2] as const,
      };
    }),
  );
}

/** The cheapest round made of games that pass a test. The top game is first, and each has its sides. */
function cheapestGames(
  ranking: readonly Ranked[],
  isConsidered: (higher: Ranked, lower: Ranked) => boolean,
): [Ranked, Ranked][] {
  const weightOf = (cost: number): number => 3 * COST.barredSide - cost;
  return heaviestMatching(
    ranking,
    (first, second) => {
      const [higher, lower] = [ranking[first]!, ranking[second]!];
      return isConsidered(higher, lower) ? weightOf(costOfGame(higher, lower)) : undefined;
    },
    (rank) => weightOf(costOfBye(ranking[rank]!, ranking.at(-1)!)),
  ).map(([higher, lower]) => withSides(higher, lower));
}

/** How far a game is from the ideal: half a group apart, or for those who float, next in the ranking. */
function offset(higher: Ranked, lower: Ranked): number {
  const ideal = higher.group === lower.group ? higher.groupSize >> 1 : 1;
  return Math.abs(lower.rank - higher.rank - ideal);
}

/** How many of two players would have a side that they are barred from, seated in this order. */
const barredCount = (first: Ranked, second: Ranked): number =>
  Number(first.isBarred[0]) + Number(second.isBarred[1]);

function costOfGame(higher: Ranked, lower: Ranked): number {
  const apart = lower.group - higher.group;
  return (
    COST.barredSide * Math.min(barredCount(higher, lower), barredCount(lower, higher)) +
    COST.groupsApart * squared(apart) +
    (apart === 0
      ? COST.sameHalf * Number(higher.half === lower.half)
      : COST.floatsAgain * (Number(higher.hasFloated) + Number(lower.hasFloated))) +
    COST.dueSameSide * Number(higher.due * lower.due > 0) +
    squared(offset(higher, lower))
  );
}

function costOfBye(player: Ranked, last: Ranked): number {
  return (
    COST.secondBye * Number(player.hasHadBye) +
    COST.groupsApart * squared(last.group - player.group + 1) +
    COST.floatsAgain * Number(player.hasFloated) +
    squared(last.rank - player.rank)
  );
}

/** Allocates sides: the stronger preference wins, then the higher rank. */
export function withSides(higher: Ranked, lower: Ranked): [Ranked, Ranked] {
  const reasonToSwap =
    barredCount(higher, lower) - barredCount(lower, higher) || higher.due - lower.due || higher.due;
  return reasonToSwap > 0 ? [lower, higher] : [higher, lower];
}
