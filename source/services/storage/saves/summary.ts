import { fstatSync, readSync, statSync } from 'node:fs';
import { pick } from 'es-toolkit';
import * as v from 'valibot';
import type { GameKind } from '../../../state/core/records';
import type { GameSummary } from '../../../state/core/tasks';
import { describeGame, isFinished, isGameKind, progressOf } from '../../../state/games/games';
import { printable } from '../../../text/clean';
import { InputError } from '../../../text/input-error';
import { withFile } from '../read-file';
import { FORMAT, parseLine, VERSION } from './format';
import { whole } from './schemas/parts';

/** What a save's first and last lines say. Nothing in it has been checked against the moves. */
export type Skim = { savedAt: Date; finished: boolean; summary?: GameSummary };

const text = v.fallback(v.pipe(v.string(), v.transform(printable)), '');
const HEAD = v.object({
  format: v.literal(FORMAT),
  version: whole(2, VERSION),
  kind: v.custom<GameKind>(isGameKind),
  title: text,
  about: text,
  copyOf: text,
  event: text,
});
const LAST_LINE = v.object({
  savedAt: v.pipe(v.string(), v.toDate()),
  progress: text,
  finished: v.fallback(v.boolean(), false),
});

/**
 * The bytes that are read at each end: enough for the head, and for the last two changes unless one
 * is a whole programme.
 */
const END_BYTES = 2 ** 16;

/** Reads only the two ends of a save, so that a long list of them is quick. */
export function skimSave(file: string): Skim {
  try {
    const [start, end] = endsOf(file);
    const lines = end.trimEnd().split('\n');
    const head = v.safeParse(HEAD, parseLine(start.split('\n', 1)[0]));
    // The very last line may have been written only in part.
    const last = v.safeParse(LAST_LINE, parseLine(lines.at(-1)) ?? parseLine(lines.at(-2)));
    if (head.success && last.success) {
      const { savedAt, progress, finished } = last.output;
      const summary = {
        ...pick(head.output, ['kind', 'title', 'about']),
        isRefereed: start.includes('"referee":true'),
        pack: /"pack":"([^"]+)"/.exec(start)?.[1],
        copyOf: head.output.copyOf || undefined,
        event: head.output.event || undefined,
        progress,
        finished,
      };
      return { savedAt, finished, summary };
    }
    // Version 1 is a single document, with these two fields near its start.
    const opening = start.slice(0, 256);
    const savedAt = new Date(/"savedAt":\s*"([^"]+)"/.exec(opening)?.[1] ?? NaN);
    return {
      savedAt: Number.isNaN(savedAt.getTime()) ? statSync(file).mtime : savedAt,
      finished: /"finished":\s*true/.test(opening),
    };
  } catch {
    // Reading it whole will give the reason.
    return { savedAt: new Date(0), finished: false };
  }
}

/** Reads all of a save that skimming could not summarise: one of version 1, or a damaged one. */
export async function summariseWhole(file: string): Promise<GameSummary | { problem: string }> {
  const { parseSave, textOfSave } = await import('./read-save');
  try {
    const { record, copyOf, event } = parseSave(textOfSave(file));
    return {
      ...describeGame(record),
      isRefereed: record.kind === 'tournament' && record.setup.referee,
      pack: record.kind === 'night' ? record.setup.pack : undefined,
      copyOf,
      event,
      progress: progressOf(record),
      finished: isFinished(record),
    };
  } catch (error) {
    // The moves have not been checked against the rules, so a damaged save can fail in any way.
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
