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
  const callOn = (spot: number): number => calls[numbers[spot]!] || calls.length;
  // Where any few spots of a mask win, the shape to judge is the few that were called first.
  const calledFirst = (mask: Mask): Mask => {
    const spots = spotsIn(mask).sort((a, b) => callOn(a) - callOn(b));
    return union(spots.slice(0, pattern.anyOf).map((spot) => 1 << spot));
  };
  const shapes = pattern.anyOf ? pattern.masks.map(calledFirst) : pattern.masks;

  const completed = minBy(card.completed(shapes), (mask) => card.completedOn(mask, calls));
  const shape = completed ?? minBy(shapes, (mask) => bitCount(mask & ~card.marks))!;
  const evidence = { pattern, numbers, marks: card.marks, shape, missing: card.missing(shape) };
  if (completed === undefined) return { ...evidence, outcome: 'not-yet', completedOnCall: null };
  const completedOnCall = card.completedOn(shape, calls);
  const isLate = needsLastBall && completedOnCall < balls.length;
  return { ...evidence, outcome: isLate ? 'late' : 'win', completedOnCall };
}
