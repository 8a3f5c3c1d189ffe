import { fstatSync, readSync } from 'node:fs';
import { withFile } from '../read-file';

/**
 * How far a save has been read or written, with the last bytes before that place. Those bytes include
 * a timestamp, so they show whether it is still the same file. Its date and inode would not, in a
 * synced folder or on a memory stick.
 */
export type Bookmark = { size: number; ending: Buffer };

const ENDING_BYTES = 1024;

/** The place after `bytes`, which follow `before` or else start the file. */
export function bookmarkAfter(bytes: Buffer, before?: Bookmark): Bookmark {
  const known = Buffer.concat([before?.ending ?? Buffer.alloc(0), bytes.subarray(-ENDING_BYTES)]);
  return { size: (before?.size ?? 0) + bytes.length, ending: known.subarray(-ENDING_BYTES) };
}

/** What has been appended after a bookmark. Nothing, if the file has been replaced or cut short. */
export function bytesAfter(path: string, { size, ending }: Bookmark): Buffer | undefined {
  return withFile(path, 'r', (file) => {
    const start = size - ending.length;
    const buffer = Buffer.alloc(Math.max(0, fstatSync(file).size - start));
    const bytes = buffer.subarray(0, readSync(file, buffer, 0, buffer.length, start));
    return bytes.subarray(0, ending.length).equals(ending)
      ? bytes.subarray(ending.length)
      : undefined;
  });
}
