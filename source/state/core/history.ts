/**
 * A game as plain facts: how it was set up, the moves made, and how many of them are in force.
 * Undo, redo, resuming and watching again are all the cursor.
 */
export type History<Kind extends string, Setup, Move> = {
  kind: Kind;
  setup: Setup;
  moves: readonly Move[];
  cursor: number;
};

type AnyHistory = History<string, unknown, unknown>;

export function movesMade<Move>(record: History<string, unknown, Move>): readonly Move[] {
  return record.moves.slice(0, record.cursor);
}

export function lastMove<Move>(record: History<string, unknown, Move>): Move | undefined {
  return record.moves[record.cursor - 1];
}

export function withMove<R extends AnyHistory>(record: R, ...moves: R['moves'][number][]): R {
  return {
    ...record,
    moves: record.moves.toSpliced(record.cursor, Infinity, ...moves),
    cursor: record.cursor + moves.length,
  };
}

export function withoutUndone<R extends AnyHistory>(record: R): R {
  return { ...record, moves: movesMade(record) };
}

export type Direction = 'undo' | 'redo' | 'skip-to-end';
/** What the screen of every game takes. */
export type Travel = { type: 'travel'; direction: Direction };

/** What the screen of every game that can play by itself takes. */
export type GameAction = Travel | { type: 'autoplay' };
