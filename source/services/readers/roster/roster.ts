import { difference, intersection, partition, takeWhile, zip } from 'es-toolkit';
import {
  adviceOnWrapping,
  type ListRows,
  namesInRows,
  NO_NAMES,
  type Reading,
} from '../../../state/lists/list-rows';
import { tidy } from '../../../text/clean';
import { refuse, within } from '../../../text/input-error';
import { areNumbers, columnsAskedFor, describeColumns } from '../headings';
import { readListFile } from '../list-file';
import { entriesInList } from '../marked-list';
import { withoutMarkup } from '../markup';
import {
  checkRowCount,
  DELIMITERS,
  filledCells,
  isBlankLine,
  isWide,
  linesOf,
  markdownTable,
  MOST_COLUMNS,
  type ReadRow,
  readUnwrapped,
  type Row,
  splitAt,
  type Table,
  tableOfRows,
  unquoted,
} from '../table';
import { nameOfFile } from '../text-file';
import { countLeftOut, leftOut, noteOn } from '../vocabulary';
import { blockUnder, findHeader, guessHeader } from './blocks';
import { nameColumns } from './columns';
import { isListHeading } from './headings';
import { oddRows } from './odd-rows';
import { recipientsIn } from './recipients';
import { peopleIn } from './same-person';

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
  const table = await rosterRowsOfFile(path, options);
  return within(nameOfFile(path), () => namesAsGuessed(table));
}

/** The names in a table that nobody has put right. It is refused if no column was guessed. */
export function namesAsGuessed(table: ListRows): Reading<string> {
  if (table.columns.length === 0) {
    const first = table.header ?? table.rows.findIndex((_, row) => !table.leftOut.has(row));
    refuse(
      `Which column has the names? ${describeColumns(table.rows[first] ?? [])}\nChoose one with --column, by its number or its heading, or join several: --column 2,1.${adviceOnWrapping(table)}`,
    );
  }
  const { items, notes } = namesInRows(table);
  return { items, notes: [...table.notes, ...notes] };
}

export function rosterRowsOfFile(
  path: string,
  { column, encoding }: RosterOptions = {},
): Promise<ListRows> {
  const reader = {
    fromText: (text: string) => rosterRowsOfText(text, column),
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
export function rosterRowsOfText(text: string, column?: string): ListRows {
  return unlessEmpty(
    readUnwrapped(linesOf(text), (lines) => tableOfLines(lines.map(withoutMarkup), column)),
  );
}

/** A table with no rows leaves nothing to choose from. */
function unlessEmpty(table: ListRows): ListRows {
  return table.rows.length > 0 ? table : refuse(NO_NAMES);
}

function tableOfLines(lines: string[], column: string | undefined): ListRows {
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
function tableOfSheet(rows: Table, column: string | undefined): ListRows {
  checkRowCount(rows.filter((row) => filledCells(row) > 0).length);
  return column === undefined && rows.every((row) => filledCells(row) <= 1)
    ? tableOfList(rows.map((row) => row.join('')))
    : tableOfCells(rows, column);
}

function tableOfList(lines: readonly string[]): ListRows {
  const { items, rows, notes } = entriesInList(lines, isListHeading);
  const doubtful = items.filter((name) => name.split(',').length > 2);
  const top = takeWhile(rows, ({ isEntry }) => !isEntry);
  const header = top.findLastIndex(({ text }, index) => isListHeading(text, index));
  return tableOfRows(
    rows.map(({ text, isEntry }, index) => ({
      cells: [text],
      isEntry,
      isHeader: index === header,
    })),
    [...notes, ...noteOn('Each is one name, though it has commas in it', doubtful)],
  );
}

function tableOfCells(rows: Table, column: string | undefined): ListRows {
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
    column === undefined || areNumbers(column)
      ? -1
      : table.findIndex((row) => !columnsAskedFor(column, row).includes(-1));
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

/** The names on a line that is not a row of cells: `1. Ada 2. Tom`, `@Ada @Tom`, or with East Asian commas. */
function namesRunTogether(line: string): string[] {
  const text = tidy(line);
  const names = /^@.+ @/.test(text)
    ? text.split(/(?:^| )@~?/).slice(1)
    : text.split(/^1[.)]/.test(text) ? / (?=\d{1,3}[.)] ?\p{L})/u : /[、，；]/);
  checkRowCount(names.length);
  return names;
}

/** The names in a row such as `Ada, Tom, and Mei`. */
function namesInRow(row: Row): string[] {
  checkRowCount(filledCells(row));
  return [...row.slice(0, -1), row.at(-1)!.replace(/^ (?:and|&) /, '')];
}
