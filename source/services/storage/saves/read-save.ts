import * as v from 'valibot';
import type { SavedGame } from '../../../state/core/tasks';
import { definitionOf } from '../../../state/games/games';
import { printable, quoted } from '../../../text/clean';
import { refuse, within } from '../../../text/input-error';
import { LIMITS } from '../../../text/limits';
import { readBytes } from '../read-file';
import { FORMAT, parseLine, VERSION } from './format';
import { BESIDE_RECORD, RECORD } from './schema';
import { whole } from './schemas/parts';
import { upgraded } from './upgrade';

type Line = Record<string, unknown>;
/** A save as it was read. `isTorn` is whether the last line was incomplete, and so was dropped. */
type ParsedSave = SavedGame & { version: number; isTorn: boolean };
export type LoadedSave = ParsedSave & { bytes: Buffer };

const ENVELOPE = v.object({ format: v.literal(FORMAT), version: whole(1, Infinity) });
const CUT_SHORT = 'It is cut short, or is not JSON in UTF-8.';

/** A refusal names the file. */
export function loadSave(file: string): LoadedSave {
  return within(printable(file), () => {
    const bytes = readBytes(file, LIMITS.saveFileBytes);
    return { ...readSave(new TextDecoder().decode(bytes)), bytes };
  });
}

export const textOfSave = (file: string): string =>
  new TextDecoder().decode(readBytes(file, LIMITS.saveFileBytes));

/** Returns a legal game, or refuses with the reason. */
export function readSave(text: string): ParsedSave {
  return verified(parseSave(text));
}

/** Replays a game's moves, and refuses if any is against the rules. */
export function verified<Game extends SavedGame>(game: Game): Game {
  within('It holds an impossible game', () => definitionOf(game.record).verify(game.record));
  return game;
}

/** Checks the shape of a save, but not its moves against the rules. */
export function parseSave(text: string): ParsedSave {
  if (text.trim() === '') refuse('It is empty.');
  const [first, ...rest] = text.trimEnd().split('\n');
  // Version 1 is one document, which an editor may have spread over many lines.
  const head = parseLine(first) ?? parseLine(text) ?? refuse(CUT_SHORT);
  if (!v.is(ENVELOPE, head)) refuse('It is not a parlour-tui save.');
  if (head.version > VERSION) {
    refuse(
      `It is in format version ${head.version}, from a newer parlour-tui. Upgrade to open it.`,
    );
  }
  const lines = head.version === 1 ? [] : rest.map(parseLine);
  const isTorn = lines.length > 1 && lines.at(-1) === undefined;
  const data =
    head.version === 1 ? head : { ...head, ...joinChanges(isTorn ? lines.slice(0, -1) : lines) };

  const record = parseWith(RECORD, head.version < VERSION ? upgraded(data) : data);
  if (record.cursor > record.moves.length) {
    refuse('It is damaged: its cursor is past its last move.');
  }
  return { record, ...parseWith(BESIDE_RECORD, data), version: head.version, isTorn };
}

/** Folds the lines after the head into the setup, moves and cursor that they add up to. */
function joinChanges([start, ...changes]: readonly (Line | undefined)[]): Line {
  const moves: unknown[] = [];
  const game: Line = { setup: (start ?? refuse(CUT_SHORT)).setup, moves, cursor: 0 };
  changes.forEach((change, index) => {
    const { number, move, cursor = number, secondsPerCall, showing } = change ?? {};
    const fits =
      number === undefined ||
      (typeof number === 'number' && number >= 1 && number <= moves.length + 1);
    if (cursor === undefined || !fits) refuse(`It is damaged: line ${index + 3} is wrong.`);
    if (number !== undefined) moves.splice(number - 1, Infinity, move);
    Object.assign(game, { cursor, secondsPerCall, showing });
  });
  return game;
}

function parseWith<T>(schema: v.GenericSchema<unknown, T>, data: unknown): T {
  const { issues, output, success } = v.safeParse(schema, data, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  return refuse(
    `It is damaged: ${issue.type === 'raw_transform' ? issue.message : `${quoted(v.getDotPath(issue) ?? 'kind')} is missing or wrong.`}`,
  );
}
