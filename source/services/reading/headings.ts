import { quoted, tidy } from '../../text/clean';
import type { Row } from './table';

const COLUMNS_LISTED = 12;

/** A heading as it is compared: without its case, its punctuation or a remark in brackets. */
export function normalised(heading: string): string {
  return tidy(heading.slice(0, 200))
    .toLowerCase()
    .replace(/[_-]/g, ' ')
    .replace(/^\d+\. |[:：*?？¿#]|\s*[(（][^)）]*[)）]/g, '')
    .replace(/ +/g, ' ')
    .trim();
}

/** The column whose heading the user has typed, or -1. */
export function headingAskedFor(asked: string, row: Row): number {
  const exact = row.findIndex((cell) => cell.trim().toLowerCase() === asked.trim().toLowerCase());
  return exact === -1
    ? row.findIndex((cell) => cell.trim() !== '' && normalised(cell) === normalised(asked))
    : exact;
}

export function describeColumns(cells: Row): string {
  const shown = cells
    .slice(0, COLUMNS_LISTED)
    .map((cell, index) => `${index + 1} ${quoted(cell.trim())}`);
  return `The columns are ${shown.join(', ')}${cells.length > COLUMNS_LISTED ? ' and more' : ''}.`;
}
