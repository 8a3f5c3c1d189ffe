import { range, sumBy } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { bitCount, hasSpot, type Mask, spotsIn, union } from '../bingo/masks';
import type { Pattern } from '../bingo/variant';

const WORDS_PER_STEP = 2 ** 15;
/** A word's 32 bits stand for the sets of five spots. */
const SPOTS_IN_WORD = 5;

/**
 * Counts the winners among all the ways to mark a card, by the number of marks in each group of its
 * spots: the index has a digit for each group, the first lowest, in base `radix`. The first group
 * has five spots or more. Sets are held one to a bit, and it yields between steps.
 */
export function* countWinningSets(
  { masks, anyOf }: Pattern,
  groups: readonly (readonly number[])[],
  radix: number,
): Generator<void, Float64Array> {
  const spots = groups.flat();
  const wins = new Int32Array(2 ** (spots.length - SPOTS_IN_WORD));
  const setOf = (mask: Mask): number =>
    sumBy(range(spots.length), (bit) => Number(hasSpot(mask, spots[bit]!)) << bit);
  const winningParts = (set: number): number[] =>
    anyOf
      ? range(set + 1).filter((part) => (part & set) === part && bitCount(part) === anyOf)
      : [set];
  for (const set of masks.map(setOf).flatMap(winningParts)) {
    wins[set >>> SPOTS_IN_WORD]! |= bitsWhere((marks) => (marks & set & 31) === (set & 31));
  }
  // Every set that contains a winning set wins too.
  for (let spotBit = 1; spotBit < wins.length; spotBit *= 2) {
    for (let word = spotBit; word < wins.length; word = (word + 1) | spotBit) {
      wins[word]! |= wins[word ^ spotBit]!;
    }
    yield;
  }

  const weights = groups
    .flatMap((group, digit) => group.map(() => radix ** digit))
    .slice(SPOTS_IN_WORD);
  const counts = new Float64Array(radix ** groups.length);
  const [low, high] = [indexTable(weights.slice(0, 10)), indexTable(weights.slice(10))];
  for (let start = 0; start < wins.length; start += WORDS_PER_STEP) {
    tally(wins, start, counts, low, high);
    yield;
  }
  return counts;
}

/** The sum of the weights of each set of some spots, which is that set's part of an index in the counts. */
function indexTable(weights: readonly number[]): Int32Array {
  return Int32Array.from(range(2 ** weights.length), (set) =>
    sumBy(spotsIn(set), (bit) => weights[bit]!),
  );
}

/** Adds one step's words of winning sets to the counts. */
function tally(
  wins: Int32Array,
  start: number,
  counts: Float64Array,
  low: Int32Array,
  high: Int32Array,
): void {
  const bitsByMarks = Int32Array.from(range(SPOTS_IN_WORD + 1), (count) =>
    bitsWhere((marks) => bitCount(marks) === count),
  );
  for (let word = start, end = Math.min(wins.length, start + WORDS_PER_STEP); word < end; word++) {
    const bits = wins[word]!;
    if (bits === 0) continue;
    const index = low[word & 1023]! + high[word >> 10]!;
    for (let marks = 0; marks <= SPOTS_IN_WORD; marks++) {
      counts[index + marks]! += bitCount(bits & bitsByMarks[marks]!);
    }
  }
}

function bitsWhere(isSet: (marks: number) => boolean): number {
  return union(times(32, (marks) => Number(isSet(marks)) << marks));
}
