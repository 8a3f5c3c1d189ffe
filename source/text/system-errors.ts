import { printable } from './clean';
import { messageOf } from './input-error';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of the path is not a folder',
  EEXIST: 'a file is in the way of the folder',
  EISDIR: 'it is a folder',
  ENAMETOOLONG: 'the name is too long',
  ELOOP: 'a link leads back to itself',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EFBIG: 'the file is larger than the system allows',
  EBUSY: 'another program has it open',
  EIO: 'the disk or the device has failed',
  EBADF: 'it is not open for that',
  ENXIO: 'the device is not there',
  EMFILE: 'too many files are open',
  ENFILE: 'too many files are open',
  ERR_INVALID_ARG_VALUE: 'no file can have that name',
};

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? '';
}

/** Why the system refused, in words that end a sentence. */
export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error)] ?? printable(messageOf(error));
}
