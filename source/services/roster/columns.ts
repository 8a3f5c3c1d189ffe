import { quoted, tidy } from '../../text/clean';
import { InputError, refuse } from '../../text/input-error';
import { times } from '../../text/numbers';

export type Table = readonly (readonly string[])[];

const FULL_NAME = /^(what(['’]s| is) )?(your )?(full ?)?(names?|nom|nombre|naam|nome)$/;
const FIRST_NAME =
  /^((first|given|fore|christian) ?names?|first|vorname|prénom|voornaam)$|\b(first|given) name\b/;
const LAST_NAME =
  /^((last|family|sur|second) ?names?|last|nachname|apellidos?|achternaam)$|\b((last|family) name|surname)\b/;
const PERSON =
  /^(player|student|pupil|team|participant|entrant|guest|member|attendee|competitor|child)s?( names?)?$/;
const MENTIONS_NAME = /\bname\b/;

const HEADER_SEARCH_ROWS = 30;
const MOST_COLUMNS = 200;
const COLUMNS_LISTED = 12;

/** The names could be in more than one column, and the user has to say which. */
export class AmbiguousColumns extends InputError {}

function normalised(heading: string): string {
  return tidy(heading.slice(0, 200))
    .toLowerCase()
    .replace(/[_-]/g, ' ')
    .replace(/[:*?]|\(s\)/g, '')
    .trim();
}

function isNameHeading(cell: string): boolean {
  return [FULL_NAME, FIRST_NAME, PERSON].some((heading) => heading.test(normalised(cell)));
}

/** In a plain list, a word such as "Guest" below the first line is more likely somebody's name. */
export function isListHeading(line: string, index: number): boolean {
  return isNameHeading(line) && (index === 0 || /(name|s|:)$/i.test(line));
}

const filledCells = (row: readonly string[]): number =>
  row.filter((cell) => cell.trim() !== '').length;

/** The row of headings, below any titles. A title fills one cell, and may well mention names. */
export function findHeader(table: Table): number | undefined {
  const rows = table.slice(0, HEADER_SEARCH_ROWS).map((row) => row.slice(0, MOST_COLUMNS));
  const isAboveRowsLikeIt = (index: number): boolean => (rows[index + 1]?.length ?? Infinity) > 1;
  const tests = [
    (row: readonly string[], index: number) =>
      filledCells(row) > 1 &&
      row.some(
        (cell) =>
          FULL_NAME.test(normalised(cell)) || (isNameHeading(cell) && isAboveRowsLikeIt(index)),
      ),
    (row: readonly string[], index: number) =>
      filledCells(row) > 1 &&
      row.some((cell) => MENTIONS_NAME.test(normalised(cell))) &&
      index + 1 < rows.length &&
      isAboveRowsLikeIt(index),
    (row: readonly string[]) =>
      row.some(isNameHeading) && row.every((cell) => cell.trim() === '' || isNameHeading(cell)),
  ];
  return tests.map((test) => rows.findIndex(test)).find((index) => index !== -1);
}

export function namesInTable(table: Table, column: string | undefined): string[] {
  const titled =
    column === undefined
      ? -1
      : table.findIndex((row) =>
          row.some((cell) => normalised(cell) === normalised(column) && /\D/.test(cell)),
        );
  const header = titled === -1 ? (findHeader(table) ?? guessHeader(table)) : titled;
  const headings = table[header ?? -1]?.slice(0, MOST_COLUMNS) ?? [];
  const rows = table.slice(header === undefined ? 0 : header + 1);
  const chosen =
    column === undefined
      ? (columnsByHeading(headings) ?? columnByContent(rows))
      : columnAskedFor(column, headings, table);
  if (!chosen) {
    throw new AmbiguousColumns(
      `Which column has the names? ${describeColumns(header === undefined ? rows[0]! : headings)}`,
    );
  }
  return rows.map((row) => chosen.map((index) => row[index] ?? '').join(' '));
}

function columnsByHeading(headings: readonly string[]): number[] | undefined {
  const matching = (pattern: RegExp): number[] =>
    [...headings.keys()].filter((index) => pattern.test(normalised(headings[index]!)));
  const [full, first, last] = [matching(FULL_NAME), matching(FIRST_NAME), matching(LAST_NAME)];
  // Beside only one of the two parts, "Name" is the other.
  const parts = [first.length > 0 ? first : full, last.length > 0 ? last : full];
  const hasBothParts = parts.every(({ length }) => length === 1) && parts[0] !== parts[1];
  if (
    hasBothParts &&
    (full.length === 0 || (first.length + last.length === 1 && !/full/i.test(headings[full[0]!]!)))
  ) {
    return parts.flat();
  }
  const candidates = [full, matching(MENTIONS_NAME), first, matching(PERSON)].find(
    ({ length }) => length > 0,
  );
  if (candidates && candidates.length > 1) {
    throw new AmbiguousColumns(`Which column has the names? ${describeColumns(headings)}`);
  }
  return candidates;
}

const isWordy = (cell: string): boolean => /\p{L}/u.test(cell) && !/@|^\W*\d/.test(cell);

function wordyColumns(rows: Table): number[] {
  const width = Math.min(
    MOST_COLUMNS,
    rows.reduce((most, row) => Math.max(most, row.length), 0),
  );
  return times(width, (index) => index).filter(
    (index) => rows.filter((row) => isWordy(row[index] ?? '')).length > rows.length / 2,
  );
}

function columnByContent(rows: Table): number[] | undefined {
  const columns = wordyColumns(rows);
  return columns.length === 1 ? columns : undefined;
}

/** Headings in other words show by standing over a column of numbers, dates or addresses. */
function guessHeader(table: Table): number | undefined {
  const top = table.findIndex((row) => filledCells(row) > 1);
  const below = table.slice(top + 1);
  const isOverData = (cell: string, index: number): boolean =>
    isWordy(cell) &&
    below.some((row) => row[index]?.trim()) &&
    !below.some((row) => isWordy(row[index] ?? ''));
  return table[top]?.slice(0, MOST_COLUMNS).some(isOverData) ? top : undefined;
}

function columnAskedFor(column: string, headings: readonly string[], table: Table): number[] {
  const widest = table.reduce((most, row) => (row.length > most.length ? row : most), headings);
  const index = /^\s*\d+\s*$/.test(column)
    ? Number(column) - 1
    : headings.findIndex((heading) => normalised(heading) === normalised(column));
  return index >= 0 && index < widest.length
    ? [index]
    : refuse(`There is no column ${quoted(column)}. ${describeColumns(widest)}`);
}

function describeColumns(cells: readonly string[]): string {
  const listed = cells
    .slice(0, COLUMNS_LISTED)
    .map((cell, index) => `${index + 1} ${quoted(cell.trim())}`);
  return `The columns are ${listed.join(', ')}${cells.length > COLUMNS_LISTED ? ' and more' : ''}.`;
}
