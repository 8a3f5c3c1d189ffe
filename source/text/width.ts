import { sumBy } from 'es-toolkit';
import stringWidth from 'string-width';

/** Ends every style. */
export const RESET = '\x1b[0m';

// eslint-disable-next-line no-control-regex -- styles are escape sequences
const STYLE = /(\x1b\[[\d;]*m)/g;
// Styles, and Latin letters and everything that the screens draw with: one column each, in any terminal.
// eslint-disable-next-line no-control-regex -- styles are escape sequences
const NARROW = /^[\x1b -~\xa0-\xac\xae-\u024f\u2010-\u2027\u203a←-↓─-▟■□▸◂●○★✓✗❯]*$/;

// The scripts from Devanagari to Khmer, whose letters join into clusters.
const JOINING_SCRIPT = /[\u0900-\u109f\u1780-\u17ff]/;

let segmenter: Intl.Segmenter | undefined;

/** Whether every character is known to take one column, which allows a quick path. */
export function isNarrow(text: string): boolean {
  return NARROW.test(text);
}

export function graphemes(text: string): string[] {
  if (isNarrow(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

export function unstyled(text: string): string {
  return text.replace(STYLE, '');
}

export function widthOf(text: string): number {
  if (isNarrow(text)) return text.length - lengthOfStyles(text);
  const bare = unstyled(text);
  // Terminals give each letter of a joined cluster its own column, where string-width counts only the first.
  return sumBy(JOINING_SCRIPT.test(bare) ? bare.split(/(?=\p{L})/u) : [bare], (part) =>
    stringWidth(part),
  );
}

/** Every line of a frame is measured, and this is several times quicker than taking its styles out. */
function lengthOfStyles(text: string): number {
  let length = 0;
  for (let start = text.indexOf('\x1b'); start !== -1; start = text.indexOf('\x1b', start + 1)) {
    length += Math.max(0, text.indexOf('m', start) + 1 - start);
  }
  return length;
}

export function widest(lines: readonly string[]): number {
  return lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);
}

/** Rewrites each visible character, given the column after it, and leaves the styles alone. */
export function mapCharacters(
  text: string,
  rewrite: (character: string, endColumn: number) => string,
): string {
  let column = 0;
  const rewriteRun = (run: string): string =>
    graphemes(run)
      .map((character) => rewrite(character, (column += widthOf(character))))
      .join('');
  return text
    .split(STYLE)
    .map((part, index) => (index % 2 === 1 ? part : rewriteRun(part)))
    .join('');
}

/** Cuts a line to a width, ending it with `…`. Its styles are kept. */
export function clip(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let isCut = width < 1;
  return mapCharacters(text, (character, endColumn) => {
    if (isCut) return '';
    isCut = endColumn >= width;
    return isCut ? '…' : character;
  });
}

/** Cuts a line at its start, so that its end stays in view. */
export function keepEnd(text: string, width: number): string {
  const hidden = widthOf(text) - width;
  return hidden <= 0
    ? text
    : `…${mapCharacters(text, (character, endColumn) => (endColumn - widthOf(character) > hidden ? character : ''))}`;
}

export function spaces(count: number): string {
  return ' '.repeat(Math.max(0, count));
}

export function padEnd(text: string, width: number): string {
  const spare = width - widthOf(text);
  if (spare >= 0) return text + spaces(spare);
  const clipped = clip(text, width);
  return clipped + spaces(width - widthOf(clipped));
}

export function padStart(text: string, width: number): string {
  return spaces(width - widthOf(text)) + text;
}

export function centre(text: string, width: number): string {
  return padEnd(spaces(Math.floor((width - widthOf(text)) / 2)) + text, width);
}

/** Puts one text at each end of a line. The left one is clipped if they do not both fit. */
export function spread(left: string, right: string, width: number): string {
  return padEnd(left, width - widthOf(right)) + right;
}

/** Breaks at spaces, and inside a word that is too long for a line, such as a path. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  const append = (piece: string, joint: string): boolean => {
    const longer = `${lines.at(-1)}${joint}${piece}`;
    const fits = lines.length > 0 && widthOf(longer) <= width;
    if (fits) lines[lines.length - 1] = longer;
    return fits;
  };
  for (const word of text.split(' ')) {
    if (append(word, ' ')) continue;
    lines.push('');
    for (const piece of widthOf(word) > width ? graphemes(word) : [word]) {
      if (!append(piece, '')) lines.push(piece);
    }
  }
  return lines;
}

/** Pads every cell to the width of its column. */
export function alignColumns(grid: readonly (readonly string[])[]): string[][] {
  const widths = grid[0]!.map((_, column) => widest(grid.map((row) => row[column]!)));
  return grid.map((row) => row.map((cell, column) => padEnd(cell, widths[column]!)));
}
