import { compact, difference, range, uniq, uniqBy } from 'es-toolkit';
import type { Word } from '../../engine/bingo/variant';
import { FEWEST_WORDS, keyOfWord } from '../../engine/bingo/variants/words';
import { quoted, tidy } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { describeNamesakes, distinctNames, readName } from '../../text/names';
import { counted, grouped, listed } from '../../text/numbers';
import { widthOf } from '../../text/width';

/** What was read, and whatever was assumed, left out or merged on the way. */
export type Reading<T> = { items: T[]; notes: string[] };

/** A file or a paste as it was read, with a guess at which cells are the list. The host can change the guess. */
export type ListRows = {
  /** Every row that is not blank, as plain text. */
  rows: readonly (readonly string[])[];
  /** Which row has the headings. */
  header: number | undefined;
  /** The parts of a name, in the order in which they are said, or the columns of words. None, if it is unclear. */
  columns: readonly number[];
  clueColumn?: number;
  /** The rows that are not ticked. */
  leftOut: ReadonlySet<number>;
  notes: readonly string[];
  /** The file that it came from, if that may have been read in the wrong encoding. */
  file?: { path: string; encoding: string };
};

export function columnsOf({ rows }: ListRows): number[] {
  return range(rows.reduce((most, { length }) => Math.max(most, length), 0));
}

export const cellIn = (row: readonly string[], column = -1): string => tidy(row[column] ?? '');

/** Whether a row goes into the list. One with nothing in the columns that are in use cannot. */
export function isTicked({ rows, header, columns, leftOut }: ListRows, index: number): boolean {
  return (
    index !== header &&
    !leftOut.has(index) &&
    columns.some((column) => cellIn(rows[index]!, column))
  );
}

export function tickedRows(listRows: ListRows): ListRows['rows'] {
  return listRows.rows.filter((_, index) => isTicked(listRows, index));
}

/** A column's heading in quotes, or `column 2` where it has none. */
function nameOfColumn({ rows, header = -1 }: ListRows, column: number): string {
  const heading = cellIn(rows[header] ?? [], column);
  return heading ? quoted(heading) : `column ${column + 1}`;
}

/** A table of these rows with nothing left out, whose first column is the list. */
export function plainRows(rows: ListRows['rows'], notes: readonly string[] = []): ListRows {
  return { rows, header: undefined, columns: [0], leftOut: new Set(), notes };
}

/** What follows the question of which column to use, if the table may be a wrapped list. It starts with a space. */
export function adviceOnWrapping(listRows: ListRows): string {
  return listRows.header === undefined && columnsOf(listRows).length > 2
    ? ' If it is all one list, put each on a line of its own.'
    : '';
}

export const NO_NAMES =
  'There are no names in it. Put one on each line, or under a heading called Name.';

/** The names that a table gives, as it is ticked now. The notes do not repeat the table's own. */
export function namesInRows(listRows: ListRows): Reading<string> {
  const names = tickedRows(listRows).map((row) =>
    readName(listRows.columns.map((column) => cellIn(row, column)).join(' ')),
  );
  if (names.length === 0) refuse(NO_NAMES);
  return { items: distinctNames(names), notes: describeNamesakes(names) };
}

/** The words that a table gives as it is ticked now, without repeats. The notes do not repeat the table's own. */
export function wordsInRows(listRows: ListRows): Reading<Word> {
  const all = tickedRows(listRows).flatMap((row) => {
    const clue = cellIn(row, listRows.clueColumn);
    return compact(listRows.columns.map((column) => cellIn(row, column))).map((word): Word => ({
      word: readEntry(word),
      ...(clue && { clue: readEntry(clue) }),
    }));
  });
  const items = uniqBy(all, ({ word }) => keyOfWord(word));
  checkWordCount(items.length);
  const wordless = listRows.rows.filter(
    (_, index) =>
      index !== listRows.header && !listRows.leftOut.has(index) && !isTicked(listRows, index),
  );
  const repeated = difference(all, items).map(({ word }) => word);
  const clues = compact(items.map(({ clue }) => clue));
  const shared = uniq(clues.filter((clue, index) => clues.indexOf(clue) < index));
  return {
    items,
    notes: compact([
      columnsOf(listRows).length > 1 && describeRoles(listRows),
      wordless.length > 0 && `Left out: ${counted(wordless.length, 'row')} with no word.`,
      repeated.length > 0 && `Repeated, and counted once: ${listed(uniq(repeated))}.`,
      shared.length > 0 && `The clue to more than one word: ${listed(shared)}.`,
    ]),
  };
}

export function checkWordCount(count: number): void {
  if (count === 0) refuse('There are no words in it. Put one on each line.');
  if (count > LIMITS.words) refuse(`It has more than the limit of ${grouped(LIMITS.words)} words.`);
}

function describeRoles(listRows: ListRows): string {
  const { columns, clueColumn } = listRows;
  const words = columns.map((column) => nameOfColumn(listRows, column)).join(', ');
  const called = clueColumn === undefined ? 'the same' : nameOfColumn(listRows, clueColumn);
  return `On the cards: ${words}. Called: ${called}.`;
}

function readEntry(text: string): string {
  if ([...text.slice(0, 4 * LIMITS.wordLength)].length > LIMITS.wordLength) {
    refuse(`${quoted(text)} is over the limit of ${LIMITS.wordLength} characters.`);
  }
  return widthOf(text) > 0 ? text : refuse('A word cannot be invisible.');
}

export function checkEnoughWords(words: readonly Word[]): readonly Word[] {
  return words.length >= FEWEST_WORDS
    ? words
    : refuse(
        `That is ${counted(words.length, 'word')}, and the smallest card needs ${FEWEST_WORDS}.`,
      );
}
