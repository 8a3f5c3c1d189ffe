import { existsSync } from 'node:fs';
import type { Word } from '../../../engine/bingo/variant';
import { WORD_LISTS } from '../../../state/lists/built-in-words';
import {
  checkWordCount,
  tickedRows,
  wordsInRows,
  type ListRows,
  type Reading,
} from '../../../state/lists/list-rows';
import { splitLines } from '../../../text/clean';
import { refuse } from '../../../text/input-error';
import { typedPath } from '../../storage/paths';
import { readListFile } from '../list-file';
import { withMarkupGuarded } from '../markup';
import {
  filledCells,
  isBlankLine,
  linesOf,
  markdownTable,
  MOST_ROWS,
  readUnwrapped,
  type Table,
} from '../table';
import { leftOut, noteOn } from '../vocabulary';
import { ankiTable, playlistTable } from './anki-and-m3u';
import { delimitedCells, plainCells } from './cells';
import { withChosenColumns, type ColumnChoice } from './chosen-columns';
import { tableOfColumns } from './columns';
import { findHeadings } from './headings';
import { areDefinitions, tableOfLines } from './lines';

/** Reads the words that a flag names: a file, or one of the lists that come with the program. */
export async function readWordList(
  nameOrPath: string,
  options: ColumnChoice & { encoding?: string } = {},
): Promise<Reading<Word>> {
  const path = typedPath(nameOrPath);
  if (!existsSync(path) && Object.hasOwn(WORD_LISTS, nameOrPath)) {
    if ((options.wordColumn ?? options.clueColumn) !== undefined) {
      refuse(`${nameOrPath} comes with the program, so it has no columns to choose from.`);
    }
    return { items: [...WORD_LISTS[nameOrPath]!.words()], notes: [] };
  }
  return readFileAs(path, (table) => wordsAsChosen(table, options), options.encoding);
}

export function wordsAsChosen(table: ListRows, choice: ColumnChoice = {}): Reading<Word> {
  const { items, notes } = wordsInRows(withChosenColumns(table, choice));
  return { items, notes: [...table.notes, ...notes] };
}

export const wordRowsOfFile = (
  path: string,
  { encoding }: { encoding?: string } = {},
): Promise<ListRows> => readFileAs(path, (table) => table, encoding);

function readFileAs<T extends { notes: readonly string[] }>(
  path: string,
  finish: (table: ListRows) => T,
  encoding?: string,
): Promise<T> {
  return readListFile(
    path,
    {
      fromText: (text) => finish(wordRowsOfText(text)),
      fromTable: (rows) => finish(unlessEmpty(tableOfCells(rows))),
      isHeaded: (rows) => findHeadings(rows) !== -1,
    },
    encoding,
  );
}

export function wordRowsOfText(text: string): ListRows {
  checkSize(splitLines(text).filter((line) => !isBlankLine(line)).length);
  const lines = linesOf(text).map(withMarkupGuarded);
  return unlessEmpty(
    ankiTable(lines) ?? playlistTable(lines) ?? readUnwrapped(lines, guessedTable),
  );
}

function guessedTable(lines: readonly string[]): ListRows {
  const markdown = markdownTable(lines);
  const filled = lines.filter((line) => !isBlankLine(line));
  const rows =
    markdown?.rows ??
    (filled.length > 2 && areDefinitions(filled) ? undefined : delimitedCells(lines));
  if (!rows) return tableOfLines(lines);
  // A row of two cells is a word and its clue, but one or two long rows are all words.
  if (
    filled.length <= 2 &&
    rows.length <= 2 &&
    rows.some((row) => filledCells(row) > filled.length + 1)
  ) {
    checkSize(rows.flat().length);
    return tableOfLines(rows.flat());
  }
  return tableOfCells(rows, markdown?.hasHeadings);
}

function tableOfCells(cells: Table, hasHeadings = false): ListRows {
  const filled = cells.filter((row) => filledCells(row) > 0);
  checkSize(filled.length);
  const rows = plainCells(filled);
  if (rows.every((row) => filledCells(row) === 1)) {
    return tableOfLines(
      filled.map((row) => row.join('')),
      hasHeadings,
    );
  }
  const table = tableOfColumns(rows, hasHeadings);
  const unsplit = tickedRows(table)
    .filter(({ length }) => length === 1)
    .flat();
  const notes = [
    ...leftOut([...table.leftOut].map((index) => rows[index]!.join(' '))),
    ...noteOn('Each is one square, and has no clue', unsplit),
  ];
  return { ...table, notes };
}

/** A table may be over the limit of words, since rows can be unticked, but not too long to show. */
function checkSize(rows: number): void {
  if (rows > MOST_ROWS) checkWordCount(rows);
}

function unlessEmpty(table: ListRows): ListRows {
  if (table.rows.length === 0) checkWordCount(0);
  return table;
}
