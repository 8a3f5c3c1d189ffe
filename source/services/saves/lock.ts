import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { withFile } from '../read-file';
import { removeIfPossible, writeAll } from '../write-file';

// Each process makes a lock of its own and then looks for others. Of two that race, at most one
// finds none, and a lock left by a dead process never has to be fought over.

/** `ps` gives a start to the second. */
const CLOCK_SLACK_MS = 2000;

export function takeLock(folder: string, id: string): boolean {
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
  return true;
}

export function releaseLock(folder: string, id: string): void {
  removeIfPossible(lockPath(folder, id));
}

export function isLockedByAnother(folder: string, id: string): boolean {
  return filesOf(folder, id).some(({ file, suffix }) => {
    const pid = Number(/^(\d+)\.lock$/.exec(suffix)?.[1]);
    return pid > 0 && pid !== process.pid && isMakerAlive(file, pid);
  });
}

export function markAsOurs(file: string): void {
  withFile(file, 'w', (lock) => writeAll(lock, identityOf(process.pid)));
}

/** Process ids are used again, so a live id alone proves nothing. */
export function isMakerAlive(file: string, pid: number): boolean {
  try {
    if (process.platform !== 'linux') {
      return startOf(pid) <= statSync(file).mtimeMs + CLOCK_SLACK_MS;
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

/** Throws if there is no such process. A start that cannot be learned counts as long ago. */
function startOf(pid: number): number {
  process.kill(pid, 0);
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

function filesOf(folder: string, id: string): { file: string; suffix: string }[] {
  return readdirSync(folder)
    .filter((name) => name.startsWith(`${id}.`))
    .map((name) => ({ file: join(folder, name), suffix: name.slice(id.length + 1) }));
}
