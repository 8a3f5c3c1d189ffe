import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { isEqual, uniq } from 'es-toolkit';
import { drawShape } from '../../engine/bingo/masks';
import { findPattern } from '../../engine/bingo/patterns';
import type { Pattern, Variant } from '../../engine/bingo/variant';
import {
  checkGameCount,
  checkStageCount,
  type Programme,
  type Stage,
  withGameName,
} from '../../engine/night/moves';
import { moneyIn } from '../../engine/night/prizes';
import { quoted, splitLines, tidy } from '../../text/clean';
import { refuse, unlessRefused, within } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { readLabel } from '../../text/names';
import { parsePattern, type PatternSource, readStages } from './pattern-file';
import { type Parsed, readTextFile } from './text-file';
import { parsePrize, writtenPrize } from './written-prize';

/**
 * A game's heading, such as `Game 2:`. It is not a pattern that is called game (`game = …`) or is
 * in a file such as game.txt.
 */
const GAME_HEADING = /^(?![^:]*=|game\S*\.[a-z]{2,4}(?::|$))game\s*\d*\b\s*[:.]?\s*/i;

const QUOTED = /^["“](.*)["”]$/;
const DRAWING_OR_FILE = /=|\.txt\W*$/i;

/** The most commas that a game's stages and their prizes could hold. */
const MOST_PARTS = LIMITS.stages * (LIMITS.nameLength + 1) + 1;
/** The colons of `C:\\` and `file:///C:/` are part of a path, and so is any inside quotation marks. */
const PATH_START = /^\s*(?:"[^"]*"|'[^']*'|(?:file:\/+)?[a-z]:[\\/](?=\S)|file:\/)/i;

export function readProgrammeFile(path: string, source: PatternSource): Parsed<Programme> {
  return readTextFile(path, (text) => parseProgramme(text, { ...source, folder: dirname(path) }));
}

/** Stages are listed under `Game` headings. In a file without any, each line is a game. */
export function parseProgramme(text: string, given: PatternSource): Programme {
  // A pattern that the file draws can be used again by its name.
  const source = { ...given, own: [...(given.own ?? [])] };
  // A dash after a pattern's name counts as a colon.
  const lines = splitLines(text).map((line) =>
    tidy(line).replace(/^([\w -]{1,20}?) [-–—] /, (all, name: string) =>
      findPattern(name, source.variant) ? `${name}: ` : all,
    ),
  );
  const hasHeadings = lines.some((line) => GAME_HEADING.test(line));
  const games: Stage[][] = [];
  const names: (string | undefined)[] = [];
  /** The headings that end in an amount, by their games. */
  const amounts = new Map<number, string>();
  lines.forEach((line, index) => {
    if (line === '' || line.startsWith('#')) return;
    within(`line ${index + 1}`, () => {
      if (!hasHeadings || GAME_HEADING.test(line) || games.length === 0) games.push([]);
      checkGameCount(games.length);
      const stages = line.replace(GAME_HEADING, '');
      const isOneStage = hasHeadings && stages === line && splitAtColons(line).length > 1;
      if (stages === '') return;
      if (stages !== line && isGameName(stages, source)) {
        if (!QUOTED.test(stages) && endsInAmount(stages)) amounts.set(games.length - 1, line);
        names[games.length - 1] = readLabel(
          QUOTED.exec(stages)?.[1] ?? stages.replace(/^[-–—] /, ''),
        );
        return;
      }
      for (const stage of isOneStage ? [stages] : splitStages(stages, source.variant)) {
        checkStageCount(games.at(-1)!.push(...readStage(stage, source)));
      }
    });
  });
  if (games.length === 0) {
    refuse('It has no games. Write a line such as "line: A box of chocolates" for each.');
  }
  for (const [game, heading] of amounts) {
    if (/: *[^:a-z]+$/i.test(heading) || !games[game]!.some(({ prize }) => prize)) {
      refuse(
        `${quoted(heading)} ends in an amount. Put a prize after its pattern on the line below, as "line: $40".`,
      );
    }
  }
  const empty = games.findIndex(({ length }) => length === 0);
  if (empty !== -1) {
    const name = names[empty];
    refuse(
      `Game ${empty + 1} has no pattern.${name ? ` ${quoted(name)} is not one, so it is taken as the game's name.` : ''}`,
    );
  }
  return games.map((stages, index) => withGameName(stages, names[index]));
}

