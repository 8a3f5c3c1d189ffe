import { maxBy, range, uniq, uniqBy } from 'es-toolkit';
import { quoted } from '../../text/clean';
import { refuse, Unclear } from '../../text/input-error';
import type { Row, Table } from '../reading/table';
import type { Block } from './blocks';
import {
  FIRST_NAME,
  FULL_NAME,
  isWordy,
  LAST_NAME,
  MENTIONS_NAME,
  normalised,
  PERSON,
} from './headings';

const COLUMNS_LISTED = 12;

/** The column with the names, or the two with their first and last parts. */
export function nameColumns({ headings, rows }: Block, asked: string | undefined): number[] {
  if (asked !== undefined) return [columnAskedFor(asked, headings, rows)];
  const chosen =
    rows.length === 0 ? [0] : (columnsByHeading(headings, rows) ?? columnByContent(rows));
  if (chosen) return chosen;
  throw new Unclear(
    'column',
    `Which column has the names? ${describeColumns(headings.length > 0 ? headings : rows[0]!)}`,
  );
}

function columnsByHeading(headings: Row, rows: Table): number[] | undefined {
  // A column that is mostly empty, or that only says yes or no, holds no names whatever it is called.
  const holdsNames = (column: number): boolean =>
    rows.filter(
      (row) =>
        /\p{L}/u.test(row[column] ?? '') &&
        !/^\s*(yes|no|true|false|anonymous)\s*$/i.test(row[column]!),
    ).length >=
    rows.length / 2;
  const matching = (pattern: RegExp): number[] =>
    [...headings.keys()].filter(
      (column) => pattern.test(normalised(headings[column]!)) && holdsNames(column),
    );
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

  const own = (columns: number[]): number[] =>
    columns.filter((column) => !/\buser ?name\b/i.test(headings[column]!));
  const candidates = [full, own(matching(MENTIONS_NAME)), first, matching(PERSON)].find(
    ({ length }) => length > 0,
  );
  const different =
    candidates && uniqBy(candidates, (column) => rows.map((row) => row[column]).join());
  if (different && different.length > 1)
    throw new Unclear('column', `Which column has the names? ${describeColumns(headings)}`);
  return different;
}

/** The only column of words. One that keeps repeating a few, such as a class or an answer, is no rival. */
function columnByContent(rows: Table): number[] | undefined {
  const wordsIn = (column: number): string[] =>
    rows.map((row) => row[column] ?? '').filter((cell) => isWordy(cell) && !/\d{3}/.test(cell));
  const wordy = range(maxBy(rows, (row) => row.length)!.length).filter(
    (column) => wordsIn(column).length > rows.length / 2,
  );
  const varied = wordy.filter(
    (column) => uniq(wordsIn(column)).length > Math.max(2, rows.length / 2),
  );
  return [wordy, varied].find(({ length }) => length === 1);
}

function columnAskedFor(asked: string, headings: Row, rows: Table): number {
  const longest = maxBy([headings, ...rows], (row) => row.length)!;
  const column = /^\s*\d+\s*$/.test(asked) ? Number(asked) - 1 : headingAskedFor(asked, headings);
  return column >= 0 && column < longest.length
    ? column
    : refuse(`There is no column ${quoted(asked)}. ${describeColumns(longest)}`);
}

export function headingAskedFor(asked: string, row: Row): number {
  const exact = row.findIndex((cell) => cell.trim().toLowerCase() === asked.trim().toLowerCase());
  return exact === -1
    ? row.findIndex((cell) => cell.trim() !== '' && normalised(cell) === normalised(asked))
    : exact;
}

function describeColumns(cells: Row): string {
  const shown = cells
    .slice(0, COLUMNS_LISTED)
    .map((cell, index) => `${index + 1} ${quoted(cell.trim())}`);
  return `The columns are ${shown.join(', ')}${cells.length > COLUMNS_LISTED ? ' and more' : ''}.`;
}
