import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { chunk } from 'es-toolkit';
import { FREE_SPOT, hasSpot, type Mask, maskWhere, SIDE, SPOTS } from '../engine/bingo/masks';
import { customPattern, findPattern, type Pattern, refusePattern } from '../engine/bingo/patterns';
import { quoted, splitLines } from '../text/clean';
import { refuse } from '../text/input-error';
import { LIMITS } from '../text/limits';
import { readName } from '../text/names';
import { counted } from '../text/numbers';
import { typedPath } from './paths';
import { readTextFile } from './reading/text-file';

const MARKED = /^[x×#*1■●★]$/i;
const UNMARKED = /^[-._0o·□]?$/i;
const FREE = /^f(ree)?$/i;
const HEADING = /^\W*B\W*I\W*N\W*G\W*O\W*$/i;

/** A built-in pattern by its name, or else the host's own from a file. */
export function readPattern(nameOrPath: string, folder = '.'): Pattern {
  const text = nameOrPath.trim();
  const path = text && typedPath(text, folder);
  return findPattern(text) ?? (existsSync(path) ? readPatternFile(path) : refusePattern(text));
}

export function readPatternFile(path: string): Pattern {
  // These characters have a meaning in a programme file, which the name may be written into.
  const name = parse(path)
    .name.replace(/[:=,;#]/g, ' ')
    .slice(0, LIMITS.nameLength - 10);
  return readTextFile(path, (text) => parsePattern(name.trim() || 'pattern', splitLines(text)));
}

/** Five rows make a shape. Any further shapes are other ways to win. */
export function parsePattern(name: string, lines: readonly string[]): Pattern {
  const drawn = lines.filter((line) => line.trim() !== '' && !HEADING.test(line.slice(0, 100)));
  if (drawn.length > LIMITS.shapes * SIDE) refuse(`A pattern has at most ${LIMITS.shapes} shapes.`);
  if (drawn.length === 0 || drawn.length % SIDE !== 0) {
    refuse(
      `A pattern has five lines of five, with X for a marked spot and a dot for the rest. This has ${counted(drawn.length, 'line')}.`,
    );
  }
  const masks = chunk(drawn.map(readRow), SIDE).map((rows) =>
    maskWhere((row, column) => rows[row]![column]!),
  );
  return customPattern(readName(findPattern(name) ? `my ${name}` : name), [...new Set(masks)]);
}

function readRow(line: string, index: number): boolean[] {
  const separated = line.split(/[,;\t]/).map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'));
  const cells =
    separated.length === SIDE ? separated : [...line.replace(/free/i, 'F').replace(/[\s,;|]/g, '')];
  const isCentre = (column: number): boolean => (index % SIDE) * SIDE + column === FREE_SPOT;
  const isLegal =
    cells.length === SIDE &&
    cells.every(
      (cell, column) =>
        MARKED.test(cell) || UNMARKED.test(cell) || (isCentre(column) && FREE.test(cell)),
    );
  if (!isLegal) {
    refuse(
      `Row ${index + 1}, ${quoted(line)}, should be five spots: X for a marked one, and a dot for the rest.`,
    );
  }
  return cells.map((cell) => MARKED.test(cell));
}

export function writeShape(mask: Mask): string[] {
  return chunk(
    SPOTS.map((spot) => (hasSpot(mask, spot) ? 'X' : '.')),
    SIDE,
  ).map((row) => row.join(''));
}
