/** Where an entrant stands in a tournament. */
export type Placing = {
  entrant: number;
  /** More is better, and equals share a place. */
  merit: number;
  outcome: string;
  isOut: boolean;
};

export function byMerit(placings: readonly Placing[]): Placing[] {
  return placings.toSorted((a, b) => b.merit - a.merit);
}
