import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { codeOf } from '../files';

// Each process makes a lock of its own and then looks for others. Of two that race, at most one
// finds none, and a lock left by a dead process never has to be fought over.

export function takeLock(folder: string, id: string): boolean {
  writeFileSync(lockPath(folder, id), '');
  if (isLockedByAnother(folder, id)) {
    releaseLock(folder, id);
    return false;
  }
  // A process that was killed can leave its lock, and half of a write.
  for (const { file, suffix } of filesOf(folder, id)) {
    if (/^(\d+\.lock|json\.\d+)$/.test(suffix) && file !== lockPath(folder, id)) {
      rmSync(file, { force: true });
    }
  }
  return true;
}

export function releaseLock(folder: string, id: string): void {
  try {
    rmSync(lockPath(folder, id));
  } catch {
    // A lock that stays behind is harmless once its process has gone.
  }
}

export function isLockedByAnother(folder: string, id: string): boolean {
  const bootedAt = Date.now() - uptime() * 1000;
  return filesOf(folder, id).some(({ file, suffix }) => {
    const pid = Number(/^(\d+)\.lock$/.exec(suffix)?.[1]);
    return (
      pid > 0 &&
      pid !== process.pid &&
      isAlive(pid) &&
      (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) > bootedAt
    );
  });
}

function lockPath(folder: string, id: string): string {
  return join(folder, `${id}.${process.pid}.lock`);
}

function filesOf(folder: string, id: string): { file: string; suffix: string }[] {
  return readdirSync(folder)
    .filter((name) => name.startsWith(`${id}.`))
    .map((name) => ({ file: join(folder, name), suffix: name.slice(id.length + 1) }));
}

function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // A dead process that nobody has reaped still answers.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
