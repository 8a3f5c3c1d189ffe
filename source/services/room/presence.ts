import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { attempt } from 'es-toolkit';
import { dataFolder } from '../paths';
import { isOwnerAlive, writeOwnIdentity } from '../saves/lock';
import { removeIfPossible } from '../write-file';

// Each `watch` process leaves a file named after its id, so that the host's screen knows that the room
// has one. The files are in the temporary folder, because `watch` never writes among the saves.

function watchersFolder(): string {
  return join(
    tmpdir(),
    `parlour-tui-room-${createHash('sha256').update(dataFolder()).digest('hex').slice(0, 12)}`,
  );
}

/** Returns a function that removes the file. A failure to write it is harmless, and is ignored. */
export function announceWatching(): () => void {
  const file = join(watchersFolder(), String(process.pid));
  attempt(() => {
    mkdirSync(watchersFolder(), { recursive: true, mode: 0o700 });
    writeOwnIdentity(file);
  });
  return () => removeIfPossible(file);
}

export function isWatched(): boolean {
  const [, pids] = attempt(() => readdirSync(watchersFolder()));
  return pids?.some((pid) => isOwnerAlive(join(watchersFolder(), pid), Number(pid))) ?? false;
}
