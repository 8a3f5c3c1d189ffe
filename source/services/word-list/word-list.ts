import { existsSync } from 'node:fs';
import type { Word } from '../../engine/bingo/variant';
import { WORD_LISTS } from '../../state/bingo/word-lists';
import { type ListTable, type Reading, tickedRows } from '../../state/lists/list-table';
import { checkWordCount, wordsInTable } from '../../state/lists/words-in-table';
import { splitLines } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { typedPath } from '../paths';
import { readListFile } from '../reading/list-file';
import { withMarkupGuarded } from '../reading/markup';
import { leftOut, noteOn } from '../reading/notes';
import {
  filledCells,
  isBlankLine,
  linesOf,
  markdownTable,
  MOST_ROWS,
  type Table,
} from '../reading/table';
import { ankiTable, playlistTable } from './anki-and-m3u';
import { delimitedCells, plainRows } from './cells';
import { type ColumnChoice, withChosenColumns } from './chosen-columns';
import { tableOfColumns } from './columns';
import { findHeadings } from './headings';
import { areDefinitions, tableOfLines } from './lines';

/** For the command line: the words in a file, or in one of the lists that come with the program. */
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

export function wordsAsChosen(table: ListTable, choice: ColumnChoice = {}): Reading<Word> {
  const { items, notes } = wordsInTable(withChosenColumns(table, choice));
  return { items, notes: [...table.notes, ...notes] };
}

export const wordTableOfFile = (path: string): Promise<ListTable> =>
  readFileAs(path, (table) => table);

function readFileAs<T extends { notes: readonly string[] }>(
  path: string,
  finish: (table: ListTable) => T,
  encoding?: string,
): Promise<T> {
  return readListFile(
    path,
    {
      fromText: (text) => finish(wordTableOfText(text)),
      fromTable: (rows) => finish(unlessEmpty(tableOfCells(rows))),
      isHeaded: (rows) => findHeadings(rows) !== -1,
    },
    encoding,
  );
}

export function wordTableOfText(text: string): ListTable {
  checkSize(splitLines(text).filter((line) => !isBlankLine(line)).length);
  const lines = linesOf(text).map(withMarkupGuarded);
  return unlessEmpty(ankiTable(lines) ?? playlistTable(lines) ?? guessedTable(lines));
}

function guessedTable(lines: readonly string[]): ListTable {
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

function tableOfCells(cells: Table, hasHeadings = false): ListTable {
  const filled = cells.filter((row) => filledCells(row) > 0);
  checkSize(filled.length);
  const rows = plainRows(filled);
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

function unlessEmpty(table: ListTable): ListTable {
  if (table.rows.length === 0) checkWordCount(0);
  return table;
}
