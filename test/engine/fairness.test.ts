import { range, sum } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { expect, test } from 'vitest';
import { BingoCage } from '../../source/engine/bingo/bingo-cage';
import { packCard } from '../../source/engine/bingo/generators/cards';
import { SEVENTY_FIVE } from '../../source/engine/bingo/variants/seventy-five';
import { Random } from '../../source/engine/random';
import { PSR } from '../../source/engine/tournament/psr';
import { managerOf, ORDERLY_CARD } from '../support/games';

/** Pearson's χ² against equal chances, in standard deviations above what chance alone would give. */
function unevenness(values: number[], outcomes: number) {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  expect(counts.size).toBe(outcomes);
  const expected = values.length / outcomes;
  const chiSquare = sum([...counts.values()].map((count) => (count - expected) ** 2 / expected));
  return (chiSquare - (outcomes - 1)) / Math.sqrt(2 * (outcomes - 1));
}

function errorsFrom(expected: number, values: number[]) {
  const mean = sum(values) / values.length;
  const variance = sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1);
  return Math.abs(mean - expected) / Math.sqrt(variance / values.length);
}

test("one card's first line comes after 41.37 calls", () => {
  const manager = managerOf({ Ada: [ORDERLY_CARD] }, new Random('lines'));
  const lengths = [];
  for (const event of manager.play(30_000, 1))
    if (event.type === 'ball' && event.endsGame) lengths.push(event.call);
  expect(errorsFrom(41.3686, lengths)).toBeLessThan(4);
});

test('every ball is as likely to come first, and last', () => {
  const draws = times(15_000, (index) => {
    const cage = new BingoCage(new Random(`seed ${index}`), SEVENTY_FIVE);
    return times(75, () => cage.nextBall());
  });
  expect(
    unevenness(
      draws.map((draw) => draw[0]),
      75,
    ),
  ).toBeLessThan(4);
  expect(
    unevenness(
      draws.map((draw) => draw[74]),
      75,
    ),
  ).toBeLessThan(4);
});

test.each([
  ['dealt', (index: number) => SEVENTY_FIVE.deal(new Random(index))[0]],
  ['printed', (index: number) => packCard(12_345, index + 1, 1)],
])('every spot of a %s card takes its 15 numbers evenly', (_, cardAt) => {
  const cards = times(10_000, cardAt);
  for (const spot of times(25, (index) => index).toSpliced(12, 1))
    expect(
      unevenness(
        cards.map((card) => card[spot]),
        15,
      ),
    ).toBeLessThan(4.5);
});

test('a throw ties one time in three, and every seed is as likely to be champion', () => {
  const ties: number[] = [];
  const champions = times(6000, (index) => {
    const code = `seed ${index}`;
    const psr = new PSR(new Random(code));
    for (let round = psr.round; round; round = psr.round) {
      for (const seed of range(psr.playersLeft.length / 2)) {
        ties.push(...round.playGame(seed).takenBy.map((side) => Number(side === undefined)));
      }
      psr.startRound(round.winners().map(({ name }) => name));
    }
    return PSR.NAMES.indexOf(psr.playersLeft[0]);
  });
  expect(errorsFrom(1 / 3, ties)).toBeLessThan(4);
  expect(unevenness(champions, 16)).toBeLessThan(4);
});
