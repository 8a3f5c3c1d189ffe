import { memoizeWeakly } from '../../../text/memoize';
import { graphemes } from '../../../text/width';
import type { Box, Sheet, TextStyle } from './sheet';

const LEADING = 1.18;
/** The font size, in points, below which it is better to break inside a word. */
const SMALLEST_WHOLE = 6;
/** The scripts that have no spaces, and break anywhere. */
const EAST_ASIAN = /[\u2e80-\u9fff]/;

/** Text wrapped and shrunk until all of it fits its box. */
export function drawParagraph(sheet: Sheet, text: string, box: Box, style: TextStyle): void {
  const key = `${box.width.toFixed(1)} ${box.height.toFixed(1)} ${style.size.toFixed(1)} ${text}`;
  const { lines, size } = fitsOf(sheet).get(key) ?? fit(sheet, text, box, style.size);
  fitsOf(sheet).set(key, { lines, size });
  const top = box.y + (box.height - lines.length * size * LEADING) / 2;
  lines.forEach((line, row) =>
    sheet.text(
      line,
      { ...box, y: top + row * size * LEADING, height: size * LEADING },
      { ...style, size },
    ),
  );
}

type Fitted = { lines: string[]; size: number };

/** A pack repeats the same words in boxes of the same size, so each fit is kept. */
const fitsOf = memoizeWeakly<Sheet, Map<string, Fitted>>(() => new Map());

function fit(sheet: Sheet, text: string, box: Box, size: number): Fitted {
  const lineWidth = box.width / size;
  const isShort = (line: string): boolean => sheet.widthOf(line.trimEnd()) <= lineWidth;
  const mayBreak = (word: string): boolean => size < SMALLEST_WHOLE || EAST_ASIAN.test(word);
  const lines: string[] = [];
  for (const word of text.split(/(?<=[ -])/)) {
    for (const piece of !isShort(word) && mayBreak(word) ? graphemes(word) : [word]) {
      const last = lines.at(-1);
      if (last !== undefined && isShort(last + piece)) lines[lines.length - 1] = last + piece;
      else lines.push(piece);
    }
  }
  return lines.length * size * LEADING <= box.height && lines.every(isShort)
    ? { lines: lines.map((line) => line.trimEnd()), size }
    : fit(sheet, text, box, size * 0.92);
}
