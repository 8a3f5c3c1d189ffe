/** The binomial coefficient: the ways to take some of `count` things. */
export function choose(count: number, taken: number): number {
  if (taken < 0 || taken > count) return 0;
  let ways = 1;
  for (let index = 1; index <= taken; index++) ways = (ways * (count - taken + index)) / index;
  return ways;
}
