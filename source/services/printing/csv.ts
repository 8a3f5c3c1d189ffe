import Papa from 'papaparse';

// In some locales Excel splits at semicolons, even inside quotes, so text after one can start a formula.
// It runs only if a later semicolon or quote parts it from the cell's closing quote.
const FORMULA_AFTER_SEMICOLON = /;(?=[\s"]*[=+\-@].*[;"])/g;

/** Excel needs the byte-order mark to read UTF-8. A cell that it would run as a formula is made text. */
export function toCsv(rows: (string | number)[][]): string {
  const safe = rows.map((row) =>
    row.map((cell) =>
      typeof cell === 'string' ? cell.replace(FORMULA_AFTER_SEMICOLON, ";'") : cell,
    ),
  );
  return `\ufeff${Papa.unparse(safe, {
    newline: '\r\n',
    escapeFormulae: /^[=+\-@\t\r]/,
    quotes: (cell) => String(cell).includes(';'),
  })}\r\n`;
}
