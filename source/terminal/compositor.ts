import { memoize } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { mapCharacters, RESET, spaces, widthOf } from '../text/width';

type Transformer = (line: string, index: number) => string;
type Clip = Partial<Record<'x1' | 'x2' | 'y1' | 'y2', number>>;
/** A line of text whose styles all end within it. */
type Line = { text: string; width: number };
/** A line in its place on a row, from column `start` up to `end`. */
type Span = { text: string; start: number; end: number };

// eslint-disable-next-line no-control-regex -- styles are escape sequences
const STYLE_CODES = /((?:\x1b\[[\d;]*m)+)/;
/** The codes that end styles, each with the codes that begin them. */
const ENDINGS: Record<string, RegExp> = {
  0: /^/,
  22: /^[12]$/,
  23: /^3$/,
  24: /^4$/,
  27: /^7$/,
  28: /^8$/,
  29: /^9$/,
  55: /^53$/,
  39: /^(3[0-8]|9[0-7])(;|$)/,
  49: /^(4[0-8]|10[0-7])(;|$)/,
};

// Most lines are in the next frame too. Only one frame's are kept, so memory stays flat.
let linesOfFrame = new Map<string, Line>();

/**
 * Lays Ink's pieces of text over one another. The build puts it in the place of Ink 6's own `Output`,
 * which takes every line apart into cells in each frame. Here a line stays whole unless it is cut.
 */
export default class Compositor {
  /** The spans of each row, from left to right. None overlap. */
  readonly #rows: Span[][];
  readonly #linesBefore = linesOfFrame;
  readonly #clips: Required<Clip>[];

  constructor({ width, height }: { width: number; height: number }) {
    linesOfFrame = new Map();
    this.#clips = [{ x1: 0, x2: width, y1: 0, y2: height }];
    this.#rows = times(height, () => []);
  }

  /** Limits what is written to a box. As in Ink, only the innermost clip counts. */
  clip({ x1 = 0, x2 = Infinity, y1 = 0, y2 = Infinity }: Clip): void {
    const frame = this.#clips[0]!;
    this.#clips.push({
      x1: Math.max(x1, 0),
      x2: Math.min(x2, frame.x2),
      y1: Math.max(y1, 0),
      y2: Math.min(y2, frame.y2),
    });
  }

  unclip(): void {
    this.#clips.pop();
  }

  write(
    x: number,
    y: number,
    lines: string,
    { transformers }: { transformers: Transformer[] },
  ): void {
    const { x1, x2, y1, y2 } = this.#clips.at(-1)!;
    lines.split('\n').forEach((line, index) => {
      if (y + index < y1 || y + index >= y2) return;
      let drawn = line;
      for (const transform of transformers) drawn = transform(drawn, index);
      const { text, width } = this.#lineOf(drawn);
      const span = cut({ text, start: x, end: x + width }, x1, x2);
      if (span) place(this.#rows[y + index]!, span);
    });
  }

  get(): { output: string; height: number } {
    return { output: this.#rows.map(joinRow).join('\n'), height: this.#rows.length };
  }

  #lineOf(drawn: string): Line {
    let line = linesOfFrame.get(drawn);
    if (!line) {
      line = this.#linesBefore.get(drawn) ?? { text: tidyStyles(drawn), width: widthOf(drawn) };
      linesOfFrame.set(drawn, line);
    }
    return line;
  }
}

/** Puts a span on a row, over whatever is there. */
function place(row: Span[], span: Span): void {
  let first = row.length;
  while (first > 0 && row[first - 1]!.end > span.start) first--;
  let after = first;
  while (after < row.length && row[after]!.start < span.end) after++;
  if (after === first) return void row.splice(first, 0, span);
  const left = cut(row[first]!, 0, span.start);
  const right = cut(row[after - 1]!, span.end, Infinity);
  row.splice(first, after - first, ...[left, span, right].filter((kept) => kept !== undefined));
}

/** The part of a span between two columns. Half of a wide character cannot be shown, so it is blank. */
function cut(span: Span, from: number, to: number): Span | undefined {
  const start = Math.max(span.start, from);
  const end = Math.min(span.end, to);
  if (start >= end) return undefined;
  if (start === span.start && end === span.end) return span;
  const text = mapCharacters(span.text, (character, endColumn) => {
    const width = widthOf(character);
    const right = span.start + endColumn;
    const shown = Math.min(right, end) - Math.max(right - width, start);
    return shown === width ? character : spaces(shown);
  });
  return { text: tidyStyles(text), start, end };
}

/** Gives each stretch of text only the styles that are in force on it, which is less for a terminal to read. */
function tidyStyles(line: string): string {
  let [tidy, written, inForce] = ['', '', ''];
  line.split(STYLE_CODES).forEach((part, index) => {
    if (index % 2 === 1) inForce = stylesInForce(inForce + part);
    else if (part !== '') {
      tidy += inForce === written ? part : (written && RESET) + inForce + part;
      written = inForce;
    }
  });
  return tidy + (written && RESET);
}

/** Drops the codes in a run that a later one cancels. There are few different runs, so all are cached. */
const stylesInForce = memoize((run: string): string => {
  let kept: string[] = [];
  for (const written of run.slice(2, -1).split('m\x1b[')) {
    const code = written || '0';
    const ended = ENDINGS[code] ?? [ENDINGS[39]!, ENDINGS[49]!].find((colour) => colour.test(code));
    kept = kept.filter((earlier) => earlier !== code && !ended?.test(earlier));
    if (!(code in ENDINGS)) kept.push(code);
  }
  return kept.map((code) => `\x1b[${code}m`).join('');
});

function joinRow(spans: readonly Span[]): string {
  let row = '';
  let column = 0;
  for (const { text, start, end } of spans) {
    row += start > column ? spaces(start - column) + text : text;
    column = end;
  }
  return row.trimEnd();
}
