import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from 'es-toolkit';
import { removeIfIdIsReused, seemsAlive, writeOwnIdentity } from '../processes';
import { removeIfPossible } from '../write-file';

// Each process makes a lock of its own and then looks for others. Of two that race, at most one
// finds none, and a lock left by a dead process never has to be fought over.

/** The locks that this process has won. A dead process with the same id may have left others. */
const held = new Set<string>();

/** Takes a game's lock, unless this process still has it. False if another has. */
export function holdLock(folder: string, id: string): boolean {
  const lock = lockPath(folder, id);
  if (held.has(lock) && existsSync(lock)) return true;
  mkdirSync(folder, { recursive: true });
  writeOwnIdentity(lock);
  if (isLockedByAnother(folder, id)) {
    releaseLock(folder, id);
    return false;
  }
  // A process that was killed can leave its lock, and a half-written draft of the save.
  for (const name of readdirSync(folder)) {
    const isLeftOver = /^(.+)\.(?:\d+\.lock|json\.\d+)$/.exec(name)?.[1] === id;
    if (isLeftOver && join(folder, name) !== lock) removeIfPossible(join(folder, name));
  }
  held.add(lock);
  return true;
}

export function releaseLock(folder: string, id: string): void {
  held.delete(lockPath(folder, id));
  removeIfPossible(lockPath(folder, id));
}

/**
 * Answers at once, since a key may be waiting. A lock whose process id has been used again counts
 * until the check that this starts has removed it.
 */
export function isLockedByAnother(folder: string, id: string): boolean {
  const live = othersLocks(folder).filter(
    (lock) => lock.id === id && seemsAlive(lock.file, lock.pid),
  );
  for (const { file, pid } of live) removeIfIdIsReused(file, pid);
  return live.length > 0;
}

/** The ids of the games that other processes seem to be playing. */
export function liveIds(folder: string): Set<string> {
  const live = othersLocks(folder).filter(({ file, pid }) => seemsAlive(file, pid));
  return new Set(live.map(({ id }) => id));
}

function lockPath(folder: string, id: string): string {
  return join(folder, `${id}.${process.pid}.lock`);
}

function othersLocks(folder: string): { id: string; pid: number; file: string }[] {
  const [, names] = attempt(() => readdirSync(folder));
  return (names ?? []).flatMap((name) => {
    const [, id, pid] = /^(.+)\.([1-9]\d*)\.lock$/.exec(name) ?? [];
    return id && Number(pid) !== process.pid
      ? [{ id, pid: Number(pid), file: join(folder, name) }]
      : [];
  });
}
