import { chunk, partition } from 'es-toolkit';
import type { Pairings } from '../moves';

/** Whom a player has met, and whether they have had a bye. */
export type Contender = { entrant: number; met: readonly number[]; hasHadBye: boolean };

type Match = [Contender, Contender];

/** An exact search doubles in cost with each player, and only a small field can need one. */
const MOST_SEARCHED = 18;

const canMeet = (a: Contender, b: Contender): boolean => !a.met.includes(b.entrant);

/** Pairs a ranking, the best first, so that nobody meets twice. It gives no games if that cannot be done. */
export function pairSwiss(ranking: readonly Contender[]): Pairings {
  if (ranking.length < 2) return [];
  const lowestFirst = partition(ranking.toReversed(), ({ hasHadBye }) => !hasHadBye).flat();
  for (const bye of ranking.length % 2 === 0 ? [undefined] : lowestFirst) {
    const players = ranking.filter((player) => player !== bye);
    const matches = (players.length <= MOST_SEARCHED ? searched : mended)(players);
    if (matches) {
      const games = matches.map(([a, b]) => [a.entrant, b.entrant] as const);
      return bye ? [...games, [bye.entrant, null]] : games;
    }
  }
  return [];
}

/** Each takes the nearest below whom they can meet and who leaves the rest a way. */
function searched(players: readonly Contender[]): Match[] | undefined {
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
 * Each takes the nearest below whom they can meet, and any two left over split the lowest game that
 * suits both. There is always one while everybody can still meet half of the field.
 */
function mended(players: readonly Contender[]): Match[] | undefined {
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
