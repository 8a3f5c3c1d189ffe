import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { InputError, refuse } from '../../text/input-error';
import { inMegabytes } from '../../text/limits';
import { causeOf, codeOf } from '../../text/system-errors';

const STDIN = 0;
const STDIN_POLL_MS = 10;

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
      const buffer = Buffer.allocUnsafe(2 ** 18);
      size = readWhenReady(file, buffer);
      chunks.push(Buffer.from(buffer.subarray(0, size)));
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
function readWhenReady(file: number, buffer: Buffer): number {
  for (;;) {
    try {
      return readSync(file, buffer);
    } catch (error) {
      if (codeOf(error) === 'EOF') return 0;
      if (codeOf(error) !== 'EAGAIN') throw error;
      sleep(STDIN_POLL_MS);
    }
  }
}

/** Blocks the whole process. */
export function sleep(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

export function withFile<T>(path: string, flags: string | number, work: (file: number) => T): T {
  const file = openSync(path, flags);
  try {
    return work(file);
  } finally {
    closeSync(file);
  }
}
