import { attempt } from 'es-toolkit';
import {
  existsSync,
  fchmodSync,
  fstatSync,
  fsyncSync,
  realpathSync,
  renameSync,
  statSync,
  unlinkSync,
  writeSync,
} from 'node:fs';
import { extname, resolve } from 'node:path';
import { printable } from '../../text/clean';
import { Failure, InputError, refuse } from '../../text/input-error';
import { causeOf, codeOf } from '../../text/system-errors';
import { sleep, withFile } from './read-file';

/** The errors that mean a mistake in the path, and not trouble with the disk. */
const MISTYPED = ['ENOENT', 'ENOTDIR', 'EISDIR', 'ENAMETOOLONG'];
const RENAME_TRIES = process.platform === 'win32' ? 10 : 1;
const RENAME_PAUSE_MS = 30;

export class FileExists extends InputError {
  readonly path: string;

  constructor(path: string) {
    super(`${printable(path)} already exists. Choose another name, or add --force to replace it.`);
    this.path = printable(path);
  }
}

/** A disk that is filling up takes part of a write without complaint, and refuses only the next. */
export function writeAll(file: number, content: Buffer | string): void {
  const bytes = Buffer.from(content);
  for (let done = 0; done < bytes.length;) {
    const written = writeSync(file, bytes, done);
    if (written === 0) throw Object.assign(new Error('Nothing was written'), { code: 'ENOSPC' });
    done += written;
  }
}

/** Writes a draft and renames it into place, so a failure leaves the old file as it was. */
export function replaceFile(path: string, content: Buffer | string): void {
  const old = statSync(path, { throwIfNoEntry: false });
  const target = old ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}`;
  try {
    withFile(draft, 'w', (file) => {
      if (old && old.mode !== fstatSync(file).mode) fchmodSync(file, old.mode);
      writeAll(file, content);
      fsyncSync(file);
    });
    renameWhenFree(draft, target);
  } catch (error) {
    removeIfPossible(draft);
    throw error;
  }
}

/** Renames a file, waiting if need be. On Windows, a virus scanner or a sync client holds a new file for a moment. */
function renameWhenFree(from: string, to: string): void {
  for (let tries = 1; ; tries++) {
    try {
      return renameSync(from, to);
    } catch (error) {
      if (tries === RENAME_TRIES) throw error;
      sleep(RENAME_PAUSE_MS);
    }
  }
}

/** Removes a draft or a lock, which does no harm if it stays. */
export function removeIfPossible(path: string): void {
  attempt(() => unlinkSync(path));
}

/** Refuses a path that cannot take a new file. Returns it in full. */
export function checkTarget(path: string, overwrite: boolean): string {
  const target = resolve(path);
  if (existsSync(target)) {
    if (!statSync(target).isFile()) refuse(cannotWrite(target, 'it is a folder or a device'));
    if (!overwrite) throw new FileExists(target);
  }
  return target;
}

/** Writes a file that the user has asked for. Returns its full path. */
export function writeNewFile(path: string, overwrite: boolean, content: Buffer | string): string {
  const target = checkTarget(path, overwrite);
  try {
    replaceFile(target, content);
  } catch (error) {
    // Windows refuses to rename over a file that is open, in the words that it has for any refusal.
    const isHeld =
      codeOf(error) === 'EPERM' && (error as NodeJS.ErrnoException).syscall === 'rename';
    if (isHeld) {
      throw new Failure(cannotWrite(target, 'it is open in another program, or is read-only'));
    }
    throw new (MISTYPED.includes(codeOf(error)) ? InputError : Failure)(
      cannotWrite(target, causeOf(error)),
    );
  }
  return printable(target);
}

function cannotWrite(path: string, cause: string): string {
  return `${printable(path)} cannot be written: ${cause}.`;
}

/** A name that no file has yet, for writing without asking: `bracket.pdf`, or else `bracket-2.pdf`. */
export function freeName(wanted: string): string {
  const extension = extname(wanted);
  const stem = wanted.slice(0, wanted.length - extension.length);
  let name = wanted;
  for (let number = 2; existsSync(name); number++) name = `${stem}-${number}${extension}`;
  return name;
}
