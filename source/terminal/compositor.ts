import { memoize } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { graphemes, isNarrow, widthOf } from '../text/width';

type Transformer = (line: string, index: number) => string;
type Clip = Partial<Record<'x1' | 'x2' | 'y1' | 'y2', number>>;
type Cell = { character: string; style: string; width: number };
type Row = { characters: string[]; styles: string[] };

// eslint-disable-next-line no-control-regex -- styles are escape sequences
const STYLE_CODE = /(\x1b\[[\d;]*m)/;
const RESET = '\x1b[0m';
/** Fills the second column of a wide character. */
const WIDE_TAIL = '';
/** Each code that ends some styles, and the codes that begin them. */
const ENDINGS: Record<string, RegExp> = {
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
let linesOfFrame = new Map<string, Cell[]>();

/**
 * Lays Ink's pieces of text over one another. The build puts it in the place of Ink 6's own `Output`,
 * which parses every line afresh in each frame, and every cell again to join them.
 */
export default class Compositor {
  readonly #rows: Row[];
  readonly #linesBefore = linesOfFrame;
  readonly #clips: Required<Clip>[];

  constructor({ width, height }: { width: number; height: number }) {
    linesOfFrame = new Map();
    this.#clips = [{ x1: 0, x2: width, y1: 0, y2: height }];
    this.#rows = times(height, () => ({
      characters: Array<string>(width).fill(' '),
      styles: Array<string>(width).fill(''),
    }));
  }

  /** As in Ink, only the innermost clip counts. */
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
    text: string,
    { transformers }: { transformers: Transformer[] },
  ): void {
    const clip = this.#clips.at(-1)!;
    text.split('\n').forEach((line, index) => {
      if (y + index < clip.y1 || y + index >= clip.y2) return;
      const drawn = transformers.reduce((result, transform) => transform(result, index), line);
      const cells = linesOfFrame.get(drawn) ?? this.#linesBefore.get(drawn) ?? cellsOf(drawn);
      linesOfFrame.set(drawn, cells);
      place(this.#rows[y + index]!, x, cells, clip);
    });
  }

  get(): { output: string; height: number } {
    return { output: this.#rows.map(joinRow).join('\n'), height: this.#rows.length };
  }
}

function cellsOf(line: string): Cell[] {
  const cells: Cell[] = [];
  let style = '';
  line.split(STYLE_CODE).forEach((part, index) => {
    if (index % 2 === 1) return void (style = stylesInForce(style + part));
    const isPlain = isNarrow(part);
    for (const character of isPlain ? part : graphemes(part)) {
      cells.push({ character, style, width: isPlain ? 1 : widthOf(character) });
    }
  });
  return cells;
}

function place(
  { characters, styles }: Row,
  x: number,
  cells: readonly Cell[],
  { x1, x2 }: Required<Clip>,
): void {
  let column = x;
  let end = -1;
  for (const { character, style, width } of cells) {
    const start = column;
    column += width;
    if (start < x1 || column > x2) continue;
    // Part of a wide character cannot be shown, so the rest of one that is cut into is blanked.
    if (end === -1 && characters[start] === WIDE_TAIL) characters[start - 1] = ' ';
    for (end = start; end < column; end++) {
      characters[end] = end === start ? character : WIDE_TAIL;
      styles[end] = style;
    }
  }
  while (characters[end] === WIDE_TAIL) characters[end++] = ' ';
}

/** Drops the codes in a run that its last code cancels. There are few different runs, so all are cached. */
const stylesInForce = memoize((run: string): string => {
  const codes = run.slice(2, -1).split('m\x1b[');
  const last = codes.pop()!;
  const ended = ENDINGS[last] ?? [ENDINGS[39]!, ENDINGS[49]!].find((colour) => colour.test(last));
  const kept =
    Number(last) === 0 ? [] : codes.filter((code) => code !== last && !ended?.test(code));
  return [...kept, ...(last in ENDINGS || Number(last) === 0 ? [] : [last])]
    .map((code) => `\x1b[${code}m`)
    .join('');
});

function joinRow({ characters, styles }: Row): string {
  let end = characters.length;
  while (end > 0 && characters[end - 1] === ' ' && styles[end - 1] === '') end--;
  const pieces: string[] = [];
  let style = '';
  for (let column = 0; column < end; column++) {
    if (styles[column] !== style) pieces.push(style && RESET, (style = styles[column]!));
    pieces.push(characters[column]!);
  }
  return pieces.join('') + (style && RESET);
}
