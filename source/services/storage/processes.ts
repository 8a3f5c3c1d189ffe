import { execFile } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { uptime } from 'node:os';
import { attempt } from 'es-toolkit';
import { withFile } from './read-file';
import { removeIfPossible, writeAll } from './write-file';

// Whether the process that left a file, such as a lock, is still running. Its id does not settle
// that, since the system gives an ended process's id to a later one.

/** The slack in comparing start times, since `ps` gives a process's only to the second. */
const CLOCK_SLACK_MS = 2000;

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
    return identity !== '' && identity === identityOf(pid);
  } catch {
    return false;
  }
}

/**
 * A process's identity on Linux: the boot's id and its start time. It is empty elsewhere, and for a
 * process that has ended.
 */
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
