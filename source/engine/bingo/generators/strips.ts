import type { Below } from './stream';

// Printed tickets depend on every line, so this is frozen like the rest of its folder.

const TICKETS = 6;
/** The numbers of each column that are left to share out, once every ticket has one. */
const SPARE = [3, 4, 4, 4, 4, 4, 4, 4, 5];
const SPARE_ON_TICKET = 6;
const POWERS = [1, 7, 49, 343, 2401, 16807, 117649];

const splits = new Map<number, number[][]>();
const completions = new Map<number, number>();

/** Six tickets that hold 1 to 90 once. Each is its 15 numbers, row by row. */
export function dealStrip(below: Below): number[][] {
  const tickets = Array.from({ length: TICKETS }, (): number[][] => []);
  let room = tickets.map(() => SPARE_ON_TICKET);
  SPARE.forEach((spare, column) => {
    const split = drawSplit(column, room, below);
    const unplaced = Array.from(
      { length: TICKETS + spare },
      (_, index) => Math.max(1, column * 10) + index,
    );
    tickets.forEach((columns, ticket) => {
      const numbers = Array.from(
        { length: 1 + split[ticket]! },
        () => unplaced.splice(below(unplaced.length), 1)[0]!,
      );
      columns.push(numbers.sort((a, b) => a - b));
    });
    room = room.map((left, ticket) => left - split[ticket]!);
  });
  return tickets.map((columns) => intoRows(columns, below));
}

/**
 * Draws how a column is split among the tickets, in proportion to the ways of finishing the strip,
 * so that it never meets a dead end.
 */
function drawSplit(column: number, room: readonly number[], below: Below): number[] {
  const choices = splitsOf(SPARE[column]!);
  let target = ((below(2 ** 30) + 0.5) / 2 ** 30) * waysToFinish(column, room);
  return choices.find((split) => (target -= waysAfter(column, room, split)) < 0)!;
}

function waysToFinish(column: number, room: readonly number[]): number {
  if (column === SPARE.length) return 1;
  return splitsOf(SPARE[column]!).reduce((ways, split) => ways + waysAfter(column, room, split), 0);
}

/** The tickets' order makes no difference, and the room that is left tells the column. */
function waysAfter(column: number, room: readonly number[], split: readonly number[]): number {
  let key = 0;
  for (let ticket = 0; ticket < TICKETS; ticket++) {
    if (room[ticket]! < split[ticket]!) return 0;
    key += POWERS[room[ticket]! - split[ticket]!]!;
  }
  if (!completions.has(key)) {
    completions.set(
      key,
      waysToFinish(
        column + 1,
        room.map((left, ticket) => left - split[ticket]!),
      ),
    );
  }
  return completions.get(key)!;
}

/** Every way to share some numbers out, with at most two for a ticket. */
function splitsOf(spare: number): number[][] {
  if (!splits.has(spare)) {
    const all = Array.from({ length: 3 ** TICKETS }, (_, digits) =>
      Array.from({ length: TICKETS }, (_, ticket) => Math.floor(digits / 3 ** ticket) % 3),
    );
    splits.set(
      spare,
      all.filter((split) => split.reduce((a, b) => a + b) === spare),
    );
  }
  return splits.get(spare)!;
}

/** Tries rows at random until each has five, which keeps every layout as likely as any other. */
function intoRows(columns: readonly number[][], below: Below): number[] {
  for (;;) {
    const rows: number[][] = [[], [], []];
    for (const numbers of columns) {
      const odd = numbers.length === 3 ? -1 : below(3);
      rows
        .filter((_, row) => (row === odd) === (numbers.length === 1))
        .forEach((row, index) => row.push(numbers[index]!));
    }
    if (rows.every(({ length }) => length === 5)) return rows.flat();
  }
}
