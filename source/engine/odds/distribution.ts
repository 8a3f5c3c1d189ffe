import { sum } from '../../text/numbers';

/** How long a game takes. `cumulative[n]` is the chance that it is over by call n, for n from 0 to 75. */
export type Odds = { mean: number; cumulative: number[] };

/**
 * Adds the mean to a curve.
 * @param cumulative The chance of being over by each call.
 * @returns The odds.
 */
export function oddsFrom(cumulative: number[]): Odds {
  return { mean: sum(cumulative.map((chance) => 1 - chance)), cumulative };
}

/**
 * Finds a percentile.
 * @param odds The curve.
 * @param share A share of all games, from 0 to 1.
 * @returns The first call by which that share is over.
 */
export function callReaching(odds: Odds, share: number): number {
  return odds.cumulative.findIndex((chance) => chance >= share);
}

/**
 * Turns the curve into a histogram.
 * @param odds The curve.
 * @returns The chance of ending on exactly each call.
 */
export function chancesByCall({ cumulative }: Odds): number[] {
  return cumulative.map((chance, call) => Math.max(0, chance - (cumulative[call - 1] ?? 0)));
}
