import { isEqual, maxBy } from 'es-toolkit';
import { normalised } from '../headings';
import { filledCells, type Row, type Table } from '../table';
import { FULL_NAME, isAddress, isNameHeading, isWordy, MENTIONS_NAME, PERSON } from './headings';

/** The headings and rows of the table that has the people, and the lines around it. */
export type Block = { headings: Row; rows: Table; outside: string[] };

const HEADER_SEARCH_ROWS = 60;

const isBlank = (row: Row): boolean => filledCells(row) === 0;
const summaryOf = (row: Row): string => row.find((cell) => cell.trim() !== '') ?? '';

/** The row of headings, below any titles and any summary of the meeting. */
export function findHeader(table: Table): number | undefined {
  const rows = table.slice(0, HEADER_SEARCH_ROWS);
  const isOverRowsLikeIt = (index: number): boolean =>
    (rows.slice(index + 1).find((row) => !isBlank(row))?.length ?? Infinity) > 1;
  // "Name, Friday quiz" above a fuller table is a line of its summary.
  const isCaption = (row: Row, index: number): boolean =>
    filledCells(row) === 2 &&
    rows
      .slice(index + 1)
      .some(
        (later) =>
          filledCells(later) > 2 &&
          later.some(isNameHeading) &&
          later.every((cell) => !/^\d|@/.test(cell)),
      );
  const couldHead = (row: Row, index: number): boolean =>
    filledCells(row) > 1 && !isPersonsRow(rows, index) && !isOverOneSummaryRow(rows, index);
  const tests = [
    (row: Row, index: number) =>
      row.some(
        (cell) =>
          FULL_NAME.test(normalised(cell)) || (isNameHeading(cell) && isOverRowsLikeIt(index)),
      ) &&
      couldHead(row, index) &&
      !isCaption(row, index),
    (row: Row, index: number) =>
      row.some((cell) => MENTIONS_NAME.test(normalised(cell))) &&
      couldHead(row, index) &&
      index + 1 < rows.length &&
      isOverRowsLikeIt(index),
    (row: Row) =>
      row.some(isNameHeading) && row.every((cell) => cell.trim() === '' || isNameHeading(cell)),
  ];
  return tests.map((test) => rows.findIndex(test)).find((index) => index !== -1);
}

/**
 * Whether a row is a person's, though it says "Guest" or "Student": it has an address, or nearby
 * rows have roles too.
 */
function isPersonsRow(rows: Table, index: number): boolean {
  const isRole = (cell = ''): boolean => PERSON.test(normalised(cell));
  const neighbours = [-2, -1, 1].map((step) => rows[index + step] ?? []);
  const own = rows[index]!;
  if (own.some((cell) => FULL_NAME.test(normalised(cell)))) return false;
  return own.some(
    (cell, column) =>
      isAddress(cell.trim()) ||
      (isRole(cell) && neighbours.some((row) => row.length === own.length && isRole(row[column]))),
  );
}

/** A meeting's report begins with a table of one row, whose "Participants" is a number. */
function isOverOneSummaryRow(rows: Table, index: number): boolean {
  return (
    isBlank(rows[index + 2] ?? ['.']) &&
    rows.slice(index + 3).some((row) => row.some(isNameHeading))
  );
}

/** Finds headings in words that we do not know, as a row of text above a column of numbers, dates or addresses. */
export function guessHeader(table: Table): number | undefined {
  const starts = [...table.keys()]
    .filter((index) => filledCells(table[index]!) > 1 && filledCells(table[index - 1] ?? []) <= 1)
    .slice(0, 10);
  const blocks = starts.map((top) => {
    const end = table.findIndex((row, index) => index > top && isBlank(row));
    return { top, below: table.slice(top + 1, end === -1 ? undefined : end) };
  });
  const headed = blocks.filter(({ top, below }) =>
    table[top]!.some(
      (cell, column) =>
        /[\p{L}№#]/u.test(cell) &&
        !/@|\d/.test(cell) &&
        below.some((row) => row[column]?.trim()) &&
        !below.some((row) => isWordy(row[column] ?? '') && !/\d/.test(row[column]!)),
    ),
  );
  return maxBy(headed, ({ below }) => below.length)?.top;
}

/** The columns in which more than a share of the cells pass a test. */
export function columnsWhere(
  rows: Table,
  test: (cell: string) => boolean,
  share: number,
): number[] {
  const passes = (cell = ''): boolean => cell !== '' && test(cell.trim().slice(0, 200));
  return [...(maxBy(rows, ({ length }) => length) ?? []).keys()].filter(
    (column) => rows.filter((row) => passes(row[column])).length > rows.length * share,
  );
}

/** The rows under a header. Blank lines and repeats of the header are skipped, and a different header ends them. */
export function blockUnder(table: Table, header: number | undefined): Block {
  const headings = table[header ?? -1] ?? [];
  const top = header ?? 0;
  const isRepeat = (row: Row): boolean =>
    header !== undefined && isEqual(row.map(normalised), headings.map(normalised));
  const isHeadings = (row: Row | undefined): boolean =>
    row !== undefined &&
    filledCells(row) > 1 &&
    row.some(isNameHeading) &&
    !row.some((cell) => /^\d|@/.test(cell));
  const outside = table
    .slice(0, top)
    .filter((row) => !isBlank(row))
    .map(summaryOf);
  const rows: Row[] = [];

  for (let index = header === undefined ? 0 : header + 1; index < table.length; index++) {
    const row = table[index]!;
    const next = table[index + 1];
    if (isBlank(row) || (row[0] === headings[0] && isRepeat(row))) continue;
    const startsBlock = header !== undefined && rows.length > 0 && isBlank(table[index - 1]!);
    const isTitle = startsBlock && filledCells(row) === 1 && isHeadings(next);
    if (isTitle && isRepeat(next!)) outside.push(summaryOf(row));
    else if (isTitle || (startsBlock && isHeadings(row) && !isPersonsRow(table, index))) {
      outside.push(`${summaryOf(row).slice(0, 25)} and all below`);
      break;
    } else rows.push(row);
  }
  return { headings, rows, outside };
}
