import { partition, uniqBy } from 'es-toolkit';
import Papa from 'papaparse';
import type { ListRows } from '../../state/lists/list-rows';
import { printable, splitLines, tidy } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { grouped } from '../../text/numbers';
import { leftOut } from './vocabulary';

export type Row = readonly string[];
/** A blank line is an empty row, since it can end a block. */
export type Table = readonly Row[];

export const DELIMITERS = ['\t', ';', ',', '|'];
/** The longest list that anything takes, and some more for its titles and headings. */
export const MOST_ROWS = LIMITS.cards + 50;
export const MOST_COLUMNS = 200;

const EXCEL_HINT = /^\s*"?sep=."?\s*$/i;
const MARKDOWN_RULE = /^(?=.*[|+])(?=.*[-=])[\s|:+=-]{3,}$/;

export const filledCells = (row: Row): number => row.filter((cell) => cell.trim() !== '').length;
export const isBlankLine = (line: string): boolean => !/[^\s,;]/.test(line);

/** The lines of a list, with no more than one blank between them. */
export function linesOf(text: string): string[] {
  const lines = splitLines(text).filter(
    (line, index, all) =>
      !EXCEL_HINT.test(line.slice(0, 20)) &&
      !(isBlankLine(line) && isBlankLine(all[index - 1] ?? '')),
  );
  checkRowCount(lines.filter((line) => !isBlankLine(line)).length);
  return lines;
}

/** Reads some lines. A list with commas that is wrapped over them is read as one line, without its title. */
export function readUnwrapped(lines: string[], read: (lines: string[]) => ListRows): ListRows {
  const filled = lines.filter((line) => !isBlankLine(line)).map((line) => line.trim());
  const [first = '', ...rest] = filled;
  const isSetApart = first.endsWith(':') || isBlankLine(lines[1] ?? '') || rest.length > 1;
  const title = isSetApart && !/[,;\t]/.test(first) ? [first] : [];
  const list = filled.slice(title.length);
  if (!isWrapped(list)) return read(lines);
  const table = read([list.join(' ')]);
  return { ...table, notes: [...leftOut(title), ...table.notes] };
}

/**
 * Whether lines are one list, each but the last ending in a comma. A word and its clue are only two to a line. A
 * table has no space after a comma, and has rows of one length, or figures.
 */
function isWrapped(lines: readonly string[]): boolean {
  const rows = lines.map((line) => line.split(/[,;]/));
  const isEven =
    uniqBy(rows, ({ length }) => length).length === 1 || uniqBy(rows, filledCells).length === 1;
  const isTable =
    lines.length > 1 &&
    lines.some((line) => /[,;]\S/.test(line)) &&
    (isEven || lines.some((line) => /\d/.test(line)));
  return (
    !isTable &&
    lines.slice(0, -1).every((line) => /[^,;][,;]$/.test(line)) &&
    lines.every((line) => !/[@\t"]/.test(line)) &&
    rows.some((row) => filledCells(row) > 2)
  );
}

export function checkRowCount(count: number): void {
  if (count > MOST_ROWS) refuse(`It has more than the limit of ${grouped(LIMITS.cards)} names.`);
}

export function splitAt(
  delimiter: string,
  lines: readonly string[],
): { rows: Table; hasOpenQuote: boolean } {
  const { data, errors } = Papa.parse<string[]>(lines.join('\n'), { delimiter, newline: '\n' });
  return { rows: data, hasOpenQuote: errors.some(({ code }) => code === 'MissingQuotes') };
}

/** Whether most rows have more than one cell. */
export function isWide(rows: Table): boolean {
  const filled = rows.filter((row) => filledCells(row) > 0);
  return filled.filter((row) => row.length > 1).length > filled.length / 2;
}

/** A table drawn with bars, and the prose around it. It has headings if it has a line of dashes. */
export function markdownTable(
  lines: readonly string[],
): { rows: Table; prose: string[]; hasHeadings: boolean } | undefined {
  const isRule = (line: string): boolean => MARKDOWN_RULE.test(line.slice(0, 500));
  const filled = lines.filter((line) => !isBlankLine(line) && !isRule(line));
  const [barred, prose] = partition(filled, (line) => line.includes('|'));
  const hasHeadings = barred.length > 0 && lines.some(isRule);
  const fenced = barred.filter((line) => line.trimStart().startsWith('|'));
  if (!hasHeadings && fenced.length <= filled.length / 2) return undefined;
  const cellsOf = (line: string): Row =>
    printable(line)
      .trim()
      .replace(/^\||\|$/g, '')
      .split(/(?<!\\)\|/, MOST_COLUMNS)
      .map((cell) => unemphasised(cell.trim().replaceAll('\\|', '|')));
  return { rows: barred.map(cellsOf), prose, hasHeadings };
}

/** A text without Markdown's bold, italics, code or link around it. */
export function unemphasised(text: string): string {
  return text
    .replace(/^(\*{1,2}|__|`)((?:(?!\1).){1,200})\1$/, '$2')
    .replace(/^\[(.{1,200})\]\(\S{1,500}\)$/, '$1');
}

/** A line without the quotation marks and trailing commas that a spreadsheet adds to a single cell. */
export function unquoted(line: string): string {
  const bare = line.replace(/[\s,;]{1,100}$/, '').trim();
  return /^"([^"]|"")*"$/.test(bare.slice(0, 1000))
    ? bare.slice(1, -1).replaceAll('""', '"')
    : bare;
}

/** A row as it was read, and the reader's guess at what it is. */
export type ReadRow = { cells: Row; isEntry: boolean; isHeader?: boolean };

/** The table of those rows that are not blank. */
export function tableOfRows(
  read: readonly ReadRow[],
  notes: readonly string[],
  columns: readonly number[] = [0],
): ListRows {
  const filled = read.filter(({ cells }) => cells.some((cell) => tidy(cell) !== ''));
  const header = filled.findIndex(({ isHeader }) => isHeader);
  return {
    rows: filled.map(({ cells }) => cells),
    header: header === -1 ? undefined : header,
    columns,
    leftOut: new Set([...filled.keys()].filter((row) => !filled[row]!.isEntry && row !== header)),
    notes,
  };
}
