import { sum } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { customPattern, findPattern } from '../../../source/engine/bingo/patterns';
import { SEVENTY_FIVE } from '../../../source/engine/bingo/variants/seventy-five';
import { chancesByCall, GameLengths } from '../../../source/engine/odds/distribution';
import { Simulator } from '../../../source/engine/odds/simulator';
import { Random } from '../../../source/engine/random';
import { workOutOdds } from '../../../source/services/odds';
import { managerOf } from '../../support/games';
import { CLASSICS } from '../../support/patterns';

const exact = async (name: string, cards: number) =>
  (await workOutOdds({
    variant: SEVENTY_FIVE,
    pattern: findPattern(name, SEVENTY_FIVE)!,
    cards: cards,
  }))!;

function deal(count: number, seed: string) {
  const dealer = new Random(seed, 'cards');
  return times(count, () => SEVENTY_FIVE.deal(dealer)[0]);
}

describe('exact odds', () => {
  // From the Wizard of Odds' "Bingo probabilities".
  test.each([
    ['line', ['0.00000329', '0.00001363', '0.00033478', '0.00165520']],
    ['two-lines', ['0.00000000', '0.00000000', '0.00000007', '0.00000668']],
    ['hardway', ['0.00000000', '0.00000046', '0.00005840', '0.00046357']],
    ['six-pack', ['0.00000000', '0.00000070', '0.00009342', '0.00075467']],
  ])('give the published chances of %s on calls 4, 5, 10 and 15', async (name, published) => {
    const chances = chancesByCall(await exact(name, 1));
    expect([4, 5, 10, 15].map((call) => chances[call].toFixed(8))).toEqual(published);
  });

  test("put one card's first line between calls 4 and 71", async () => {
    const chances = chancesByCall(await exact('line', 1));
    expect([chances.findIndex(Boolean), chances.findLastIndex(Boolean)]).toEqual([4, 71]);
  });

  test.each([
    ['line', '41.3686'],
    ['corners', '60.8000'],
    ['x', '67.5556'],
    ['blackout', '72.9600'],
  ])('give %s a mean of %s for one card', async (name, mean) => {
    expect((await exact(name, 1)).mean.toFixed(4)).toBe(mean);
  });

  test.each([
    [2, '35.8234', '0.045148', '35.7865'],
    [10, '25.6107', '0.203966', '25.5067'],
    [50, '18.4873', '0.664121', '18.2801'],
  ])(
    'for %i cards differ from treating the cards as independent',
    async (cards, mean, byCall20, meanIfIndependent) => {
      const odds = await exact('line', cards);
      expect([odds.mean.toFixed(4), odds.cumulative[20].toFixed(6)]).toEqual([mean, byCall20]);
      expect(
        sum((await exact('line', 1)).cumulative.map((chance) => (1 - chance) ** cards)).toFixed(4),
      ).toBe(meanIfIndependent);
    },
  );

  test("give any shape of the host's own, with k numbers, a mean of 76k/(k + 1)", async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.subarray(times(25, (spot) => spot).toSpliced(12, 1), { minLength: 1 }),
        async (spots) => {
          const odds = await workOutOdds({
            variant: SEVENTY_FIVE,
            pattern: customPattern('own', [sum(spots.map((spot) => 2 ** spot))], SEVENTY_FIVE),
            cards: 1,
          });
          expect(odds!.mean).toBeCloseTo((76 * spots.length) / (spots.length + 1), 8);
        },
      ),
      { numRuns: 6 },
    );
  });

  test('rise from 0 to 1 for 10,000 cards', async () => {
    const { cumulative } = await exact('blackout', 10_000);
    expect([cumulative.length, cumulative[23], cumulative[75]]).toEqual([76, 0, 1]);
    expect(cumulative).toEqual(cumulative.toSorted((a, b) => a - b));
  });
});

describe('the simulator', () => {
  test.each(CLASSICS)(
    'redealing for $name comes within four standard errors of exact',
    async (pattern) => {
      const { name } = pattern;
      const lengths = new GameLengths(75);
      new Simulator({ variant: SEVENTY_FIVE, pattern }, deal(10, name), new Random(name)).playGames(
        20_000,
        1,
        true,
        lengths,
      );
      const { mean, standardError } = lengths.estimate();
      expect(Math.abs(mean - (await exact(name, 10)).mean)).toBeLessThan(4 * standardError!);
      expect(standardError).toBeLessThan(0.1);
    },
  );

  test('agrees with GameManager ball for ball, on the same cards and draws', () => {
    fc.assert(
      fc.property(fc.string(), fc.integer({ min: 1, max: 12 }), (seed, count) => {
        const cards = deal(count, seed);
        const newSimulator = () =>
          new Simulator({ variant: SEVENTY_FIVE, pattern: CLASSICS[0] }, cards, new Random(seed));
        const whole = newSimulator();
        const calls = whole.playGame(12 * count);
        const draw = [...whole.balls.slice(0, calls)];

        const winsByCall = draw.map((_, call) => {
          const progress = { gameNumber: 1, balls: draw.slice(0, call + 1), totals: [] };
          return managerOf({ All: cards }, new Random(seed), progress).wins;
        });
        // The same seed gives the same draw, so each target shows the call on which that win came.
        const targets = times(12 * count, (index) => index + 1);
        expect(targets.map((target) => newSimulator().playGame(target))).toEqual(
          targets.map((target) => winsByCall.findIndex((wins) => wins >= target) + 1),
        );
      }),
      { numRuns: 25 },
    );
  });
});
