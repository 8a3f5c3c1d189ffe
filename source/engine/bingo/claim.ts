import { callsOf } from './balls';
import { BingoCard, type CardNumbers } from './bingo-card';
import type { Mask } from './masks';
import type { Pattern } from './patterns';

export type Verdict = {
  outcome: 'win' | 'late' | 'not-yet';
  numbers: CardNumbers;
  marks: Mask;
  /** The shape that was completed first, or else the one nearest to it. */
  shape: Mask;
  completedOnCall: number | null;
  missing: number[];
};

export function judgeClaim(
  numbers: CardNumbers,
  pattern: Pattern,
  balls: readonly number[],
  needsLastBall: boolean,
): Verdict {
  const calls = callsOf(balls);
  const card = new BingoCard(numbers);
  card.restore(calls);
  const evidence = { numbers, marks: card.marks };

  const completed = card.completed(pattern.masks);
  if (completed.length === 0) {
    const shape = least(pattern.masks, (mask) => card.needs(mask));
    return {
      ...evidence,
      outcome: 'not-yet',
      shape,
      completedOnCall: null,
      missing: card.missing(shape),
    };
  }
  const shape = least(completed, (mask) => card.completedOn(mask, calls));
  const completedOnCall = card.completedOn(shape, calls);
  const isLate = needsLastBall && completedOnCall < balls.length;
  return { ...evidence, outcome: isLate ? 'late' : 'win', shape, completedOnCall, missing: [] };
}

function least(masks: readonly Mask[], measure: (mask: Mask) => number): Mask {
  const measures = masks.map(measure);
  return masks[measures.indexOf(Math.min(...measures))]!;
}
