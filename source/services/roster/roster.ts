import { partition } from 'es-toolkit';
import { type ListTable, plainTable, type Reading } from '../../state/lists/list-table';
import { tidy } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { describeNamesakes, distinctNames, readName } from '../../text/names';
import { counted } from '../../text/numbers';
import { leftOut, readListFile } from '../reading/list-file';
import { entriesInList } from '../reading/marked-list';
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
import { blockUnder, findHeader, guessHeader } from './blocks';
import { headingAskedFor, nameColumns } from './columns';
import { isListHeading } from './headings';
import { oddRows } from './odd-rows';
import { namesInRow, namesRunTogether } from './one-line';
import { recipientsIn } from './recipients';
import { peopleIn } from './same-person';

type RosterOptions = {
  /** A heading, or a number from 1. */
  column?: string;
  encoding?: string;
};

export function readRosterFile(
  path: string,
  { column, encoding }: RosterOptions,
): Promise<Reading<string>> {
  const reader = {
    fromText: (text: string) => parseRoster(text, column),
    fromTable: (rows: Table) => asRoster(namesInSheet(rows, column)),
    isHeaded: (rows: Table) =>
      rows.slice((findHeader(rows) ?? Infinity) + 1).some((row) => filledCells(row) > 0),
  };
  return readListFile(path, reader, encoding);
}

/** The names in a list, however it was saved. */
export function parseRoster(text: string, column?: string): Reading<string> {
  return asRoster(namesInLines(linesOf(text), column));
}

function asRoster({ items, notes }: Reading<string>): Reading<string> {
  checkRowCount(items.length);
  const names = items.map(tidy).filter(Boolean).map(readName);
  if (names.length === 0) {
    refuse('There are no names in it. Put one on each line, or under a heading called Name.');
  }
  return { items: distinctNames(names), notes: [...notes, ...describeNamesakes(names)] };
}

function namesInLines(lines: string[], column: string | undefined): Reading<string> {
  const markdown = markdownTable(lines);
  if (markdown) {
    const { items, notes } = namesInTable(markdown.rows, column, markdown.hasHeadings ? 0 : -1);
    return { items, notes: [...leftOut(markdown.prose, 'as not part of the list'), ...notes] };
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
    if (filled.length === 1) return { items: namesInRow(filled[0]!), notes: [] };
    const [only, ...more] = lines.filter((line) => !isBlankLine(line));
    if (only && more.length === 0) return entriesInList(namesRunTogether(only), isListHeading);
    if (!table || (table.delimiter === ',' && isSurnamesFirst(filled))) {
      return entriesInList(lines, isListHeading);
    }
  }
  if (table?.hasOpenQuote) refuse('A quotation mark is opened and never closed.');
  return namesInTable(table?.rows ?? lines.map((line) => [unquoted(line)]), column);
}

/** A sheet with one column in use is a plain list. */
function namesInSheet(rows: Table, column: string | undefined): Reading<string> {
  checkRowCount(rows.length);
  return column === undefined && rows.every((row) => filledCells(row) <= 1)
    ? entriesInList(
        rows.map((row) => row.join('')),
        isListHeading,
      )
    : namesInTable(rows, column);
}

const narrowed = (rows: Table): Table => rows.map((row) => row.slice(0, MOST_COLUMNS));

function namesInTable(wide: Table, column: string | undefined, ruled = -1): Reading<string> {
  const table = narrowed(wide);
  const asked =
    column === undefined || !/\D/.test(column)
      ? -1
      : table.findIndex((row) => headingAskedFor(column, row) !== -1);
  const header =
    asked === -1 ? (findHeader(table) ?? (ruled === -1 ? guessHeader(table) : ruled)) : asked;
  const block = blockUnder(table, header);
  const columns = nameColumns(block, column);
  const nameOf = (row: Row): string => tidy(columns.map((index) => row[index] ?? '').join(' '));

  const [named, nameless] = partition(block.rows, (row) => nameOf(row) !== '');
  const odd = oddRows(named, columns, nameOf);
  const { items, notes } = peopleIn(
    { ...block, rows: named.filter((row) => !odd.has(row)) },
    nameOf,
  );
  return {
    items,
    notes: [
      ...leftOut(block.outside, 'as not part of the list'),
      ...leftOut([...odd].map(nameOf), 'as not people'),
      ...(nameless.length > 0
        ? [`Left out: ${counted(nameless.length, 'row')} with no name.`]
        : []),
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

export function rosterTableOfText(text: string): ListTable {
  const { items, notes } = parseRoster(text);
  return plainTable(
    items.map((name) => [name]),
    notes,
  );
}

export async function rosterTableOfFile(path: string): Promise<ListTable> {
  const { items, notes } = await readRosterFile(path, {});
  return plainTable(
    items.map((name) => [name]),
    notes,
  );
}
