import { refuse } from '../../text/input-error';
import { describeNamesakes, distinctNames, readName } from '../../text/names';
import { cellIn, type ListTable, type Reading, tickedRows } from './list-table';

export const NO_NAMES =
  'There are no names in it. Put one on each line, or under a heading called Name.';

/** The names that a table gives, as it is ticked now. The notes do not repeat the table's own. */
export function namesInTable(table: ListTable): Reading<string> {
  const names = tickedRows(table).map((row) =>
    readName(table.columns.map((column) => cellIn(row, column)).join(' ')),
  );
  if (names.length === 0) refuse(NO_NAMES);
  return { items: distinctNames(names), notes: describeNamesakes(names) };
}
