import { sum } from 'es-toolkit';
import { inflateRawSync } from 'node:zlib';
import { Parser } from 'saxen';
import { refuse } from '../../text/input-error';
import { inMegabytes, LIMITS } from '../../text/limits';
import { codeOf } from '../../text/system-errors';

// A workbook is a zip of XML files, which are called its parts. They are read here, and not
// by hucre, whose work no option or limit on size bounds: a 3 KB workbook can keep it busy for
// many seconds. `npm run bench workbooks` has such files, for trying another library.

export type Attribute = (name: string) => string | undefined;
type Visitor = {
  open?: (tag: string, attribute: Attribute, parent: string | undefined) => void;
  /**
   * Called at an element's end. `text` is a value or a string, from the `<v>` or `<t>` elements
   * since the last `<c>` or `<si>` began.
   */
  close?: (tag: string, text: string) => void;
};

const DIRECTORY_END = 'PK\x05\x06';
const STORED = 0;
/** What zlib sets aside for even the smallest part. */
const LEAST_PART_BYTES = 16 * 1024;
const DEEPEST = 100;
/** The most text that Excel keeps in a cell. */
const LONGEST_TEXT = 32_767;
/** How a workbook writes a control character: `_x000D_`. */
const ESCAPE = /_x([\da-f]{4})_/gi;

export function refuseAsTooLarge(): never {
  return refuse(
    `Unpacked, it is over the limit of ${inMegabytes(LIMITS.workbookBytes)} for a workbook.`,
  );
}

/** Unpacks each part by its path, in lower case. It stops at the limit, since stated sizes can be false. */
export function unzip(zip: Buffer): Map<string, Buffer> {
  const parts = new Map<string, Buffer>();
  const end = zip.lastIndexOf(DIRECTORY_END, undefined, 'latin1');
  let bytesLeft: number = LIMITS.workbookBytes;
  let entry = zip.readUInt32LE(end + 16);
  for (let count = zip.readUInt16LE(end + 10); count > 0; count--) {
    const header = zip.readUInt32LE(entry + 42);
    const data = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    const packed = zip.subarray(data, data + zip.readUInt32LE(entry + 20));
    const part = zip.readUInt16LE(entry + 10) === STORED ? packed : inflate(packed, bytesLeft);
    bytesLeft -= Math.max(part.length, packed.length, LEAST_PART_BYTES);
    if (bytesLeft <= 0) refuseAsTooLarge();
    const path = zip.toString('utf8', entry + 46, entry + 46 + zip.readUInt16LE(entry + 28));
    parts.set(path.toLowerCase(), part);
    entry += 46 + sum([28, 30, 32].map((field) => zip.readUInt16LE(entry + field)));
  }
  return parts;
}

function inflate(packed: Buffer, maxOutputLength: number): Buffer {
  try {
    return inflateRawSync(packed, { maxOutputLength });
  } catch (error) {
    if (codeOf(error) === 'ERR_BUFFER_TOO_LARGE') refuseAsTooLarge();
    throw error;
  }
}

/** Visits a part's elements, named without their prefixes. No tree is built, so a large part takes little memory. */
export function visit(part: Buffer | undefined, { open, close }: Visitor): void {
  if (!part) return;
  const path: string[] = [];
  let text = '';
  // <rPh> holds the pronunciation of Japanese text, which a cell does not show.
  const isShown = (): boolean =>
    path.at(-1) === 'v' || (path.at(-1) === 't' && path.at(-2) !== 'rPh');
  new Parser()
    .on('openTag', (name, attributes, decode) => {
      const tag = name.slice(name.indexOf(':') + 1);
      const attribute: Attribute = (wanted) => {
        const all = attributes();
        const key = wanted.startsWith(':')
          ? Object.keys(all).find((each) => each.endsWith(wanted))
          : wanted;
        const value = all[key ?? ''];
        return value && decode(value);
      };
      if (tag === 'c' || tag === 'si') text = '';
      open?.(tag, attribute, path.at(-1));
      if (path.push(tag) > DEEPEST) throw new Error('Its elements are nested too deeply.');
    })
    .on('text', (more, decode) => {
      if (isShown()) text += unescaped(decode(more.slice(0, LONGEST_TEXT - text.length)));
    })
    .on('cdata', (more) => {
      if (isShown()) text += more.slice(0, LONGEST_TEXT - text.length);
    })
    .on('closeTag', () => {
      const tag = path.pop()!;
      close?.(tag, text);
    })
    .parse(part.toString());
}

function unescaped(text: string): string {
  return text.replace(ESCAPE, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}
