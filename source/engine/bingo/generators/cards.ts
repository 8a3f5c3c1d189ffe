// Version 1 of the card generator. Printed cards depend on every line, so it is frozen and uses
// nothing from outside this folder. A different generator needs a new version in the pack code.

/** How many sets of numbers each column can hold: 5 from 15, or 4 from 15 around the free spot. */
const COLUMN_SETS = [3003, 3003, 1365, 3003, 3003];
const MIXING_ROUNDS = 4;

/**
 * Makes a card. The number and the game are written as five digits, one for each column's set of
 * numbers, and mixed by steps that can each be undone. So no two cards in a pack share a set.
 */
export function packCard(key: number, number: number, game: number): number[] {
  const ranks = [number % 3003, Math.floor(number / 3003), 0, game, 0];
  for (let round = 0; round < MIXING_ROUNDS; round++) {
    COLUMN_SETS.forEach((sets, column) => {
      const others = ranks.filter((_, other) => other !== column);
      ranks[column] = (ranks[column]! + hash(key, round, column, ...others)) % sets;
    });
  }

  const numbers = new Array<number>(25).fill(0);
  ranks.forEach((rank, column) => {
    const rows = column === 2 ? [0, 1, 3, 4] : [0, 1, 2, 3, 4];
    const unplaced = subsetAt(rank, rows.length);
    for (const row of rows) {
      const pick = hash(key, number, game, column, row) % unplaced.length;
      numbers[row * 5 + column] = column * 15 + unplaced.splice(pick, 1)[0]!;
    }
  });
  return numbers;
}

/**
 * Looks a set up by its place in dictionary order.
 */
function subsetAt(rank: number, size: number): number[] {
  const subset: number[] = [];
  for (let number = 1; subset.length < size; number++) {
    let setsWithNumber = 1;
    for (let taken = 1; taken < size - subset.length; taken++) {
      setsWithNumber = (setsWithNumber * (16 - number - taken)) / taken;
    }
    if (rank < setsWithNumber) subset.push(number);
    else rank -= setsWithNumber;
  }
  return subset;
}

/**
 * Scrambles numbers together, with the constants of MurmurHash3's finaliser.
 */
export function hash(...values: number[]): number {
  let state = 0;
  for (const value of values) {
    state = (state + 0x9e3779b9) ^ value;
    state = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    state = Math.imul(state ^ (state >>> 13), 0xc2b2ae35);
    state ^= state >>> 16;
  }
  return state >>> 0;
}
