import { memoize, range, sum, sumBy } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { bitCount, type Mask } from '../bingo/masks';
import { choose } from './choose';
import { anyOfCards, type OddsQuestion } from './exact';

const MOST_TERMS = 5000;

/** By inclusion and exclusion: how many more times a set of each size is added than taken away. */
const termsOf = memoize((shapes: string): number[] | undefined => {
  const signs = new Map<Mask, number>();
  for (const mask of shapes.split(',').map(Number)) {
    for (const [other, sign] of [[0, -1] as const, ...signs]) {
      const total = (signs.get(other | mask) ?? 0) - sign;
      if (total === 0) signs.delete(other | mask);
      else signs.set(other | mask, total);
    }
    if (signs.size > MOST_TERMS) return undefined;
  }
  const bySize = Array<number>(26).fill(0);
  for (const [mask, sign] of signs) bySize[bitCount(mask)]! += sign;
  return bySize;
});

/** The mean, at once and to within about a call, as if the cards were independent. Nothing, for a pattern that is too intricate. */
export function roughMean({
  variant,
  pattern: { masks, anyOf },
  cards,
  balls = variant.balls,
}: OddsQuestion): number | undefined {
  const spots = bitCount(masks[0]!);
  const terms = anyOf
    ? times(
        spots + 1,
        (size) => (-1) ** (size - anyOf) * choose(size - 1, anyOf - 1) * choose(spots, size),
      )
    : termsOf(masks.map((mask) => mask & ~variant.freeMask).join());
  const oneCardWins = (calls: number): number =>
    sum(
      terms!.map(
        (count, size) => count && (count * choose(calls, size)) / choose(balls.length, size),
      ),
    );
  return terms && sumBy(range(balls.length), (calls) => 1 - anyOfCards(oneCardWins(calls), cards));
}
