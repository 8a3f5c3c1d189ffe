import { compact, difference, isNotNil, range } from 'es-toolkit';
import { columnsOf, type ListTable } from '../../state/lists/list-table';
import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { describeColumns, headingAskedFor } from '../reading/headings';
import { TOP_ROWS } from './headings';

/** Each is a heading, or a number from 1. */
export type ColumnChoice = { wordColumn?: string; clueColumn?: string };

const NUMBERS = /^\s*\d+(?:[, ]+\d+)*\s*$/;

/** The table with the columns that the command line names in place of those that were guessed. */
export function withChosenColumns(
  guessed: ListTable,
  { wordColumn, clueColumn }: ColumnChoice,
): ListTable {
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

/** To name a column by its heading also says which row has the headings. */
function withHeadingsNamed(table: ListTable, names: readonly string[]): ListTable {
  const name = names.find((each) => !NUMBERS.test(each));
  if (name === undefined || table.header !== undefined) return table;
  const header = table.rows
    .slice(0, TOP_ROWS)
    .findIndex((row) => headingAskedFor(name, row) !== -1);
  return header === -1
    ? table
    : { ...table, header, leftOut: new Set([...table.leftOut, ...range(header)]) };
}

function columnsNamed(table: ListTable, name: string): number[] {
  const columns = NUMBERS.test(name)
    ? name.match(/\d+/g)!.map((number) => Number(number) - 1)
    : [headingAskedFor(name, table.rows[table.header ?? -1] ?? [])];
  return columns.every((column) => columnsOf(table).includes(column))
    ? columns
    : refuseWithColumns(table, `There is no column ${quoted(name)}.`);
}

function refuseWithColumns(table: ListTable, problem: string): never {
  const { rows, header, leftOut } = table;
  const row = rows[header ?? rows.findIndex((_, index) => !leftOut.has(index))] ?? [];
  const columns = describeColumns(columnsOf(table).map((column) => row[column] ?? ''));
  return refuse(
    `${problem} ${columns}\nChoose with --word-column and --clue-column, by number or heading. The second can be "none".`,
  );
}
