import { memoizeWeakly } from '../../text/memoize';
import { graphemes } from '../../text/width';
import type { Box, Sheet, TextStyle } from './sheet';

const LEADING = 1.18;
/** Below this many points, it is better to break inside a word. */
const SMALLEST_WHOLE = 6;

/** Text wrapped and shrunk until all of it fits its box. */
export function drawParagraph(sheet: Sheet, text: string, box: Box, style: TextStyle): void {
  const { lines, size } = fit(sheet, text, box, style.size);
  const top = box.y + (box.height - lines.length * size * LEADING) / 2;
  lines.forEach((line, row) =>
    sheet.text(
      line,
      { ...box, y: top + row * size * LEADING, height: size * LEADING },
      { ...style, size },
    ),
  );
}

const fitsOf = memoizeWeakly((sheet: Sheet) => ({
  sheet,
  fits: new Map<string, { lines: string[]; size: number }>(),
}));

function fit(
  sheet: Sheet,
  text: string,
  box: Box,
  largest: number,
): { lines: string[]; size: number } {
  const { fits } = fitsOf(sheet);
  const key = `${box.width.toFixed(1)} ${box.height.toFixed(1)} ${largest.toFixed(1)} ${text}`;
  for (let size = largest; !fits.has(key); size *= 0.92) {
    const room = box.width / size;
    const pieces = text
      .split(/(?<=[ -])/)
      .flatMap((word) =>
        sheet.widthOf(word.trimEnd()) > room &&
        (size < SMALLEST_WHOLE || /[\u2e80-\u9fff]/.test(word))
          ? graphemes(word)
          : [word],
      );
    const lines = pieces
      .reduce<string[]>(
        (done, piece) =>
          done.length > 0 && sheet.widthOf((done.at(-1)! + piece).trimEnd()) <= room
            ? done.with(-1, done.at(-1)! + piece)
            : [...done, piece],
        [],
      )
      .map((line) => line.trimEnd());
    if (
      lines.length * size * LEADING <= box.height &&
      lines.every((line) => sheet.widthOf(line) <= room)
    ) {
      fits.set(key, { lines, size });
    }
  }
  return fits.get(key)!;
}
