import { tidy } from '../../text/clean';
import { checkRowCount, filledCells, type Row } from '../reading/table';

/** The names on a line that is not a row of cells: `1. Ada 2. Tom`, `@Ada @Tom`, or with East Asian commas. */
export function namesRunTogether(line: string): string[] {
  const text = tidy(line);
  const names = /^@.+ @/.test(text)
    ? text.split(/(?:^| )@~?/).slice(1)
    : text.split(/^1[.)]/.test(text) ? / (?=\d{1,3}[.)] ?\p{L})/u : /[、，；]/);
  checkRowCount(names.length);
  return names;
}

/** `Ada, Tom, and Mei` */
export function namesInRow(row: Row): string[] {
  checkRowCount(filledCells(row));
  return [...row.slice(0, -1), row.at(-1)!.replace(/^ (?:and|&) /, '')];
}
