import { partition } from 'es-toolkit';
import Papa from 'papaparse';
import { printable, splitLines } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { grouped } from '../../text/numbers';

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

/** Without Markdown's bold, italics, code or link around it. */
export function unemphasised(text: string): string {
  return text
    .replace(/^(\*{1,2}|__|`)((?:(?!\1).){1,200})\1$/, '$2')
    .replace(/^\[(.{1,200})\]\(\S{1,500}\)$/, '$1');
}

/** Without the quotation marks and trailing commas that a spreadsheet adds to a single cell. */
export function unquoted(line: string): string {
  const bare = line.replace(/[\s,;]{1,100}$/, '').trim();
  return /^"([^"]|"")*"$/.test(bare.slice(0, 1000))
    ? bare.slice(1, -1).replaceAll('""', '"')
    : bare;
}
