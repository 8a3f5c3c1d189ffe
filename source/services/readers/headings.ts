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
function headingAskedFor(asked: string, row: Row): number {
  const exact = row.findIndex((cell) => cell.trim().toLowerCase() === asked.trim().toLowerCase());
  return exact === -1
    ? row.findIndex((cell) => cell.trim() !== '' && normalised(cell) === normalised(asked))
    : exact;
}

/** Whether columns have been asked for by their numbers: `2`, or `2,1`. */
export const areNumbers = (asked: string): boolean => /^\s*\d+(?:[, ]+\d+)*\s*$/.test(asked);

/** The columns that the user has typed, by number or heading, with commas between. One that is not there is -1. */
export function columnsAskedFor(asked: string, headings: Row): number[] {
  if (areNumbers(asked)) return asked.match(/\d+/g)!.map((number) => Number(number) - 1);
  const whole = headingAskedFor(asked, headings);
  return whole === -1 ? asked.split(',').map((each) => headingAskedFor(each, headings)) : [whole];
}

export function describeColumns(cells: Row): string {
  const shown = cells
    .slice(0, COLUMNS_LISTED)
    .map((cell, index) => `${index + 1} ${quoted(cell.trim())}`);
  return `The columns are ${shown.join(', ')}${cells.length > COLUMNS_LISTED ? ' and more' : ''}.`;
}
