import { fstatSync, readSync, statSync } from 'node:fs';
import type { GameSummary } from '../../state/app/tasks';
import { describeGame, isFinished, isGameKind, progressOf } from '../../state/games/games';
import { printable } from '../../text/clean';
import { InputError } from '../../text/input-error';
import { withFile } from '../read-file';
import { FORMAT, parseLine, VERSION } from './format';

type Peeked = GameSummary & { savedAt: Date };

/** Enough for the head, and for the last two changes unless one is a whole programme. */
const END_BYTES = 2 ** 16;

/** When a save was written and whether its game is over, from its two ends and with no check. */
export function glanceAt(file: string): {
  savedAt: Date;
  finished: boolean;
  summary?: GameSummary;
} {
  try {
    const [start, end] = endsOf(file);
    const peeked = peek(start, end);
    if (peeked) return { ...peeked, summary: peeked };
    const savedAt = new Date(/"savedAt":\s*"([^"]+)"/.exec(start.slice(0, 256))?.[1] ?? NaN);
    return {
      savedAt: Number.isNaN(savedAt.getTime()) ? statSync(file).mtime : savedAt,
      finished: /"finished":\s*true/.test(start.slice(0, 256)),
    };
  } catch {
    // Reading it whole will give the reason.
    return { savedAt: new Date(0), finished: false };
  }
}

/** For a save whose ends do not tell: one of version 1, or a damaged one. */
export async function summariseWhole(file: string): Promise<GameSummary | { problem: string }> {
  const { parseSave, textOfSave } = await import('./read-save');
  try {
    const { record, copyOf } = parseSave(textOfSave(file));

    return {
      ...describeGame(record),
      copyOf,
      progress: progressOf(record),
      finished: isFinished(record),
    };
  } catch (error) {
    // Nothing has held the moves to the rules, so a damaged save can fail in any way.
    return { problem: error instanceof InputError ? error.message : 'It is damaged.' };
  }
}

function endsOf(path: string): [string, string] {
  return withFile(path, 'r', (file) => {
    const from = (position: number): string => {
      const bytes = Buffer.allocUnsafe(END_BYTES);
      return bytes.toString('utf8', 0, readSync(file, bytes, 0, END_BYTES, position));
    };
    return [from(0), from(Math.max(0, fstatSync(file).size - END_BYTES))];
  });
}

function peek(start: string, end: string): Peeked | undefined {
  const { format, version, kind, title, about, copyOf } = parseLine(start.split('\n', 1)[0]) ?? {};
  const lines = end.trimEnd().split('\n');
  const { savedAt, progress, finished } = parseLine(lines.at(-1)) ?? parseLine(lines.at(-2)) ?? {};
  const date = new Date(String(savedAt));
  if (
    format !== FORMAT ||
    !(typeof version === 'number' && version >= 2 && version <= VERSION) ||
    !isGameKind(kind) ||
    Number.isNaN(date.getTime())
  ) {
    return undefined;
  }
  const text = (value: unknown): string => (typeof value === 'string' ? printable(value) : '');
  return {
    kind,
    title: text(title),
    about: text(about),
    copyOf: text(copyOf) || undefined,
    progress: text(progress),
    finished: finished === true,
    savedAt: date,
  };
}
