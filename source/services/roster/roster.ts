import Papa from 'papaparse';
import { splitLines, tidy } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { distinctNames, readName } from '../../text/names';
import { grouped } from '../../text/numbers';
import { findHeader, isListHeading, namesInTable, type Table } from './columns';

const DELIMITERS = ['\t', ';', ','];
const EXCEL_HINT = /^sep=.$/i;
const LIST_MARKER =
  /^(?:[-*+•·◦▪‣–—]\s+(?:\[[ x]\]\s+)?|[•◦▪‣]|\(?#?\d+\s*[.):](?!\d)\s*|#\d+\s+|\d+\s+[-–]\s+)(?=\S)/i;
/** Room for titles and headings above the most names that anything takes. */
const MOST_ROWS = LIMITS.cards + 50;

/** The names in a list, however it was saved. `column` is a heading or a number from 1. */
export function parseRoster(text: string, column?: string): string[] {
  const lines = splitLines(text).filter(
    (line) => /[^\s,;]/.test(line) && !EXCEL_HINT.test(line.trim()),
  );
  const names = checkCount(cellsWithNames(checkCount(lines), column))
    .map(tidy)
    .filter(Boolean);
  if (names.length === 0) {
    refuse('There are no names in it. Put one on each line, or under a heading called Name.');
  }
  return distinctNames(names.map(readName));
}

function checkCount(items: string[]): string[] {
  return items.length > MOST_ROWS
    ? refuse(`It has more than the limit of ${grouped(LIMITS.cards)} names.`)
    : items;
}

function cellsWithNames(lines: string[], column: string | undefined): string[] {
  const tables = DELIMITERS.map((delimiter) =>
    Papa.parse<string[]>(lines.join('\n'), { delimiter, newline: '\n' }),
  );
  const wide = tables.filter(
    ({ data }) => data.filter((row) => row.length > 1).length > data.length / 2,
  );
  const headed = tables.find(({ data }) => (data[findHeader(data) ?? -1]?.length ?? 0) > 1);
  const table = headed ?? wide[0];

  if (table && !headed && column === undefined) {
    if (lines.length === 1) return table.data[0]!;
    if (isSurnamesFirst(table.data, table.meta.delimiter)) return namesInList(lines);
  }
  if (!table && column === undefined) return namesInList(lines);
  if (table?.errors.some(({ code }) => code === 'MissingQuotes')) {
    refuse('A quotation mark is opened and never closed.');
  }
  return namesInTable(table?.data ?? lines.map((line) => [unquoted(line)]), column);
}

/** `Lind, Tom` on every line. A program that writes CSV puts no space after the comma. */
function isSurnamesFirst(table: Table, delimiter: string): boolean {
  return (
    delimiter === ',' &&
    table.every(
      ([first, second = ' x', ...rest]) =>
        rest.length === 0 && /\p{L}/u.test(first!) && /^ \p{L}[^@\d]*$/u.test(second),
    )
  );
}

function namesInList(lines: readonly string[]): string[] {
  const all = lines.map((line) => tidy(unquoted(line)));
  const heading = all.slice(0, 4).findLastIndex(isListHeading);
  const items = all.slice(heading + 1);
  if (items.length > 1 && items.every((item, index) => item.startsWith(`${index + 1} `))) {
    return items.map((item) => item.replace(/^\d+ /, ''));
  }
  const marked = items.filter((item) => LIST_MARKER.test(item));
  const firstMarked = items.indexOf(marked[0]!);
  const hasTitle = marked.length > firstMarked && firstMarked + marked.length === items.length;
  return (hasTitle ? marked : items).map((item) => item.replace(LIST_MARKER, ''));
}

function unquoted(line: string): string {
  const bare = line.replace(/[\s,;]{1,100}$/, '').trim();
  return /^"([^"]|"")*"$/.test(bare.slice(0, 1000))
    ? bare.slice(1, -1).replaceAll('""', '"')
    : bare;
}
