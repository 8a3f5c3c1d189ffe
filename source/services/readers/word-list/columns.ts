import { compact, range, uniq } from 'es-toolkit';
import { columnsOf, type ListRows, plainRows } from '../../../state/lists/list-rows';
import { filledCells, type Row, type Table } from '../table';
import {
  ARTIST,
  CLUE,
  FIGURES,
  isHeading,
  LANGUAGE,
  isOneOf,
  TITLE,
  TOP_ROWS,
  UNMISTAKABLE,
  WORD,
} from './headings';

type Roles = Pick<ListRows, 'columns' | 'clueColumn'>;

const COUNTER_HEADING = /^(?:no\.?|nr\.?|#|№)$/i;

const REMARKS_HEADING = /\b(?:not[ae]|notizen|comment|remark|remarque|memo)s?\b/i;
const MARKDOWN_HEADING = /^#+ /;

const cellsOf = (rows: Table, column: number): string[] => compact(rows.map((row) => row[column]));
const areWhole = (cells: Row): boolean =>
  cells.length > 1 && cells.every((cell) => /^\d+$/.test(cell));
/** A category or a weight is shared by many words, so it cannot be their clue. */
const areShared = (cells: Row): boolean =>
  cells.length > 3 && uniq(cells).length <= cells.length / 2;
const isGridHeading = (row: Row): boolean =>
  row.join('').toUpperCase() === 'BINGO' && filledCells(row) === 5;

/** A table of plain cells, with a guess at its headings and at what its columns are for. */
export function tableOfColumns(rows: Table, hasHeadings: boolean): ListRows {
  const firstWide = rows.findIndex((row) => filledCells(row) > 1);
  const known = rows
    .slice(0, TOP_ROWS)
    .findIndex((row) => row.filter(isHeading).length > 1 || isGridHeading(row));
  const sure = hasHeadings ? firstWide : known;
  const header = sure === -1 && startsWithHeadings(rows.slice(firstWide)) ? firstWide : sure;
  const top = header === -1 ? firstWide : header;
  const isOut = (index: number): boolean =>
    index < top || (filledCells(rows[index]!) === 1 && MARKDOWN_HEADING.test(rows[index]![0]!));
  const table = {
    ...plainRows(rows),
    header: header === -1 ? undefined : header,
    leftOut: new Set(range(rows.length).filter(isOut)),
  };
  const headings = rows[header] ?? [];
  const body = rows.filter((_, index) => index !== header && !isOut(index));
  const used = columnsOf(table).filter((column) => body.some((row) => row[column]));
  return isGridHeading(headings)
    ? { ...table, rows: rows.map(withoutFreeSpot), columns: used }
    : { ...table, ...rolesOf(headings, body, used, sure !== -1) };
}

const withoutFreeSpot = (row: Row): Row =>
  row.map((cell) => (/^free(?: space)?$/i.test(cell) ? '' : cell));

/** Whether the first row is headings, though no more than one of them is known. */
function startsWithHeadings([first = [], ...body]: Table): boolean {
  const isOverFigures = first.some(
    (cell, column) => /\p{L}/u.test(cell) && areWhole(cellsOf(body, column)),
  );
  const isOverCategories = first.some((cell, column) => {
    const cells = cellsOf(body, column);
    return areShared(cells) && !cells.includes(cell);
  });
  return (
    (isOverFigures && !first.some((cell) => /\d/.test(cell))) ||
    // "word,palabra" is an entry.
    first.some((cell) => /^\p{Lu}/u.test(cell) && isOneOf(cell, UNMISTAKABLE)) ||
    first.slice(1).some((cell) => /^\p{Lu}\S*$/u.test(cell) && REMARKS_HEADING.test(cell)) ||
    (first.some(isHeading) && (isOverCategories || filledCells(first) > 2))
  );
}

function rolesOf(headings: Row, body: Table, used: number[], hasSureHeadings: boolean): Roles {
  const isCounter = (column: number): boolean =>
    body.every((row, index) => row[column]?.replace(/[.)]$/, '') === String(index + 1));
  const columns =
    used.length > 2 || COUNTER_HEADING.test(headings[used[0]!] ?? '')
      ? used.filter((column) => !isCounter(column))
      : used;
  const headed = (words: RegExp, among = columns): number | undefined =>
    among.find((column) => isOneOf(headings[column], words));
  const wordy = columns.filter((column) => !areWhole(cellsOf(body, column)));

  const artist = headed(ARTIST);
  const namedClue = headed(CLUE) ?? artist;
  const others = columns.filter((column) => column !== namedClue);
  const namedWord =
    headed(WORD) ??
    headed(TITLE, wordy) ??
    (artist === undefined ? undefined : headed(/^name$/)) ??
    (others.length > 2 ? headed(LANGUAGE) : undefined);
  const word = namedWord ?? others[0];
  // With no rows at all there is nothing to ask about.
  if (word === undefined) return { columns: body.length === 0 ? [0] : [] };

  const areSums = cellsOf(body, word).every((cell) => /\d/.test(cell));
  const isNoClue = (column: number): boolean =>
    areShared(cellsOf(body, column)) ||
    (headings.length > 0 && !wordy.includes(column) && !isOneOf(headings[column], FIGURES));
  const rest = others.filter((column) => column !== word);
  const clues = areSums ? rest : rest.filter((column) => !isNoClue(column));
  const isClear =
    namedWord !== undefined
      ? hasSureHeadings || namedClue !== undefined || clues.length <= 1
      : !(wordy.includes(word) && areShared(cellsOf(body, word))) &&
        (hasSureHeadings ||
          (columns.length <= 2 && (headings.length === 0 || wordy.includes(word))));
  const knownClue = namedClue ?? headed(LANGUAGE, rest);
  // Under headings, a column that does not say that it has the clues is taken for them only if it is the only other.
  const isClueUnclear =
    knownClue === undefined &&
    clues.length > 0 &&
    headings.length > 0 &&
    (rest.length > 1 || REMARKS_HEADING.test(headings[clues[0]!] ?? ''));
  return isClear && !isClueUnclear
    ? { columns: [word], clueColumn: knownClue ?? clues[0] }
    : { columns: [], clueColumn: namedClue };
}
