import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { attempt } from 'es-toolkit';
import { dataFolder } from '../paths';
import { isMakerAlive, markAsOurs } from '../saves/lock';
import { removeIfPossible } from '../write-file';

// A screen for the room leaves a mark in the temporary folder, since it changes nothing among the saves.

function marksFolder(): string {
  return join(
    tmpdir(),
    `parlour-tui-room-${createHash('sha256').update(dataFolder()).digest('hex').slice(0, 12)}`,
  );
}

/** Gives the way to take the mark away. Without one, the host's screen only shows less. */
export function announceWatching(): () => void {
  const file = join(marksFolder(), String(process.pid));
  attempt(() => {
    mkdirSync(marksFolder(), { recursive: true, mode: 0o700 });
    markAsOurs(file);
  });
  return () => removeIfPossible(file);
}

export function isWatched(): boolean {
  const [, pids] = attempt(() => readdirSync(marksFolder()));
  return pids?.some((pid) => isMakerAlive(join(marksFolder(), pid), Number(pid))) ?? false;
}
