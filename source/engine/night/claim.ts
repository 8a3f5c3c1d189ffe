import { minBy } from 'es-toolkit';
import { callsOf, completedOn, marksOn } from '../bingo/calls';
import { bitCount, completed, spotsIn, union, type Mask } from '../bingo/masks';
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

/**
 * Judges a card against a pattern. With `needsLastBall`, a pattern that was complete before the
 * latest call is late.
 */
export function judgeClaim(
  variant: Variant,
  numbers: CardNumbers,
  pattern: Pattern,
  balls: readonly number[],
  needsLastBall: boolean,
): Verdict {
  const calls = callsOf(variant, balls);
  const marks = marksOn(numbers, calls);
  const callOn = (spot: number): number => calls[numbers[spot]!] || calls.length;
  // Where any few spots of a mask win, the shape to judge is the few that were called first.
  const calledFirst = (mask: Mask): Mask => {
    const spots = spotsIn(mask).sort((a, b) => callOn(a) - callOn(b));
    return union(spots.slice(0, pattern.anyOf).map((spot) => 1 << spot));
  };
  const shapes = pattern.anyOf ? pattern.masks.map(calledFirst) : pattern.masks;

  const first = minBy(completed(shapes, marks), (mask) => completedOn(mask, numbers, calls));
  const shape = first ?? minBy(shapes, (mask) => bitCount(mask & ~marks))!;
  const missing = spotsIn(shape & ~marks)
    .map((spot) => numbers[spot]!)
    .sort((a, b) => a - b);
  const evidence = { pattern, numbers, marks, shape, missing };
  if (first === undefined) return { ...evidence, outcome: 'not-yet', completedOnCall: null };

  const completedOnCall = completedOn(shape, numbers, calls);
  const isLate = needsLastBall && completedOnCall < balls.length;
  return { ...evidence, outcome: isLate ? 'late' : 'win', completedOnCall };
}
