import { without } from 'es-toolkit';
import { refuse } from '../../../text/input-error';
import { plainText } from '../markup';
import {
  DELIMITERS,
  filledCells,
  isBlankLine,
  isWide,
  MOST_COLUMNS,
  type Row,
  splitAt,
  type Table,
} from '../table';

// From lines to cells. Flashcard sites quote nothing, so a clue can hold the separator or a line break.

const BULLET = /^[-*+•] /;
const wordCount = (text = ''): number => text.trim().split(' ').length;

/** The rows that are not blank, without markup. */
export function plainCells(rows: Table): Table {
  return rows
    .map((row) => row.slice(0, MOST_COLUMNS).map(plainText))
    .filter((row) => filledCells(row) > 0);
}

export function cellsAt(delimiter: string, lines: readonly string[]): Table {
  const { rows, hasOpenQuote } = splitAt(delimiter, lines);
  return hasOpenQuote ? refuse('A quotation mark is opened and never closed.') : rows;
}

/** The cells, if most lines have the same delimiter. */
export function delimitedCells(lines: readonly string[]): Table | undefined {
  const pairs = pairsOnOneLine(lines);
  if (pairs) return pairs;
  // Tabs that all follow a comma or a semicolon only line the columns up.
  const isPadded = !lines.some((line) => /(?<![,;\t])\t/.test(line));
  const delimiter = without(DELIMITERS, isPadded ? '\t' : '').find((each) =>
    isWide(splitAt(each, lines).rows),
  );
  if (!delimiter) return undefined;
  const rows = withoutBullets(cellsAt(delimiter, lines).filter((row) => filledCells(row) > 0));
  if (delimiter === '\t') return withCluesRejoined(rows);
  return hasProseClues(rows) ? rows.map(([word, ...clue]) => [word!, clue.join(delimiter)]) : rows;
}

/** Reads a line such as `dog,perro;cat,gato;hen,gallina`, or the same with tabs. */
function pairsOnOneLine(lines: readonly string[]): Table | undefined {
  const [line = '', ...more] = lines.filter((each) => !isBlankLine(each));
  const parts = line.split(';').filter((part) => part.trim());
  if (more.length > 0 || parts.length < 3 || line.includes(' = ')) return undefined;
  const mark = line.includes('\t') ? /\t/ : /(?<!\d),(?! )|,(?![ \d])/;
  const rows: string[][] = [];
  for (const part of parts) {
    const at = part.search(mark);
    if (at !== -1) rows.push([part.slice(0, at), part.slice(at + 1)]);
    else if (rows.length > 0) rows.at(-1)![1] += `;${part}`;
    else return undefined;
  }
  return rows.length > parts.length / 2 ? rows : undefined;
}

function withoutBullets(rows: Table): Table {
  return rows.filter(([first]) => BULLET.test(first!)).length > rows.length / 2
    ? rows.map(([first, ...rest]) => [first!.replace(BULLET, ''), ...rest])
    : rows;
}

/**
 * Whether the clues have commas of their own. In `fjord,deep, narrow inlet`, only the first comma
 * has no space after it.
 */
function hasProseClues(rows: Table): boolean {
  return (
    rows.some(({ length }) => length > 2) &&
    rows.every(
      ([, clue = '', ...rest]) =>
        !clue.startsWith(' ') && rest.every((cell) => cell.startsWith(' ')),
    )
  );
}

/** A line with no tab goes on with the clue above, if it is in brackets or much longer than any word. */
function withCluesRejoined(rows: Table): Table {
  const longest = Math.max(
    ...rows.filter(({ length }) => length > 1).map(([word]) => wordCount(word)),
  );
  const joined: Row[] = [];
  for (const row of rows) {
    const [line] = row;
    const above = joined.at(-1);
    const goesOn =
      row.length === 1 && (/^\s*[([].*[)\]]\s*$/.test(line!) || wordCount(line) > longest + 1);
    if (goesOn && above?.length === 2) {
      joined[joined.length - 1] = [above[0]!, `${above[1]} ${line}`];
    } else joined.push(row);
  }
  return joined;
}
