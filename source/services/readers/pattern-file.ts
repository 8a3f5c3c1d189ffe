import { existsSync, statSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { chunk, uniq } from 'es-toolkit';
import { hasSpot, maskWhere } from '../../engine/bingo/masks';
import {
  customPattern,
  findPattern,
  isSamePatternName,
  readPatternName,
  refusePattern,
} from '../../engine/bingo/patterns';
import type { Pattern, Variant } from '../../engine/bingo/variant';
import { quoted, splitLines } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { counted } from '../../text/numbers';
import { typedPath } from '../storage/paths';
import { readTextFile } from './text-file';

const MARKED = /^[x×#*1■●★]$/i;
const UNMARKED = /^[-._0o·□]?$/i;
const FREE = /^f(ree)?$/i;
const HEADING = /^\W*B\W*I\W*N\W*G\W*O\W*$/i;

/** The patterns that a name can mean. `own` are those that the user has drawn or defined. */
export type PatternSource = { variant: Variant; own?: readonly Pattern[]; folder?: string };

/** Finds a pattern by name or path. The user's own hides a built-in one. */
export function readPattern(
  nameOrPath: string,
  { variant, own = [], folder }: PatternSource,
): Pattern {
  const text = nameOrPath.trim();
  const builtIn = findPattern(text, variant);

  const path = text && typedPath(text, folder);
  if (existsSync(path) && !(builtIn && statSync(path).isDirectory())) {
    return readPatternFile(path, variant);
  }
  return (
    own.findLast(({ name, card }) => card === variant.card && isSamePatternName(name, text)) ??
    builtIn ??
    refusePattern(text, variant)
  );
}

/** The stages that a name stands for: one, or all of a game such as tambola. */
export function readStages(name: string, source: PatternSource): Pattern[] {
  const { games } = source.variant;
  const key = name.trim().toLowerCase();
  const game = Object.hasOwn(games, key) && key !== 'usual' ? games[key] : undefined;
  return (game ?? [name]).map((stage) => readPattern(stage, source));
}

/** Reads a pattern's file. Only the marks are kept, so its encoding is worth no note. */
export function readPatternFile(path: string, variant: Variant): Pattern {
  const name = basename(path, extname(path)).slice(0, LIMITS.nameLength - 10);
  return readTextFile(path, (text) =>
    parsePattern(/[^\s:=,;#]/.test(name) ? name : 'pattern', splitLines(text), variant),
  ).content;
}

/**
 * Reads a pattern's shapes, each a block of as many lines as the card has rows. Any further shapes
 * are other ways to win.
 */
export function parsePattern(name: string, lines: readonly string[], variant: Variant): Pattern {
  const { rows, columns } = variant;
  const drawn = lines.filter((line) => line.trim() !== '' && !HEADING.test(line.slice(0, 100)));
  if (drawn.length > LIMITS.shapes * rows) refuse(`A pattern has at most ${LIMITS.shapes} shapes.`);
  if (drawn.length === 0 || drawn.length % rows !== 0) {
    refuse(
      `A pattern has ${rows} lines of ${columns}, with X for a marked spot and a dot for the rest. This has ${counted(drawn.length, 'line')}.`,
    );
  }
  const masks = chunk(
    drawn.map((line, index) => readRow(line, index, variant)),
    rows,
  ).map((shape) => maskWhere(variant, (row, column) => shape[row]![column]!));
  return customPattern(readPatternName(name), uniq(masks), variant);
}

function readRow(line: string, index: number, { rows, columns, freeMask }: Variant): boolean[] {
  const separated = line.split(/[,;\t]/).map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'));
  const cells =
    separated.length === columns
      ? separated
      : [...line.replace(/free/i, 'F').replace(/[\s,;|]/g, '')];
  const isFree = (column: number): boolean => hasSpot(freeMask, (index % rows) * columns + column);
  const isLegal =
    cells.length === columns &&
    cells.every(
      (cell, column) =>
        MARKED.test(cell) || UNMARKED.test(cell) || (isFree(column) && FREE.test(cell)),
    );
  if (!isLegal) {
    refuse(
      `Row ${index + 1}, ${quoted(line)}, should be ${columns} spots: X for a marked one, and a dot for the rest.`,
    );
  }
  return cells.map((cell) => MARKED.test(cell));
}
