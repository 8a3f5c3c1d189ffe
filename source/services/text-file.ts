import { isUtf8 } from 'node:buffer';
import { printable } from '../text/clean';
import { refuse, within } from '../text/input-error';
import { LIMITS } from '../text/limits';
import { readBytes } from './files';

// Bytes 0x80 to 0x9F. Some versions of Node decode "windows-1252" as Latin-1, which lacks them.
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
// How workbooks, new and old, and other documents begin.
// eslint-disable-next-line no-control-regex -- so do some with control characters
const DOCUMENT = /^(PK\x03\x04|\xd0\xcf\x11\xe0|%PDF-|\{\\rtf|<\?xml|<!doctype|<html)/i;

/** Reads one of the user's text files. A refusal names the file. */
export function readTextFile<T>(path: string, parse: (text: string) => T): T {
  return within(path === '-' ? 'Standard input' : printable(path), () => {
    const bytes = readBytes(path, LIMITS.textFileBytes);
    const text = decodeText(bytes);
    if (DOCUMENT.test(bytes.toString('latin1', 0, 16)) || text.includes('\0')) {
      refuse(
        'This is a workbook, a document or another binary file. Save it as CSV or plain text.',
      );
    }
    // A list that is copied from a chat can come wrapped in a code fence.
    return parse(text.replace(/^```\w*[ \t]*$/gm, ''));
  });
}

/** UTF-8, UTF-16 in either byte order, or else Windows-1252. */
export function decodeText(bytes: Buffer): string {
  const zerosAt = (parity: number): number =>
    bytes.subarray(0, 400).filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const many = Math.min(bytes.length, 400) / 5;
  const start = bytes.toString('hex', 0, 2);
  if (start === 'fffe' || (start !== 'feff' && zerosAt(1) > many)) {
    return new TextDecoder('utf-16le').decode(bytes);
  }
  if (start === 'feff' || zerosAt(0) > many) return new TextDecoder('utf-16be').decode(bytes);
  if (isUtf8(bytes)) return new TextDecoder().decode(bytes);
  return bytes
    .toString('latin1')
    .replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252[character.charCodeAt(0) - 0x80]!);
}
