import Papa from 'papaparse';

// Where Excel splits at semicolons, it also cuts a quoted cell. The closing quote spoils a formula in
// the last piece, unless the text goes on to end that piece or to pair the quote.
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