/** Whether a game's name ends in what would be taken for its prize. A bare figure counts only after a colon. */
function endsInAmount(name: string): boolean {
  const words = name
    .slice(-40)
    .replace(/[).\]]+$/, '')
    .split(/[\s:([–—-]+/);
  const money = moneyIn(words.slice(-2).join(' ')) ?? moneyIn(words.at(-1)!);
  return money !== undefined && (money.before + money.after !== '' || /: *[\d.,]+$/.test(name));
}

/** Whether the text after a heading is the game's name, and not its stages. */
function isGameName(text: string, source: PatternSource): boolean {
  const inQuotes = QUOTED.exec(text)?.[1];
  if (inQuotes !== undefined) return !existsSync(resolve(source.folder ?? '', inQuotes));
  const [first = ''] = splitAtColons(text.split(',', 1)[0]!);
  return !DRAWING_OR_FILE.test(first) && !unlessRefused(() => readStages(first, source));
}

/** A comma inside a prize is part of the prize, unless a pattern's name follows it. */
function splitStages(line: string, variant: Variant): string[] {
  const stages: string[][] = [];
  let hasPrize = false;
  for (const part of line.split(',', MOST_PARTS)) {
    const isPrize: boolean = hasPrize && !findPattern(part.split(':', 1)[0]!, variant);
    if (isPrize) stages.at(-1)!.push(part);
    else stages.push([part]);
    hasPrize = isPrize || splitAtColons(part).length > 1;
  }
  return stages.map((parts) => parts.join());
}

/** The pattern, and then the pieces of the prize. */
function splitAtColons(stage: string): string[] {
  const start = PATH_START.exec(stage)?.[0] ?? '';
  const [rest, ...prize] = stage.slice(start.length).split(':');
  return [start + rest, ...prize];
}

function readStage(text: string, source: PatternSource & { own: Pattern[] }): Stage[] {
  const [what = '', ...prize] = splitAtColons(text);
  const [name = '', drawing] = what.split('=');
  const drawn =
    drawing === undefined
      ? undefined
      : parsePattern(name.trim(), drawing.trim().split(/[/ ]/), source.variant);
  if (drawn) source.own.push(drawn);
  return (drawn ? [drawn] : readStages(name, source)).map((pattern) => ({
    pattern,
    ...parsePrize(prize.join(':'), source.variant),
  }));
}

export function writeProgramme(programme: Programme, variant: Variant): string {
  const writeStage = (stage: Stage): string =>
    `${writePattern(stage.pattern, variant)}${stage.prize && `: ${writtenPrize(stage)}`}\n`;
  const own = uniq(programme.flat().map(({ pattern }) => pattern));
  // A name that would be read as a stage, such as Blackout, goes in quotation marks.
  const writeName = (name: string | undefined): string => {
    if (!name) return '';
    return /^[^"“–—-]/.test(name) && !endsInAmount(name) && isGameName(name, { variant, own })
      ? `: ${name}`
      : `: "${name}"`;
  };
  return programme
    .map(
      (stages, index) =>
        `Game ${index + 1}${writeName(stages[0]?.gameName)}\n${stages.map(writeStage).join('')}`,
    )
    .join('\n');
}

/** The host's own patterns are written out, so that the file stands alone. */
function writePattern(pattern: Pattern, variant: Variant): string {
  const { name, title, masks } = pattern;
  const spelling = [name, title].find((text) => isEqual(findPattern(text, variant), pattern));
  return (
    spelling ?? `${name} = ${masks.map((mask) => drawShape(variant, mask).join('/')).join(' ')}`
  );
}
