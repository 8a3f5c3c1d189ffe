import { range } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { hasSpot } from '../bingo/masks';
import type { Pattern, Variant } from '../bingo/variant';
import { choose, type Odds, oddsFrom } from './distribution';
import { countWinningSets } from './winning-sets';

/** A game whose length is wanted. `balls` are those in the cage, when it does not hold them all. */
export type OddsQuestion = {
  variant: Variant;
  pattern: Pattern;
  cards: number;
  balls?: readonly number[];
};

/** The cards of a strip depend on one another in a way that only simulation can follow. */
export function hasExactOdds({ variant, cards }: OddsQuestion): boolean {
  return variant.cardsPerDeal === 1 || cards === 1;
}

/**
 * How long the first win takes. Cards are not independent, since all see the same number of calls
 * from each pool. Given those numbers they are, so this sums over every case: 16⁵ of them in 75-ball.
 * It yields every few milliseconds, so that a caller can stay responsive.
 */
export function* exactOdds(question: OddsQuestion): Generator<void, Odds> {
  const { variant, pattern, cards, balls = variant.balls } = question;
  const { columns, rows, freeMask, pools } = variant;
  const spots = range(rows * columns).filter((spot) => !hasSpot(freeMask, spot));
  const isByColumn = pools.length === columns;
  const groups = isByColumn
    ? times(columns, (column) => spots.filter((spot) => spot % columns === column))
    : [spots];
  const sizes = isByColumn
    ? pools.map((pool) => (balls.includes(pool[0]!) ? pool.length : 0))
    : [balls.length];
  const radix = groups[0]!.length + 1;
  const winningSets = yield* countWinningSets(pattern, groups, radix);

  const callCounts = groups.map(({ length }, pool) => {
    const size = sizes[pool]!;
    return times(size + 1, (called) => ({
      ways: choose(size, called),
      chances: times(radix, (marks) => chanceOfOneSet(size, length, called, marks)),
    }));
  });
  // By the number of calls: how many of the sets of balls that can be out give some card a win.
  const winningDraws = new Float64Array(balls.length + 1);

  // Fixes the number of calls from each pool in turn, from `pool` down to the first.
  function sumCases(table: Float64Array, pool: number, calls: number, waysSoFar: number): void {
    callCounts[pool]!.forEach(({ ways, chances }, called) => {
      if (pool > 0) {
        sumCases(sumOverLastPool(table, chances), pool - 1, calls + called, waysSoFar * ways);
      } else {
        winningDraws[calls + called]! += waysSoFar * ways * anyOfCards(dot(table, chances), cards);
      }
    });
  }

  // The same, with a pause after each pass over the first three pools.
  function* sumInSteps(
    table: Float64Array,
    pool: number,
    calls: number,
    waysSoFar: number,
  ): Generator<void> {
    if (pool <= 2) {
      sumCases(table, pool, calls, waysSoFar);
      yield;
      return;
    }
    for (const [called, { ways, chances }] of callCounts[pool]!.entries()) {
      yield* sumInSteps(
        sumOverLastPool(table, chances),
        pool - 1,
        calls + called,
        waysSoFar * ways,
      );
    }
  }

  yield* sumInSteps(winningSets, groups.length - 1, 0, 1);
  const chances = times(variant.balls.length + 1, (calls) =>
    calls > balls.length ? 1 : winningDraws[calls]! / choose(balls.length, calls),
  );
  // Rounding leaves a certainty a few parts in 10¹⁵ to either side of 1.
  return oddsFrom(chances.map((chance) => (chance > 1 - 1e-12 ? 1 : chance)));
}

/** The chance that at least one of some independent cards wins. */
export function anyOfCards(oneCardWins: number, cards: number): number {
  return -Math.expm1(cards * Math.log1p(-Math.min(1, oneCardWins)));
}

/** Weighs a table by the chances of the marks in its last pool, which leaves a table for the others. */
function sumOverLastPool(table: Float64Array, chances: readonly number[]): Float64Array {
  const rest = new Float64Array(table.length / chances.length);
  for (let marks = 0; marks < chances.length; marks++) {
    for (let index = 0; index < rest.length; index++) {
      rest[index]! += table[marks * rest.length + index]! * chances[marks]!;
    }
  }
  return rest;
}

/** Sums a table of one pool against its chances. It makes no array, since it runs a million times. */
function dot(table: Float64Array, chances: readonly number[]): number {
  let total = 0;
  for (let marks = 0; marks < chances.length; marks++) total += table[marks]! * chances[marks]!;
  return total;
}

/** The chance that a card's marks in a pool are exactly one given set of `marks` of its `spots`. */
function chanceOfOneSet(poolSize: number, spots: number, called: number, marks: number): number {
  return poolSize === 0
    ? Number(marks === 0)
    : choose(poolSize - spots, called - marks) / choose(poolSize, called);
}
