import { times } from '../text/numbers';
import { graphemes, isNarrow, widthOf } from '../text/width';

type Transformer = (line: string, index: number) => string;
type Row = { characters: string[]; styles: string[] };

// eslint-disable-next-line no-control-regex -- styles are escape sequences
const STYLE_CODE = /\x1b\[([\d;]*)m/;
const RESET = '\x1b[0m';
/** The right half of a wide character. */
const COVERED = '';

/**
 * Lays Ink's pieces of text over one another. The build puts it in the place of Ink 6's own `Output`,
 * which makes an object for every cell and took two thirds of each frame. It does not clip, since
 * `Lines` does, and it knows only the styles that the theme uses.
 */
export default class Compositor {
  readonly #rows: Row[];
  readonly #width: number;

  constructor({ width, height }: { width: number; height: number }) {
    this.#width = width;
    this.#rows = times(height, () => ({
      characters: Array<string>(width).fill(' '),
      styles: Array<string>(width).fill(''),
    }));
  }

  write(
    x: number,
    y: number,
    text: string,
    { transformers }: { transformers: Transformer[] },
  ): void {
    text.split('\n').forEach((line, index) => {
      const row = this.#rows[y + index];
      if (row) {
        this.#place(
          row,
          x,
          transformers.reduce((result, transform) => transform(result, index), line),
        );
      }
    });
  }

  get(): { output: string; height: number } {
    return { output: this.#rows.map(joinRow).join('\n'), height: this.#rows.length };
  }

  #place({ characters, styles }: Row, x: number, line: string): void {
    const pen = { bold: '', inverse: '', ink: '', paper: '' };
    let column = x;
    // Half of a wide character cannot be shown, so the rest of one that is cut into is blanked.
    if (characters[column] === COVERED) characters[column - 1] = ' ';
    line.split(STYLE_CODE).forEach((part, index) => {
      if (index % 2 === 1) return restyle(pen, part);
      if (part === '') return;
      const style = pen.bold + pen.inverse + pen.ink + pen.paper;
      const isPlain = isNarrow(part);
      for (const character of isPlain ? part : graphemes(part)) {
        const width = isPlain ? 1 : widthOf(character);
        for (let cell = 0; cell < width && column + width - cell <= this.#width; cell++) {
          characters[column] = cell === 0 ? character : COVERED;
          styles[column++] = style;
        }
      }
    });
    if (characters[column] === COVERED) characters[column] = ' ';
  }
}

function restyle(pen: Record<'bold' | 'inverse' | 'ink' | 'paper', string>, code: string): void {
  const set = ['22', '27', '39', '49'].includes(code) ? '' : `\x1b[${code}m`;
  if (code === '1' || code === '22') pen.bold = set;
  else if (code === '7' || code === '27') pen.inverse = set;
  else if (code.startsWith('4')) pen.paper = set;
  else pen.ink = set;
}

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
