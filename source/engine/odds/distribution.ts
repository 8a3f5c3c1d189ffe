import { sum } from 'es-toolkit';

/** How long a game takes. `cumulative[n]` is the chance that it is over by call n. */
export type Odds = { mean: number; cumulative: number[] };

export function oddsFrom(cumulative: number[]): Odds {
  return { mean: sum(cumulative.map((chance) => 1 - chance)), cumulative };
}

/** The first call by which this share of games is over. */
export function callReaching(odds: Odds, share: number): number {
  return odds.cumulative.findIndex((chance) => chance >= share);
}

export function chancesByCall({ cumulative }: Odds): number[] {
  return cumulative.map((chance, call) => Math.max(0, chance - (cumulative[call - 1] ?? 0)));
}

/** The binomial coefficient: the ways to take some of `count` things. */
export function choose(count: number, taken: number): number {
  if (taken < 0 || taken > count) return 0;
  let ways = 1;
  for (let index = 1; index <= taken; index++) ways = (ways * (count - taken + index)) / index;
  return ways;
}

/** A count of simulated games by their length. It takes the same memory however many there are. */
export class GameLengths {
  readonly #counts: Float64Array;
  games = 0;

  constructor(ballCount: number) {
    this.#counts = new Float64Array(ballCount + 1);
  }

  add(calls: number): void {
    this.#counts[calls]!++;
    this.games++;
  }

  /** The observed odds, and the standard error of their mean, which takes two games to know. */
  estimate(): Odds & { standardError: number | null } {
    const counts = [...this.#counts];
    const odds = oddsFrom(counts.map((_, calls) => sum(counts.slice(0, calls + 1)) / this.games));
    const squares = sum(counts.map((count, calls) => count * (calls - odds.mean) ** 2));
    return {
      ...odds,
      standardError: this.games < 2 ? null : Math.sqrt(squares / (this.games - 1) / this.games),
    };
  }
}
