import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

// These libraries are large, so build/bundle.js gives this module a file of its own, which is loaded
// on the first call. It must share no code with the rest of the program.

/**
 * What people save lists in. A list of names is too short for the detector to choose among more:
 * with Mac Roman on offer, it takes Excel's Western files for that.
 */
const ENCODINGS = [
  ...['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be'],
  ...['cp1250', 'cp1251', 'cp1252', 'cp1253', 'cp1254', 'cp1255', 'cp1256', 'koi8-r'],
  ...['cp932', 'cp949', 'gb18030', 'big5'],
];

/** Returns nothing if the bytes are not text, or if no encoding has the chosen name. */
export function decode(
  bytes: Buffer,
  chosen: string | undefined,
): { text: string; encoding: string } | undefined {
  const options = { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 };
  const encoding = chosen ?? chardet.detect(bytes, options).encoding;
  return encoding !== null && iconv.encodingExists(encoding)
    ? { text: iconv.decode(bytes, encoding), encoding }
    : undefined;
}
