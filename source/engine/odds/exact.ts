import { times } from 'es-toolkit/compat';
import { BALL_COUNT, BALLS_PER_COLUMN } from '../bingo/balls';
import type { Mask } from '../bingo/masks';
import { type Odds, oddsFrom } from './distribution';
import { COLUMN_SPOTS, countWinningSets, MARK_COUNTS } from './winning-sets';

type Progress = { overByCall: Float64Array; cards: number; markChances: number[][][] };

const CALL_COUNTS = BALLS_PER_COLUMN + 1;
const WAYS_TO_CALL = times(CALL_COUNTS, (called) => choose(BALLS_PER_COLUMN, called));

/**
 * Works out how long the first win takes. Cards are not independent, since all see the same number
 * of calls in each column. Given those five numbers they are, so this sums over all 16⁵ cases.
 */
export function* exactOdds(masks: readonly Mask[], cards: number): Generator<void, Odds> {
  const winningSets = yield* countWinningSets(masks);
  const markChances = COLUMN_SPOTS.map(({ length }) => chancesOfOneSet(length));
  const progress = { overByCall: new Float64Array(BALL_COUNT + 1), cards, markChances };

  for (let inO = 0; inO < CALL_COUNTS; inO++) {
    const givenO = condition(winningSets, markChances[4]![inO]!);
    for (let inG = 0; inG < CALL_COUNTS; inG++) {
      const givenGo = condition(givenO, markChances[3]![inG]!);
      sumCases(progress, givenGo, 2, inO + inG, WAYS_TO_CALL[inO]! * WAYS_TO_CALL[inG]!);
      yield;
    }
  }
  // Rounding leaves a certainty a few parts in 10¹⁵ to either side of 1.
  const chances = Array.from(
    progress.overByCall,
    (ways, calls) => ways / choose(BALL_COUNT, calls),
  );
  return oddsFrom(chances.map((chance) => (chance > 1 - 1e-12 ? 1 : chance)));
}

/** Adds up every number of calls in the columns that are still open. */
function sumCases(
  progress: Progress,
  table: Float64Array,
  column: number,
  calls: number,
  ways: number,
): void {
  for (let called = 0; called < CALL_COUNTS; called++) {
    const chances = progress.markChances[column]![called]!;
    const waysNow = ways * WAYS_TO_CALL[called]!;
    if (column > 0) {
      sumCases(progress, condition(table, chances), column - 1, calls + called, waysNow);
      continue;
    }
    let oneCardWins = 0;
    for (let marks = 0; marks < MARK_COUNTS; marks++) {
      oneCardWins += table[marks]! * chances[marks]!;
    }
    const anyCardWins = -Math.expm1(progress.cards * Math.log1p(-Math.min(1, oneCardWins)));
    progress.overByCall[calls + called]! += waysNow * anyCardWins;
  }
}

function condition(table: Float64Array, chances: readonly number[]): Float64Array {
  const rest = new Float64Array(table.length / MARK_COUNTS);
  for (let marks = 0; marks < MARK_COUNTS; marks++) {
    for (let index = 0; index < rest.length; index++) {
      rest[index]! += table[marks * rest.length + index]! * chances[marks]!;
    }
  }
  return rest;
}

/** By calls in the column and then by marks, the chance that exactly one given set is marked. */
function chancesOfOneSet(spots: number): number[][] {
  return WAYS_TO_CALL.map((ways, called) =>
    times(MARK_COUNTS, (marks) => choose(BALLS_PER_COLUMN - spots, called - marks) / ways),
  );
}

/** The number of ways, which is 0 when it cannot be done. */
function choose(count: number, taken: number): number {
  if (taken < 0 || taken > count) return 0;
  let ways = 1;
  for (let index = 1; index <= taken; index++) ways = (ways * (count - taken + index)) / index;
  return ways;
}
