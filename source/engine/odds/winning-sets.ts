import { times } from 'es-toolkit/compat';
import { bitCount, FREE_SPOT, hasSpot, type Mask, SIDE } from '../bingo/masks';

/** The numbered spots of each column. */
export const COLUMN_SPOTS = times(SIDE, (column) =>
  times(SIDE, (row) => row * SIDE + column).filter((spot) => spot !== FREE_SPOT),
);

/** A column has from 0 to 5 marks. */
export const MARK_COUNTS = 6;

const SPOT_OF_BIT = COLUMN_SPOTS.flat();
const WORDS = 2 ** (24 - 5);
const WORDS_PER_STEP = 2 ** 15;

/**
 * Counts the winners among all 2²⁴ ways to mark a card. They are held one to a bit: column B's
 * marks choose the bit of a 32-bit word, and the other columns' marks choose the word.
 */
export function* countWinningSets(masks: readonly Mask[]): Generator<void, Float64Array> {
  const wins = new Int32Array(WORDS);
  for (const mask of masks) {
    const set = SPOT_OF_BIT.reduce(
      (bits, spot, bit) => bits | (Number(hasSpot(mask, spot)) << bit),
      0,
    );
    wins[set >>> 5]! |= bitsWhere((marks) => (marks & set & 31) === (set & 31));
  }
  for (let spotBit = 1; spotBit < WORDS; spotBit *= 2) {
    spreadToSupersets(wins, spotBit);
    yield;
  }
  const counts = new Float64Array(MARK_COUNTS ** SIDE);
  for (let start = 0; start < WORDS; start += WORDS_PER_STEP) {
    tally(wins, start, counts);
    yield;
  }
  return counts;
}

/** Applies the rule that one more mark never spoils a win. */
function spreadToSupersets(wins: Int32Array, spotBit: number): void {
  for (let word = spotBit; word < WORDS; word = (word + 1) | spotBit) {
    wins[word]! |= wins[word ^ spotBit]!;
  }
}

function tally(wins: Int32Array, start: number, counts: Float64Array): void {
  const bitsByMarks = Int32Array.from(
    times(MARK_COUNTS, (count) => bitsWhere((marks) => bitCount(marks) === count)),
  );
  for (let word = start; word < start + WORDS_PER_STEP; word++) {
    const bits = wins[word]!;
    if (bits === 0) continue;
    const marksIn = bitCount(word & 31) + 6 * bitCount((word >> 5) & 15);
    const marksGo = bitCount((word >> 9) & 31) + 6 * bitCount(word >> 14);
    const index = 6 * marksIn + 216 * marksGo;
    for (let marks = 0; marks < MARK_COUNTS; marks++) {
      counts[index + marks]! += bitCount(bits & bitsByMarks[marks]!);
    }
  }
}

function bitsWhere(isSet: (marks: number) => boolean): number {
  return times(32, (marks) => Number(isSet(marks)) << marks).reduce((word, bit) => word | bit);
}
