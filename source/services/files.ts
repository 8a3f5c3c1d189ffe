import { closeSync, existsSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { printable } from '../text/clean';
import { Failure, InputError, messageOf, refuse } from '../text/input-error';
import { inMegabytes } from '../text/limits';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of the path is not a folder',
  EEXIST: 'a file is in the way of the folder',
  EISDIR: 'it is a folder',
  ENAMETOOLONG: 'the name is too long',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EFBIG: 'the file is larger than the system allows',
  EBUSY: 'another program has it open',
};
const MISTYPED = ['ENOENT', 'ENOTDIR', 'EISDIR', 'ENAMETOOLONG'];
const STDIN = 0;
const STDIN_POLL_MS = 10;

export class FileExists extends InputError {
  readonly path: string;

  constructor(path: string) {
    super(`${printable(path)} already exists. Choose another name, or add --force to replace it.`);
    this.path = printable(path);
  }
}

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? '';
}

export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error)] ?? printable(messageOf(error));
}

/** Does for a path typed into the program what a shell would have done, also for a dropped file. */
export function typedPath(text: string): string {
  const bare = text.trim().replace(/^(['"])(.*)\1$/, '$2');
  if (bare === '') refuse('Type the name of a file.');
  const unescaped = process.platform === 'win32' ? bare : bare.replace(/\\(.)/g, '$1');
  return resolve(unescaped.replace(/^~(?=$|[/\\])/, homedir()));
}

/** A dash is standard input. Reading stops at the limit, so an endless source is refused too. */
export function readBytes(path: string, limit: number): Buffer {
  const chunks: Buffer[] = [];
  let file: number | undefined;
  try {
    file = path === '-' ? STDIN : openSync(path, 'r');
    for (let total = 0, size = 1; size > 0; total += size) {
      if (Math.max(total, fstatSync(file).size) > limit) {
        refuse(`It is over the limit of ${inMegabytes(limit)}.`);
      }
      const chunk = Buffer.allocUnsafe(2 ** 18);
      size = readWhenReady(file, chunk);
      chunks.push(Buffer.from(chunk.subarray(0, size)));
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`It cannot be read: ${causeOf(error)}.`);
  } finally {
    if (file !== undefined && file !== STDIN) closeSync(file);
  }
}

/** Node makes standard input non-blocking, so a writer that is slow has to be waited for. */
function readWhenReady(file: number, chunk: Buffer): number {
  for (;;) {
    try {
      return readSync(file, chunk);
    } catch (error) {
      if (codeOf(error) === 'EOF') return 0;
      if (codeOf(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, STDIN_POLL_MS);
    }
  }
}

/** Checks the path before the content is made, which can take a while. Returns the full path. */
export async function writeNewFile(
  path: string,
  overwrite: boolean,
  make: () => Promise<Buffer> | string,
): Promise<string> {
  const target = resolve(path);
  const cannotWrite = (cause: string): string =>
    `${printable(target)} cannot be written: ${cause}.`;
  if (existsSync(target)) {
    if (!statSync(target).isFile()) refuse(cannotWrite('it is a folder or a device'));
    if (!overwrite) throw new FileExists(target);
  }
  const content = await make();
  try {
    await writeFileAtomic(target, content);
  } catch (error) {
    throw new (MISTYPED.includes(codeOf(error)) ? InputError : Failure)(
      cannotWrite(causeOf(error)),
    );
  }
  return printable(target);
}

/** For a file that one key writes with no question asked: `bracket.pdf`, or else `bracket-2.pdf`. */
export function freeName(stem: string, extension: string): string {
  let name = `${stem}.${extension}`;
  for (let number = 2; existsSync(name); number++) name = `${stem}-${number}.${extension}`;
  return name;
}
