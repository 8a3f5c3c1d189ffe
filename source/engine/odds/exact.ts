import { range } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { hasSpot } from '../bingo/masks';
import type { Pattern, Variant } from '../bingo/variant';
import { choose } from './choose';
import { type Odds, oddsFrom } from './distribution';
import { countWinningSets } from './winning-sets';

/** `balls` are those in the cage, when it does not hold them all. */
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
export function* exactOdds({
  variant,
  pattern,
  cards,
  balls = variant.balls,
}: OddsQuestion): Generator<void, Odds> {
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

  const sums: Sums = {
    cards,
    overByCall: new Float64Array(balls.length + 1),
    ways: sizes.map((size) => times(size + 1, (called) => choose(size, called))),
    chances: groups.map(({ length }, pool) =>
      times(sizes[pool]! + 1, (called) =>
        times(radix, (marks) => chanceOfOneSet(sizes[pool]!, length, called, marks)),
      ),
    ),
  };
  yield* sumCases(sums, winningSets, groups.length - 1, 0, 1);
  // Rounding leaves a certainty a few parts in 10¹⁵ to either side of 1.
  const chances = times(variant.balls.length + 1, (calls) =>
    calls > balls.length ? 1 : sums.overByCall[calls]! / choose(balls.length, calls),
  );
  return oddsFrom(chances.map((chance) => (chance > 1 - 1e-12 ? 1 : chance)));
}

/** By pool and then by its calls: the ways to make them, and the chance of one given set of each size being the marks. */
type Sums = { cards: number; overByCall: Float64Array; ways: number[][]; chances: number[][][] };

function* sumCases(
  sums: Sums,
  table: Float64Array,
  pool: number,
  calls: number,
  ways: number,
): Generator<void> {
  if (pool <= 2) {
    sumQuickly(sums, table, pool, calls, ways);
    yield;
    return;
  }
  for (const [called, waysHere] of sums.ways[pool]!.entries()) {
    yield* sumCases(
      sums,
      condition(table, sums.chances[pool]![called]!),
      pool - 1,
      calls + called,
      ways * waysHere,
    );
  }
}

function sumQuickly(
  sums: Sums,
  table: Float64Array,
  pool: number,
  calls: number,
  ways: number,
): void {
  for (let called = 0; called < sums.ways[pool]!.length; called++) {
    const chances = sums.chances[pool]![called]!;
    const waysNow = ways * sums.ways[pool]![called]!;
    if (pool > 0) {
      sumQuickly(sums, condition(table, chances), pool - 1, calls + called, waysNow);
      continue;
    }
    let oneCardWins = 0;
    for (let marks = 0; marks < chances.length; marks++) {
      oneCardWins += table[marks]! * chances[marks]!;
    }
    sums.overByCall[calls + called]! += waysNow * anyOfCards(oneCardWins, sums.cards);
  }
}

export function anyOfCards(oneCardWins: number, cards: number): number {
  return -Math.expm1(cards * Math.log1p(-Math.min(1, oneCardWins)));
}

/** Fixes the number of calls in a table's highest pool, which leaves a table for the others. */
function condition(table: Float64Array, chances: readonly number[]): Float64Array {
  const rest = new Float64Array(table.length / chances.length);
  for (let marks = 0; marks < chances.length; marks++) {
    for (let index = 0; index < rest.length; index++) {
      rest[index]! += table[marks * rest.length + index]! * chances[marks]!;
    }
  }
  return rest;
}

function chanceOfOneSet(poolSize: number, spots: number, called: number, marks: number): number {
  return poolSize === 0
    ? Number(marks === 0)
    : choose(poolSize - spots, called - marks) / choose(poolSize, called);
}
