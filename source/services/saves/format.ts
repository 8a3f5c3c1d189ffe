import * as v from 'valibot';
import { type GameRecord, isFinished, verify } from '../../state/record';
import { quoted } from '../../text/clean';
import { refuse, within } from '../../text/input-error';
import { RECORD } from './schema';

const FORMAT = 'parlour-tui';
const VERSION = 1;

const ENVELOPE = v.object({
  format: v.literal(FORMAT),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});

/** How many bytes at the start of a save hold everything that `peek` looks for. */
export const HEAD_BYTES = 256;

export function writeSave(record: GameRecord, savedAt: Date): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, savedAt, finished: isFinished(record), ...record })}\n`;
}

/** Hints that spare the menu from reading every save whole. */
export function peek(head: string): { savedAt: Date | undefined; seemsFinished: boolean } {
  const savedAt = new Date(/"savedAt":\s*"([^"]+)"/.exec(head)?.[1] ?? NaN);
  return {
    savedAt: Number.isNaN(savedAt.getTime()) ? undefined : savedAt,
    seemsFinished: /"finished":\s*true/.test(head),
  };
}

/** Gives a legal game, or refuses with the reason. */
export function readSave(text: string): GameRecord {
  const data = parseJson(text);
  if (!v.is(ENVELOPE, data)) refuse('It is not a parlour-tui save.');
  if (data.version > VERSION) {
    refuse(
      `It is in format version ${data.version}, from a newer parlour-tui. Upgrade to open it.`,
    );
  }

  const {
    issues,
    output: record,
    success,
  } = within('It is damaged', () => v.safeParse(RECORD, data, { abortEarly: true }));
  if (!success) {
    refuse(`It is damaged: ${quoted(v.getDotPath(issues[0]) ?? 'kind')} is missing or wrong.`);
  }
  if (record.cursor > record.moves.length) {
    refuse('It is damaged: its cursor is past its last move.');
  }
  within('It holds an impossible game', () => verify(record));
  return record;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuse(text.trim() === '' ? 'It is empty.' : 'It is cut short, or is not JSON.');
  }
}
