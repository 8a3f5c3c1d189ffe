import blossom from 'edmonds-blossom-fixed';
import { chunk, difference, partition } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import type { Pairings } from './moves';

/** Whom a player has met, and whether they have had a bye. */
export type Contender = { entrant: number; met: readonly number[]; hasHadBye: boolean };

type Match = [Contender, Contender];

/** The largest field that is paired by search, whose cost doubles with each player. */
const MOST_SEARCHED = 18;

const canMeet = (a: Contender, b: Contender): boolean => !a.met.includes(b.entrant);

/** Pairs round 1: the top half meets the bottom half. With sides, the better seed is first on every other board. */
export function pairOpening(seeds: readonly number[], hasSides: boolean): Pairings {
  const half = seeds.length >> 1;
  return [
    ...times(half, (board) => {
      const [top, bottom] = [seeds[board]!, seeds[board + half]!];
      return hasSides && board % 2 === 1 ? ([bottom, top] as const) : ([top, bottom] as const);
    }),
    ...seeds.slice(2 * half).map((entrant) => [entrant, null] as const),
  ];
}

/** Pairs a ranking, the best first, so that nobody meets twice. Whoever cannot be paired has a bye. */
export function pairSwiss(ranking: readonly Contender[]): Pairings {
  const byeOrder = partition(ranking.toReversed(), ({ hasHadBye }) => !hasHadBye).flat();
  for (const bye of ranking.length % 2 === 0 ? [undefined] : byeOrder) {
    const players = ranking.filter((player) => player !== bye);
    const matches = (players.length <= MOST_SEARCHED ? pairBySearch : pairGreedily)(players);
    if (matches) return asPairings(matches, ranking);
  }
  return asPairings(pairByMatching(ranking, byeOrder), ranking);
}

/** A round of these games, with a bye for everybody in the ranking who is in none of them. */
export function asPairings(matches: readonly Match[], ranking: readonly Contender[]): Pairings {
  return [
    ...matches.map(([a, b]) => [a.entrant, b.entrant] as const),
    ...difference(ranking, matches.flat()).map(({ entrant }) => [entrant, null] as const),
  ];
}

/** Pairs each player with the next in the ranking whom they can meet, backtracking if the rest cannot be paired. */
function pairBySearch(players: readonly Contender[]): Match[] | undefined {
  const deadEnds = new Set<string>();
  const search = (waiting: readonly Contender[]): Match[] | undefined => {
    const [first, ...rest] = waiting;
    if (!first) return [];
    const key = waiting.map(({ entrant }) => entrant).join();
    if (deadEnds.has(key)) return undefined;
    for (const [at, other] of rest.entries()) {
      const matches = canMeet(first, other) && search(rest.toSpliced(at, 1));
      if (matches) return [[first, other], ...matches];
    }
    deadEnds.add(key);
    return undefined;
  };
  return search(players);
}

/**
 * Pairs each player with the next in the ranking whom they can meet. Two who are left over swap into the
 * lowest game that suits them, and there is always one while everybody can still meet half of the field.
 */
function pairGreedily(players: readonly Contender[]): Match[] | undefined {
  const waiting = [...players];
  const matches: Match[] = [];
  const leftOver: Contender[] = [];
  for (let first = waiting.shift(); first; first = waiting.shift()) {
    const at = waiting.findIndex((other) => canMeet(first, other));
    if (at === -1) leftOver.push(first);
    else matches.push([first, waiting.splice(at, 1)[0]!]);
  }
  for (const [one, two] of chunk(leftOver, 2) as Match[]) {
    const suits = ([a, b]: Match): boolean => canMeet(a, one) && canMeet(b, two);
    const at = matches.findLastIndex(([a, b]) => suits([a, b]) || suits([b, a]));
    if (at === -1) return undefined;
    const [a, b] = matches[at]!;
    const [first, second] = suits([a, b]) ? [one, two] : [two, one];
    matches.splice(at, 1, [a, first], [b, second]);
  }
  return matches;
}

/**
 * Pairs the nearest in the ranking, and gives the bye to whoever is first in line for it. It is
 * slow, so it is kept for the late rounds in which the greedy way fails.
 */
function pairByMatching(ranking: readonly Contender[], byeOrder: readonly Contender[]): Match[] {
  const { length } = ranking;
  return heaviestMatching(
    ranking,
    (higher, lower) => length ** 2 - (lower - higher) ** 2,
    (rank) => length ** 2 * (length - byeOrder.indexOf(ranking[rank]!)),
  );
}

/**
 * Finds as many games as there can be with no rematch, and of those the set that weighs the most.
 * Players are given to the two functions by their places in the ranking. A game with no weight is
 * ruled out.
 */
export function heaviestMatching<Player extends Contender>(
  ranking: readonly Player[],
  weightOfGame: (higher: number, lower: number) => number | undefined,
  weightOfBye: (rank: number) => number,
): [higher: Player, lower: Player][] {
  const { length } = ranking;
  const edges: [number, number, number][] = [];
  ranking.forEach((player, higher) => {
    const met = new Set(player.met);
    for (let lower = higher + 1; lower < length; lower++) {
      const weight = met.has(ranking[lower]!.entrant) ? undefined : weightOfGame(higher, lower);
      if (weight !== undefined) edges.push([higher, lower, weight]);
    }
    // The bye is one more player.
    if (length % 2 === 1) edges.push([higher, length, weightOfBye(higher)]);
  });
  return blossom(edges, true).flatMap((mate, at): [Player, Player][] =>
    at < mate && mate < length ? [[ranking[at]!, ranking[mate]!]] : [],
  );
}
