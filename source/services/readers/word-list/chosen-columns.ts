import { compact, difference, isNotNil, range } from 'es-toolkit';
import { adviceOnWrapping, columnsOf, type ListRows } from '../../../state/lists/list-rows';
import { quoted } from '../../../text/clean';
import { refuse } from '../../../text/input-error';
import { areNumbers, columnsAskedFor, describeColumns } from '../headings';
import { TOP_ROWS } from './headings';

/** The columns that flags have chosen, each by its heading or by a number from 1. */
export type ColumnChoice = { wordColumn?: string; clueColumn?: string };

/** The table with the columns that the command line names in place of those that were guessed. */
export function withChosenColumns(
  guessed: ListRows,
  { wordColumn, clueColumn }: ColumnChoice,
): ListRows {
  const isUncalled = clueColumn?.toLowerCase() === 'none';
  const table = withHeadingsNamed(guessed, compact([wordColumn, !isUncalled && clueColumn]));
  const words = wordColumn === undefined ? undefined : columnsNamed(table, wordColumn);
  const [clue] = clueColumn === undefined || isUncalled ? [] : columnsNamed(table, clueColumn);
  // When one takes the other's column, they change places.
  const columns =
    words ??
    table.columns.map((column) => (column === clue ? table.clueColumn : column)).filter(isNotNil);
  if (columns.length === 0) refuseWithColumns(table, 'Which column goes on the cards?');
  const isClueTaken = columns.some((column) => column === table.clueColumn);
  const called = clue ?? (isClueTaken ? difference(table.columns, columns)[0] : table.clueColumn);
  return { ...table, columns, clueColumn: isUncalled ? undefined : called };
}

/** Finds the row of headings, since naming a column by its heading also says which row that is. */
function withHeadingsNamed(table: ListRows, names: readonly string[]): ListRows {
  const name = names.find((each) => !areNumbers(each));
  if (name === undefined || table.header !== undefined) return table;
  const header = table.rows
    .slice(0, TOP_ROWS)
    .findIndex((row) => !columnsAskedFor(name, row).includes(-1));
  return header === -1
    ? table
    : { ...table, header, leftOut: new Set([...table.leftOut, ...range(header)]) };
}

function columnsNamed(table: ListRows, name: string): number[] {
  const columns = columnsAskedFor(name, table.rows[table.header ?? -1] ?? []);
  return columns.every((column) => columnsOf(table).includes(column))
    ? columns
    : refuseWithColumns(table, `There is no column ${quoted(name)}.`);
}

function refuseWithColumns(table: ListRows, problem: string): never {
  const { rows, header, leftOut } = table;
  const row = rows[header ?? rows.findIndex((_, index) => !leftOut.has(index))] ?? [];
  const columns = describeColumns(columnsOf(table).map((column) => row[column] ?? ''));
  return refuse(
    `${problem} ${columns}\nChoose with --word-column and --clue-column, by number or heading. The second can be "none".${adviceOnWrapping(table)}`,
  );
}
