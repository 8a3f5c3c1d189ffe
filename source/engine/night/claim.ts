import { minBy } from 'es-toolkit';
import { BingoCard } from '../bingo/bingo-card';
import { callsOf } from '../bingo/calls';
import { bitCount, type Mask, spotsIn, union } from '../bingo/masks';
import type { CardNumbers, Pattern, Variant } from '../bingo/variant';

export type Verdict = {
  outcome: 'win' | 'late' | 'not-yet';
  pattern: Pattern;
  numbers: CardNumbers;
  marks: Mask;
  /** The shape that was completed first, or else the one nearest to it. */
  shape: Mask;
  completedOnCall: number | null;
  missing: number[];
};

/** With `needsLastBall`, a pattern that was complete before the latest call is late. */
export function judgeClaim(
  variant: Variant,
  numbers: CardNumbers,
  pattern: Pattern,
  balls: readonly number[],
  needsLastBall: boolean,
): Verdict {
  const calls = callsOf(variant, balls);
  const card = new BingoCard(numbers, variant).restore(calls);
  const evidence = { pattern, numbers, marks: card.marks };
  const callOn = (spot: number): number => calls[numbers[spot]!] || calls.length;
  const earliest = (mask: Mask): Mask =>
    union(
      spotsIn(mask)
        .sort((a, b) => callOn(a) - callOn(b))
        .slice(0, pattern.anyOf)
        .map((spot) => 1 << spot),
    );
  const shapes = pattern.anyOf ? pattern.masks.map(earliest) : pattern.masks;

  const shape = minBy(card.completed(shapes), (mask) => card.completedOn(mask, calls));
  if (shape === undefined) {
    const nearest = minBy(shapes, (mask) => bitCount(mask & ~card.marks))!;
    return {
      ...evidence,
      outcome: 'not-yet',
      shape: nearest,
      completedOnCall: null,
      missing: card.missing(nearest),
    };
  }
  const completedOnCall = card.completedOn(shape, calls);
  const isLate = needsLastBall && completedOnCall < balls.length;
  return { ...evidence, outcome: isLate ? 'late' : 'win', shape, completedOnCall, missing: [] };
}
