import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEVENTY_FIVE } from '../../../source/engine/bingo/variants/seventy-five';
import { judgeClaim } from '../../../source/engine/night/claim';
import { ORDERLY_CARD } from '../../support/games';
import { BY_EYE, CLASSICS, gridOf } from '../../support/patterns';

const NUMBERS = ORDERLY_CARD.filter(Boolean);

test('the twelve patterns are all there', () => {
  expect(CLASSICS.map(({ name }) => name)).toEqual(Object.keys(BY_EYE));
});

test.each(CLASSICS)('$name agrees with a brute-force check after every call', (pattern) => {
  const hasWon = (balls: number[]) => BY_EYE[pattern.name](gridOf(ORDERLY_CARD, balls));
  fc.assert(
    fc.property(fc.shuffledSubarray(NUMBERS, { minLength: 24 }), (draw) => {
      const winningCall = draw.findIndex((_, index) => hasWon(draw.slice(0, index + 1))) + 1;
      for (let calls = 0; calls <= 24; calls++) {
        const called = draw.slice(0, calls);
        const { completedOnCall, missing } = judgeClaim(
          SEVENTY_FIVE,
          ORDERLY_CARD,
          pattern,
          called,
          false,
        );
        expect(completedOnCall).toBe(calls >= winningCall ? winningCall : null);
        expect(hasWon([...called, ...missing])).toBe(true);
        expect(missing.length === 1).toBe(
          calls < winningCall && NUMBERS.some((ball) => hasWon([...called, ball])),
        );
      }
    }),
    { numRuns: 50 },
  );
});
