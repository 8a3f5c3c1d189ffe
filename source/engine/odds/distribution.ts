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
