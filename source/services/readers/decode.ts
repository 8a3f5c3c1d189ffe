import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

// These libraries are large, so build/bundle.js gives this module a file of its own, which is loaded
// on the first call. It must share no code with the rest of the program.

/** The encodings that are always on offer to the detector. */
const UNICODE = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be'];

/** Decodes in the `chosen` encoding, or else in Unicode or one that is `likely`. Returns nothing if no encoding has the chosen name. */
export function decode(
  bytes: Buffer,
  chosen: string | undefined,
  likely: readonly string[],
): { text: string; encoding: string } | undefined {
  const options = { includeEncodings: [...UNICODE, ...likely], maxBytes: bytes.length + 1 };
  // The detector gives no answer for text that begins as a binary file does, such as "BMW".
  const encoding = chosen ?? chardet.detect(bytes, options).encoding ?? 'utf-8';
  return iconv.encodingExists(encoding)
    ? { text: iconv.decode(bytes, encoding), encoding }
    : undefined;
}
