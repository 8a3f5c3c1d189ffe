import { range } from 'es-toolkit';
import { quoted, tidy } from '../../text/clean';

/** What was read, and whatever was assumed, left out or merged on the way. */
export type Reading<T> = { items: T[]; notes: string[] };

/** A file or a paste as it was read, with a guess at which cells are the list. The host can change the guess. */
export type ListTable = {
  /** Every row that is not blank, as plain text. */
  rows: readonly (readonly string[])[];
  /** Which row has the headings. */
  header: number | undefined;
  /** The parts of a name, in the order in which they are said, or the columns of words. None, if it is unclear. */
  columns: readonly number[];
  clueColumn?: number;
  /** The rows that are not ticked. */
  leftOut: ReadonlySet<number>;
  notes: readonly string[];
};

export function columnsOf({ rows }: ListTable): number[] {
  return range(rows.reduce((most, { length }) => Math.max(most, length), 0));
}

export const cellIn = (row: readonly string[], column = -1): string => tidy(row[column] ?? '');

/** Whether a row goes into the list. One with nothing in the columns that are in use cannot. */
export function isTicked({ rows, header, columns, leftOut }: ListTable, index: number): boolean {
  return (
    index !== header &&
    !leftOut.has(index) &&
    columns.some((column) => cellIn(rows[index]!, column))
  );
}

export function tickedRows(table: ListTable): ListTable['rows'] {
  return table.rows.filter((_, index) => isTicked(table, index));
}

/** `"Title"`, or `column 2` where there is no heading. */
export function nameOfColumn({ rows, header = -1 }: ListTable, column: number): string {
  const heading = cellIn(rows[header] ?? [], column);
  return heading ? quoted(heading) : `column ${column + 1}`;
}

/** A table of these rows with nothing left out, whose first column is the list. */
export function plainTable(rows: ListTable['rows'], notes: readonly string[] = []): ListTable {
  return { rows, header: undefined, columns: [0], leftOut: new Set(), notes };
}
