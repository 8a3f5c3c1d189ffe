import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { attempt } from 'es-toolkit';
import { dataFolder } from '../storage/paths';
import { removeIfIdIsReused, seemsAlive, writeOwnIdentity } from '../storage/processes';
import { removeIfPossible } from '../storage/write-file';
import { watchFolder } from './watch-folder';

// Each `watch` process leaves a file named after its id, so that the host's screen knows that the room
// has one. The files are in the temporary folder, because `watch` never writes among the saves.

const HEARTBEAT_MS = 1000;

function watchersFolder(): string {
  return join(
    tmpdir(),
    `parlour-tui-room-${createHash('sha256').update(dataFolder()).digest('hex').slice(0, 12)}`,
  );
}

function makeWatchersFolder(): void {
  mkdirSync(watchersFolder(), { recursive: true, mode: 0o700 });
}

/** Returns a function that removes the file. A failure to write it is harmless, and is ignored. */
export function announceWatching(): () => void {
  const file = join(watchersFolder(), String(process.pid));
  attempt(() => {
    makeWatchersFolder();
    writeOwnIdentity(file);
  });
  return () => removeIfPossible(file);
}

/** Reports whether the room has a screen, at once and whenever that may have changed. Returns a function that stops it. */
export function followWatchers(onChange: (isWatched: boolean) => void): () => void {
  const folder = watchersFolder();
  let heartbeat: NodeJS.Timeout | undefined;

  const isAlive = (pid: string): boolean => seemsAlive(join(folder, pid), Number(pid));

  // A `watch` that is killed leaves its file, so while there is one its process is looked for.
  const report = (pids: readonly string[]): void => {
    onChange(pids.length > 0);
    clearTimeout(heartbeat);
    if (pids.length === 0) return;
    heartbeat = setTimeout(() => report(pids.filter(isAlive)), HEARTBEAT_MS);
  };

  attempt(makeWatchersFolder);
  const stopWatching = watchFolder(folder, () => {
    const [, names] = attempt(() => readdirSync(folder));
    const pids = (names ?? []).filter(isAlive);
    report(pids);
    // Removing a file changes the folder, and so is reported in its turn.
    for (const pid of pids) removeIfIdIsReused(join(folder, pid), Number(pid));
  });
  return () => {
    stopWatching();
    clearTimeout(heartbeat);
  };
}
