import { difference, maxBy, range, uniq, uniqBy } from 'es-toolkit';
import { quoted } from '../../../text/clean';
import { refuse } from '../../../text/input-error';
import { columnsAskedFor, describeColumns, normalised } from '../headings';
import type { Row, Table } from '../table';
import { type Block, columnsWhere } from './blocks';
import {
  FIRST_NAME,
  FULL_NAME,
  isWordy,
  LAST_NAME,
  MENTIONS_NAME,
  PERSON,
  SECOND_SURNAME,
  SOMEBODY_ELSE,
  SURNAME_PREFIX,
  SURNAME_THAT_LEADS,
} from './headings';

const NO_NAME = /^\s*(yes|no|true|false|ja|nein|oui|non|sí|não|да|нет|an[oó]n[yi]m(ous|e|o)?)\s*$/i;
const NOT_GIVEN = /^\s*(n\/a|-)?\s*$/i;
const NOT_FOR_NAMES = /\b(id|login|section|role|status)\b/;

/** The column with the names, or those with their parts, in the order they are said. None, if it is unclear. */
export function nameColumns({ headings, rows }: Block, asked: string | undefined): number[] {
  if (asked !== undefined) return checkedColumns(asked, headings, rows);
  if (rows.length === 0) return [0];
  const all = headings.map(normalised);
  // A column such as "Parent name" is ignored only if there is also a plain "Name" or "First name".
  const isOutranked = (heading: string): boolean =>
    SOMEBODY_ELSE.test(heading) &&
    all.some((other) => FULL_NAME.test(other) || FIRST_NAME.test(other));
  const own = all.map((heading) => (isOutranked(heading) ? '' : heading));
  const candidates = columnsByHeading(own, rows) ?? columnsByHeading(all, rows);
  const chosen = candidates ? onlyOne(candidates, rows) : columnByContent(all, rows);
  return chosen && !missesPeople(chosen, rows) && !isDoubtful(chosen, headings, rows) ? chosen : [];
}

/** Whether one column was chosen although it has only surnames, or although another is the one that is headed as the names. */
function isDoubtful(
  [column = 0, ...others]: readonly number[],
  written: Row,
  rows: Table,
): boolean {
  const headings = written.map(normalised);
  const heading = headings[column] ?? '';
  if (others.length > 0 || FULL_NAME.test(heading)) return false;
  if (LAST_NAME.test(heading)) return columnsWhere(rows, isWordy, 0.5).length > 1;
  // A form that does not know who filled it in leaves its own Name empty, and has a question for that.
  const isNamed =
    written[column]?.trim().endsWith('?') ||
    FIRST_NAME.test(heading) ||
    MENTIONS_NAME.test(heading);
  const isForNames = (other: string, at: number): boolean =>
    FULL_NAME.test(other) ||
    FIRST_NAME.test(other) ||
    (PERSON.test(other) && rows.filter((row) => row[at]?.trim()).length < rows.length / 2);
  return !isNamed && headings.some((other, at) => at !== column && isForNames(other, at));
}

/** Whether many rows have nothing in these columns, while another names them all, as a gamer's tag does. */
function missesPeople(columns: readonly number[], rows: Table): boolean {
  const nameless = rows.filter((row) => columns.every((column) => !row[column]?.trim()));
  return (
    nameless.length > Math.max(1, rows.length / 4) &&
    [...nameless[0]!.keys()].some(
      (column) =>
        rows.every((row) => isWordy(row[column] ?? '') && !/\d{2}/.test(row[column]!)) &&
        uniqBy(rows, (row) => row[column]).length === rows.length,
    )
  );
}

/** The one candidate, if there is only one once those with the same contents are merged. */
function onlyOne(candidates: number[][], rows: Table): number[] | undefined {
  const different = uniqBy(candidates, (columns) =>
    rows.map((row) => columns.map((column) => row[column]?.trim().toLowerCase())).join(),
  );
  return different.length === 1 ? different[0] : undefined;
}

/** The candidates that the headings suggest. Each is one column, or several that are joined into a name. */
function columnsByHeading(headings: Row, rows: Table): number[][] | undefined {
  // A column that is mostly empty, or that only says yes or no, holds no names whatever it is called.
  const holdsNames = (column: number): boolean =>
    rows.filter((row) => /\p{L}/u.test(row[column] ?? '') && !NO_NAME.test(row[column]!)).length >=
    rows.length / 2;
  const matching = (pattern: RegExp): number[] =>
    [...headings.keys()].filter((column) => pattern.test(headings[column]!) && holdsNames(column));
  const [full, first] = [matching(FULL_NAME), matching(FIRST_NAME)];
  const second = [...headings.keys()].filter((column) => SECOND_SURNAME.test(headings[column]!));
  const last = difference(matching(LAST_NAME), [...second, ...first]);

  // Beside "Surname" alone, "Name" is the first name, and the other way round, unless it holds both already.
  const parts = [...first, ...last];
  const isOtherPart =
    full.length === 1 &&
    parts.length === 1 &&
    !headings[full[0]!]!.includes('full') &&
    !rows.every((row) => row[full[0]!]?.includes(row[parts[0]!] ?? ''));
  if (isOtherPart || (full.length === 0 && first.length === 1 && last.length === 1)) {
    const [given, family] = [first[0] ?? full[0]!, last[0] ?? full[0]!];
    // In a meeting's report, guests have only a display name, so that column is used for everyone.
    const shown = difference(matching(MENTIONS_NAME), [given, family]);
    if (
      shown.length === 1 &&
      rows.some((row) => NOT_GIVEN.test(row[given] ?? '') && !NOT_GIVEN.test(row[shown[0]!] ?? ''))
    ) {
      return [shown];
    }
    const prefix = [...headings.keys()].filter((column) => SURNAME_PREFIX.test(headings[column]!));
    return [
      SURNAME_THAT_LEADS.test(headings[family]!)
        ? [family, given]
        : [given, ...prefix, family, ...second],
    ];
  }
  return [full, matching(MENTIONS_NAME), first, matching(PERSON)]
    .find(({ length }) => length > 0)
    ?.map((column) => [column]);
}

/** The only column of words, if there is one. Those that repeat a few values, such as a class, do not count. */
function columnByContent(headings: Row, rows: Table): number[] | undefined {
  const wordsIn = (column: number): string[] =>
    rows
      .map((row) => row[column] ?? '')
      .filter((cell) => isWordy(cell) && !/\d{3}/.test(cell) && !NO_NAME.test(cell));
  const wordy = range(maxBy(rows, (row) => row.length)!.length).filter(
    (column) =>
      !NOT_FOR_NAMES.test(headings[column] ?? '') && wordsIn(column).length > rows.length / 2,
  );
  const varied = wordy.filter((column) => {
    const { length } = uniq(wordsIn(column));
    return length === wordsIn(column).length || length > Math.max(2, rows.length / 2);
  });
  return [wordy, varied].find(({ length }) => length === 1);
}

function checkedColumns(asked: string, headings: Row, rows: Table): number[] {
  const longest = maxBy([headings, ...rows], (row) => row.length);
  const columns = columnsAskedFor(asked, headings);
  return columns.every((column) => column >= 0 && column < longest.length)
    ? uniq(columns)
    : refuse(`There is no column ${quoted(asked)}. ${describeColumns(longest)}`);
}
