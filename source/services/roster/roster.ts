import { difference, intersection, partition, takeWhile, zip } from 'es-toolkit';
import type { ListTable, Reading } from '../../state/lists/list-table';
import { namesInTable, NO_NAMES } from '../../state/lists/names-in-table';
import { tidy } from '../../text/clean';
import { refuse, within } from '../../text/input-error';
import { describeColumns, headingAskedFor } from '../reading/headings';
import { readListFile } from '../reading/list-file';
import { entriesInList } from '../reading/marked-list';
import { withoutMarkup } from '../reading/markup';
import { countLeftOut, leftOut } from '../reading/notes';
import {
  checkRowCount,
  DELIMITERS,
  filledCells,
  isBlankLine,
  isWide,
  linesOf,
  markdownTable,
  MOST_COLUMNS,
  type Row,
  splitAt,
  type Table,
  unquoted,
} from '../reading/table';
import { nameOfFile } from '../reading/text-file';
import { blockUnder, findHeader, guessHeader } from './blocks';
import { nameColumns } from './columns';
import { isListHeading } from './headings';
import { oddRows } from './odd-rows';
import { namesInRow, namesRunTogether } from './one-line';
import { recipientsIn } from './recipients';
import { peopleIn } from './same-person';
import { type ReadRow, tableOfRows } from './table-of-rows';

type RosterOptions = {
  /** A heading, or a number from 1. */
  column?: string;
  encoding?: string;
};

/** The names in a file, for the command line, where nobody is shown the table. */
export async function readRosterFile(
  path: string,
  options: RosterOptions,
): Promise<Reading<string>> {
  const table = await rosterTableOfFile(path, options);
  return within(nameOfFile(path), () => namesAsGuessed(table));
}

/** The names in a table that nobody has put right. It is refused if no column was guessed. */
export function namesAsGuessed(table: ListTable): Reading<string> {
  if (table.columns.length === 0) {
    const first = table.header ?? table.rows.findIndex((_, row) => !table.leftOut.has(row));
    refuse(
      `Which column has the names? ${describeColumns(table.rows[first] ?? [])}\nChoose one with --column, by its number or its heading.`,
    );
  }
  const { items, notes } = namesInTable(table);
  return { items, notes: [...table.notes, ...notes] };
}

export function rosterTableOfFile(
  path: string,
  { column, encoding }: RosterOptions = {},
): Promise<ListTable> {
  const reader = {
    fromText: (text: string) => rosterTableOfText(text, column),
    fromTable: (rows: Table) =>
      unlessEmpty(
        tableOfSheet(
          rows.map((row) => row.map(withoutMarkup)),
          column,
        ),
      ),
    isHeaded: (rows: Table) =>
      rows.slice((findHeader(rows) ?? Infinity) + 1).some((row) => filledCells(row) > 0),
  };
  return readListFile(path, reader, encoding);
}

/** A list as it was read, with a guess at which cells are the names. */
export function rosterTableOfText(text: string, column?: string): ListTable {
  return unlessEmpty(tableOfLines(linesOf(text).map(withoutMarkup), column));
}

/** A table with no rows leaves nothing to choose from. */
function unlessEmpty(table: ListTable): ListTable {
  return table.rows.length > 0 ? table : refuse(NO_NAMES);
}

function tableOfLines(lines: string[], column: string | undefined): ListTable {
  const markdown = markdownTable(lines);
  if (markdown) {
    const { read, notes, columns } = readCells(
      markdown.rows,
      column,
      markdown.hasHeadings ? 0 : -1,
    );
    const top = lines.findIndex((line) => line.includes('|'));
    const above = intersection(markdown.prose, lines.slice(0, top));
    const asRow = (line: string): ReadRow => ({ cells: [line], isEntry: false });
    return tableOfRows(
      [...above.map(asRow), ...read, ...difference(markdown.prose, above).map(asRow)],
      [...leftOut(markdown.prose), ...notes],
      columns,
    );
  }
  const splits = DELIMITERS.filter((delimiter) =>
    lines.some((line) => line.includes(delimiter)),
  ).map((delimiter) => ({ delimiter, ...splitAt(delimiter, lines) }));
  const headed = splits.find(
    ({ rows }) => (rows[findHeader(narrowed(rows)) ?? -1]?.length ?? 0) > 1,
  );
  // A bar divides cells only under headings, since people put one in their names: "Ada | Design".
  const table = headed ?? splits.find(({ delimiter, rows }) => delimiter !== '|' && isWide(rows));
  const filled = table?.rows.filter((row) => filledCells(row) > 0) ?? [];

  if (!headed && column === undefined) {
    const recipients = recipientsIn(lines);
    if (recipients) return recipients;
    if (filled.length === 1) {
      return tableOfRows(
        namesInRow(filled[0]!).map((name) => ({ cells: [name], isEntry: true })),
        [],
      );
    }
    const [only, ...more] = lines.filter((line) => !isBlankLine(line));
    if (only && more.length === 0) return tableOfList(namesRunTogether(only));
    if (!table || (table.delimiter === ',' && isSurnamesFirst(filled))) return tableOfList(lines);
  }
  if (table?.hasOpenQuote) refuse('A quotation mark is opened and never closed.');
  return tableOfCells(table?.rows ?? lines.map((line) => [unquoted(line)]), column);
}

