import Papa from 'papaparse';

/** Excel needs the byte-order mark to read UTF-8. A cell that it would run as a formula is made text. */
export function toCsv(rows: (string | number)[][]): string {
  return `\ufeff${Papa.unparse(rows, { newline: '\r\n', escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`;
}
