import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { attempt } from 'es-toolkit';
import { withFile } from '../read-file';
import { removeIfPossible, writeAll } from '../write-file';

// Each process makes a lock of its own and then looks for others. Of two that race, at most one
// finds none, and a lock left by a dead process never has to be fought over.

/** `ps` gives a start to the second. */
const CLOCK_SLACK_MS = 2000;

/** The locks that this process has won. A dead process with the same id may have left others. */
const held = new Set<string>();

/** Takes a game's lock, unless this process still has it. False if another has. */
export function holdLock(folder: string, id: string): boolean {
  if (held.has(lockPath(folder, id)) && existsSync(lockPath(folder, id))) return true;
  mkdirSync(folder, { recursive: true });
  markAsOurs(lockPath(folder, id));
  if (isLockedByAnother(folder, id)) {
    releaseLock(folder, id);
    return false;
  }
  // A process that was killed can leave its lock, and half of a write.
  for (const { file, suffix } of filesOf(folder, id)) {
    if (/^(\d+\.lock|json\.\d+)$/.test(suffix) && file !== lockPath(folder, id)) {
      removeIfPossible(file);
    }
  }
  held.add(lockPath(folder, id));
  return true;
}

export function releaseLock(folder: string, id: string): void {
  held.delete(lockPath(folder, id));
  removeIfPossible(lockPath(folder, id));
}

export function isLockedByAnother(folder: string, id: string): boolean {
  return othersLocks(folder).some((lock) => lock.id === id && isMakerAlive(lock.file, lock.pid));
}

/** The ids of the games that other processes seem to be playing. It waits for no other program. */
export function liveIds(folder: string): Set<string> {
  const live = othersLocks(folder).filter(({ file, pid }) => seemsAlive(file, pid));
  return new Set(live.map(({ id }) => id));
}

export function markAsOurs(file: string): void {
  withFile(file, 'w', (lock) => writeAll(lock, identityOf(process.pid)));
}

/** Process ids are used again, so a live id alone proves nothing. */
export function isMakerAlive(file: string, pid: number): boolean {
  if (!seemsAlive(file, pid)) return false;
  if (process.platform === 'linux') return true;
  const madeAt = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  return madeAt !== undefined && startOf(pid) <= madeAt + CLOCK_SLACK_MS;
}

/** Exact on Linux. Elsewhere it is fooled by a process id that has been used again since the last boot. */
function seemsAlive(file: string, pid: number): boolean {
  try {
    if (process.platform !== 'linux') {
      return process.kill(pid, 0) && statSync(file).mtimeMs > Date.now() - uptime() * 1000;
    }
    const identity = readFileSync(file, 'utf8');
    // The locks of version 1.0.0 are empty.
    return identity === ''
      ? /parlour-tui\0|dist\/cli\.js\0/.test(readFileSync(`/proc/${pid}/cmdline`, 'utf8'))
      : identity === identityOf(pid);
  } catch {
    return false;
  }
}

/** On Linux: this boot, and the tick of it on which the process began. Nothing, for one that has ended. */
function identityOf(pid: number): string {
  if (!existsSync(`/proc/${pid}/stat`)) return '';
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)!.split(' ');
  const boot = readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim();
  return fields[0] === 'Z' ? '' : `${boot} ${fields[19]}`;
}

/** A start that cannot be learned counts as long ago. */
function startOf(pid: number): number {
  const { stdout } =
    process.platform === 'win32'
      ? spawnSync('powershell', [
          '-NoProfile',
          '-Command',
          `(Get-Process -Id ${pid}).StartTime.ToString('o')`,
        ])
      : spawnSync('ps', ['-o', 'lstart=', '-p', String(pid)], {
          env: { ...process.env, LC_ALL: 'C' },
        });
  return Date.parse(String(stdout).trim()) || 0;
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

function filesOf(folder: string, id: string): { file: string; suffix: string }[] {
  return readdirSync(folder)
    .filter((name) => name.startsWith(`${id}.`))
    .map((name) => ({ file: join(folder, name), suffix: name.slice(id.length + 1) }));
}
