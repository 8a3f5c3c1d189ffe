import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { attempt } from 'es-toolkit';
import { withFile } from '../read-file';
import { removeIfPossible, writeAll } from '../write-file';

// Each process makes a lock of its own and then looks for others. Of two that race, at most one
// finds none, and a lock left by a dead process never has to be fought over.

/** `ps` gives a process's start time only to the second. */
const CLOCK_SLACK_MS = 2000;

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

export function writeOwnIdentity(file: string): void {
  withFile(file, 'w', (lock) => writeAll(lock, identityOf(process.pid)));
}

/** Removes a file whose process id now belongs to a later process. It finds out in the background. */
export function removeIfIdIsReused(file: string, pid: number): void {
  if (process.platform === 'linux') return;
  // A program that the system forbids makes `execFile` throw, and not call back.
  attempt(() =>
    execFile(...startTimeCommand(pid), (_, startTime) => {
      if (!startedBefore(file, startTime)) removeIfPossible(file);
    }),
  );
}

/** Exact on Linux. Elsewhere it is fooled by a process id that has been used again since the last boot. */
export function seemsAlive(file: string, pid: number): boolean {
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

/** On Linux, the boot's id and the process's start time. Empty elsewhere, and for a process that has ended. */
function identityOf(pid: number): string {
  if (!existsSync(`/proc/${pid}/stat`)) return '';
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)!.split(' ');
  const boot = readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim();
  return fields[0] === 'Z' ? '' : `${boot} ${fields[19]}`;
}

/** A command that prints when a process started. PowerShell can take a second over it. */
function startTimeCommand(pid: number): [string, string[], { env: NodeJS.ProcessEnv }] {
  const options = { env: { ...process.env, LC_ALL: 'C' } };
  const script = `(Get-Process -Id ${pid}).StartTime.ToString('o')`;
  return process.platform === 'win32'
    ? ['powershell', ['-NoProfile', '-Command', script], options]
    : ['ps', ['-o', 'lstart=', '-p', String(pid)], options];
}

/** Whether a process started before a file was written. One whose start is unknown is taken to have. */
function startedBefore(file: string, startTime: string): boolean {
  const [, madeAt] = attempt(() => statSync(file).mtimeMs);
  return madeAt !== null && (Date.parse(startTime.trim()) || 0) <= madeAt + CLOCK_SLACK_MS;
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
