import { memoize, range, sumBy } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { bitCount, type Mask } from '../bingo/masks';
import { choose } from './distribution';
import { anyOfCards, type OddsQuestion } from './exact';

const MOST_TERMS = 5000;

/** The terms of inclusion and exclusion over some shapes: the signed count of their unions of each size. */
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

/** The terms of the sum for a pattern that is won by any `needed` of its `spots`. */
function termsOfAny(needed: number, spots: number): number[] {
  const sign = (size: number): number => (-1) ** (size - needed);
  return times(
    spots + 1,
    (size) => sign(size) * choose(size - 1, needed - 1) * choose(spots, size),
  );
}

/** A quick mean, right to about a call, that treats the cards as independent. Nothing, for too intricate a pattern. */
export function roughMean(question: OddsQuestion): number | undefined {
  const { variant, pattern, cards, balls = variant.balls } = question;
  const terms = pattern.anyOf
    ? termsOfAny(pattern.anyOf, bitCount(pattern.masks[0]!))
    : termsOf(pattern.masks.map((mask) => mask & ~variant.freeMask).join());
  if (!terms) return undefined;
  const oneCardWins = (calls: number): number =>
    sumBy(
      terms,
      (count, size) => count && (count * choose(calls, size)) / choose(balls.length, size),
    );
  return sumBy(range(balls.length), (calls) => 1 - anyOfCards(oneCardWins(calls), cards));
}