/** A sheet with one column in use is a plain list. */
function tableOfSheet(rows: Table, column: string | undefined): ListTable {
  checkRowCount(rows.filter((row) => filledCells(row) > 0).length);
  return column === undefined && rows.every((row) => filledCells(row) <= 1)
    ? tableOfList(rows.map((row) => row.join('')))
    : tableOfCells(rows, column);
}

function tableOfList(lines: readonly string[]): ListTable {
  const { rows, notes } = entriesInList(lines, isListHeading);
  const top = takeWhile(rows, ({ isEntry }) => !isEntry);
  const header = top.findLastIndex(({ text }, index) => isListHeading(text, index));
  return tableOfRows(
    rows.map(({ text, isEntry }, index) => ({
      cells: [text],
      isEntry,
      isHeader: index === header,
    })),
    notes,
  );
}

function tableOfCells(rows: Table, column: string | undefined): ListTable {
  const { read, notes, columns } = readCells(rows, column);
  return tableOfRows(read, notes, columns);
}

const narrowed = (rows: Table): Table => rows.map((row) => row.slice(0, MOST_COLUMNS));

/** Guesses a table's headings, its columns of names, and which of its rows are people. */
function readCells(
  wide: Table,
  column: string | undefined,
  knownHeader = -1,
): { read: ReadRow[]; notes: string[]; columns: number[] } {
  const table = narrowed(wide);
  const asked =
    column === undefined || !/\D/.test(column)
      ? -1
      : table.findIndex((row) => headingAskedFor(column, row) !== -1);
  const header =
    asked === -1
      ? (findHeader(table) ?? (knownHeader === -1 ? guessHeader(table) : knownHeader))
      : asked;
  const block = blockUnder(table, header);
  const columns = nameColumns(block, column);
  const nameOf = (row: Row): string => tidy(columns.map((index) => row[index] ?? '').join(' '));

  const [named, nameless] = partition(block.rows, (row) => nameOf(row) !== '');
  const odd = oddRows(named, columns, nameOf);
  const people = named.filter((row) => !odd.has(row));
  const { rows, notes } = peopleIn({ ...block, rows: people }, nameOf);
  const personIn = new Map(zip(people, rows));
  // A row with no name is not unticked, so that it counts if the host picks another column.
  const undecided = new Set(nameless);
  const withName = (row: Row, name: string): Row =>
    row.map((cell, index) =>
      index === Math.min(...columns) ? name : columns.includes(index) ? '' : cell,
    );
  return {
    columns,
    read: table.map((row, index) => {
      const person = personIn.get(row);
      return {
        cells: person && person.text !== nameOf(row) ? withName(row, person.text) : row,
        isEntry: person?.isEntry ?? undecided.has(row),
        isHeader: index === header,
      };
    }),
    notes: [
      ...leftOut(block.outside),
      ...leftOut([...odd].map(nameOf), 'as not people'),
      ...countLeftOut(columns.length > 0 ? nameless.length : 0, 'row', ' with no name'),
      ...notes,
    ],
  };
}

/** Whether every line is like `Lind, Tom`. A program that writes CSV puts no space after the comma. */
function isSurnamesFirst(table: Table): boolean {
  return table.every(
    ([first, second = ' x', ...rest]) =>
      rest.length === 0 && /\p{L}/u.test(first!) && /^ \p{L}[^@\d]*$/u.test(second),
  );
}
