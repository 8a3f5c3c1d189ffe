import type { ListTable } from '../../state/lists/list-table';
import { tidy } from '../../text/clean';
import type { Row } from '../reading/table';

/** A row as it was read, and the reader's guess at what it is. */
export type ReadRow = { cells: Row; isEntry: boolean; isHeader?: boolean };

/** The table of those rows that are not blank. */
export function tableOfRows(
  read: readonly ReadRow[],
  notes: readonly string[],
  columns: readonly number[] = [0],
): ListTable {
  const filled = read.filter(({ cells }) => cells.some((cell) => tidy(cell) !== ''));
  const header = filled.findIndex(({ isHeader }) => isHeader);
  return {
    rows: filled.map(({ cells }) => cells),
    header: header === -1 ? undefined : header,
    columns,
    leftOut: new Set([...filled.keys()].filter((row) => !filled[row]!.isEntry && row !== header)),
    notes,
  };
}
