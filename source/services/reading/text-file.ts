import { printable } from '../../text/clean';
import { refuse, within } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { readBytes } from '../read-file';
import { decodeText } from './encodings';
import { decodeUnicode } from './unicode';

// How workbooks, new and old, and other documents begin.
// eslint-disable-next-line no-control-regex -- so do some with control characters
const DOCUMENT = /^(PK\x03\x04|\xd0\xcf\x11\xe0|%PDF-|\{\\rtf|<\?xml|<!doctype|<html)/i;

export function nameOfFile(path: string): string {
  return path === '-' ? 'Standard input' : printable(path);
}

/** Reads one of the user's text files. A refusal names the file. */
export function readTextFile<T>(path: string, parse: (text: string) => T): T {
  return within(nameOfFile(path), () => parse(textIn(readBytes(path, LIMITS.textFileBytes)).text));
}

export function textIn(bytes: Buffer, encoding?: string): { text: string; note?: string } {
  const isBinary =
    DOCUMENT.test(bytes.toString('latin1', 0, 16)) ||
    (decodeUnicode(bytes) ?? bytes).includes('\0');
  if (isBinary) {
    refuse(
      'This is a document, an old workbook or another binary file. Save it as CSV or plain text.',
    );
  }
  const { text, note } = decodeText(bytes, encoding);
  // A list that is copied from a chat can come wrapped in a code fence.
  return { text: text.replace(/^```\w*[ \t]*$/gm, ''), note };
}
