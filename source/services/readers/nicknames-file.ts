import { uniqBy } from 'es-toolkit';
import type { Variant } from '../../engine/bingo/variant';
import { quoted, tidy } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { readLabel } from '../../text/names';
import { DELIMITERS, filledCells, isWide, linesOf, type Row, splitAt, unquoted } from './table';
import { type Parsed, readTextFile } from './text-file';

const NUMBER_FIRST = /^(\d+)[\s.,;:=)–—-]+(?![\d,;])(.*)$/;

const WORD_FOR_NUMBER = /(?<=^\s*"?)(?:number|n[or]\.?|#|№) ?(?=\d)/i;

const numberIn = (cell: string): number => Number(cell.normalize('NFKC').trim() || NaN);
const isNumber = (cell: string): boolean => Number.isFinite(numberIn(cell));

/** A number and its nickname on each line, below any title or headings. */
export function readNicknames(
  path: string,
  variant: Variant,
): Parsed<[ball: number, nickname: string][]> {
  return readTextFile(path, (text) => {
    const rows = rowsIn(linesOf(text).map((line) => line.replace(WORD_FOR_NUMBER, ''))).filter(
      (row) => filledCells(row) > 0,
    );
    const first = rows.findIndex((row) => row.some(isNumber));
    if (first === -1) {
      refuse('It has no nicknames. Write a line such as "22, two little ducks" for each.');
    }
    const nicknames = rows.slice(first).map((row): [number, string] => {
      const number = row.find(isNumber) ?? refuse(`${quoted(row.join(' '))} has no number.`);
      const nickname = row.find((cell) => cell.trim() !== '' && !isNumber(cell));
      return [variant.readBall(String(numberIn(number))), readLabel(nickname ?? '')];
    });
    // Of two nicknames for one ball, the later is kept.
    return uniqBy(nicknames.reverse(), ([ball]) => ball);
  });
}

/** The lines as cells, if every row has the same number of them. Otherwise a comma is part of the nickname. */
function rowsIn(lines: readonly string[]): readonly Row[] {
  const table = DELIMITERS.map((delimiter) => splitAt(delimiter, lines).rows).find((rows) => {
    const numbered = rows.filter((row) => row.some(isNumber));
    return isWide(rows) && new Set(numbered.map(({ length }) => length)).size === 1;
  });
  return (
    table ??
    lines.map((line) => NUMBER_FIRST.exec(tidy(line))?.slice(1).map(unquoted) ?? [unquoted(line)])
  );
}
