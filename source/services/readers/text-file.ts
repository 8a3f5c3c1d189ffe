import { printable, quoted } from '../../text/clean';
import { refuse, within } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import { localEncodings } from '../locale';
import { readBytes } from '../storage/read-file';
import { decode } from './decode';

/** What was read from a file. If its `encoding` is in doubt, that is named, and `notes` says so if it was guessed. */
export type Parsed<T> = { content: T; notes: string[]; encoding?: string };

/**
 * The encodings that are known for certain. Any other answer is a guess, and that includes UTF-16
 * with no byte-order mark.
 */
const CERTAIN = /^(ascii|utf-8|utf-16)$/i;
const DOCUMENT = /^(%PDF-|\{\\rtf|<\?xml|<!doctype|<html)|\0/i;
/** A list that is copied from a chat can come wrapped in these. */
const CODE_FENCE = /^```\w*[ \t]*$/gm;

export function nameOfFile(path: string): string {
  return path === '-' ? 'Standard input' : printable(path);
}

/** Reads one of the user's text files. A refusal names the file. */
export function readTextFile<T>(path: string, parse: (text: string) => T): Parsed<T> {
  return within(nameOfFile(path), () => readText(readBytes(path, LIMITS.textFileBytes), parse));
}

/** Decodes and parses a file. An encoding that was guessed is named in the notes, or in the refusal. */
export function readText<T>(
  bytes: Buffer,
  parse: (text: string) => T,
  chosenEncoding?: string,
): Parsed<T> {
  const decoded =
    decode(bytes, chosenEncoding, localEncodings()) ??
    refuse(
      `${quoted(chosenEncoding!)} is not an encoding. Use a name such as windows-1250 or gbk.`,
    );
  if (DOCUMENT.test(decoded.text)) {
    refuse(
      'This looks like a document, an old workbook or another binary file. Save it as CSV or plain text.',
    );
  }
  const { encoding } = decoded;
  const text = decoded.text.replace(CODE_FENCE, '');
  if (chosenEncoding !== undefined) return { content: parse(text), notes: [], encoding };
  if (CERTAIN.test(encoding) && !text.includes('\ufffd')) {
    return { content: parse(text), notes: [] };
  }
  return {
    encoding,
    content: within(`Read as ${encoding}`, () => parse(text)),
    notes: [
      `Read as ${encoding}. If the letters look wrong, save the file as UTF-8 and load it again.`,
    ],
  };
}
