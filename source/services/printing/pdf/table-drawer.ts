import { compact, sum, sumBy } from 'es-toolkit';
import { drawParagraph } from './paragraph';
import { type Box, INK, type Sheet, type TextStyle } from './sheet';

/** Columns with no `width` share what the others leave. A column that `isBoxed` has a box round each cell. */
export type Column = { heading?: string; width?: number; isBoxed?: boolean } & Partial<TextStyle>;

/** Words, words in a style of their own, or a function that draws the cell. A boxed cell with nothing is shaded. */
export type Cell =
  | string
  | undefined
  | ({ text: string; span?: number } & Partial<TextStyle>)
  | ((box: Box) => void);

/** A table's row. `keptWith` is how many of the following rows must be on the same page. */
export type Row = {
  cells: readonly Cell[];
  isShaded?: boolean;
  hasRule?: boolean;
  keptWith?: number;
};

const ROW_SHADE = '#f0f0f0';
const CELL_SHADE = '#dddddd';
/** The space between a cell's words and its neighbour's. */
const CELL_MARGIN = 3;
const MOST_KEPT_TOGETHER = 8;

/** Draws tables one under another, and starts a page whenever one is full. */
export class TableDrawer {
  readonly #sheet: Sheet;
  readonly #addPage: () => Box;
  readonly #rowHeight: number;
  readonly #fontSize: number;
  #page: Box;
  #y: number;

  /** Starts the first page. `addPage` starts a page, and gives the space on it. */
  constructor(
    sheet: Sheet,
    addPage: () => Box,
    { rowHeight, fontSize }: { rowHeight: number; fontSize: number },
  ) {
    this.#sheet = sheet;
    this.#addPage = addPage;
    this.#rowHeight = rowHeight;
    this.#fontSize = fontSize;
    this.#page = addPage();
    this.#y = this.#page.y;
  }

  get width(): number {
    return this.#page.width;
  }

  /** A title, which stays with the first of the `following` rows. */
  title(text: string, following: number, size = 12): void {
    if (this.#y > this.#page.y) this.#y += this.#rowHeight / 2;
    this.#makeRoom(following + 1);
    this.line(text, { size });
  }

  /** A row of words across the whole page. */
  line(text: string, style: Partial<TextStyle>): void {
    this.table([{ align: 'left' }], [{ cells: [{ text, ...style }] }]);
  }

  /** A table. Its headings, if it has any, are repeated on each of its pages. */
  table(columns: readonly Column[], rows: readonly Row[]): void {
    const style = { size: this.#fontSize * 0.85, color: INK.grey };
    const drawHeadings = (): void => {
      if (!columns.some(({ heading }) => heading)) return;
      const bare = columns.map((column) => ({ ...column, isBoxed: false }));
      this.#drawRow(bare, {
        cells: columns.map(({ heading = '' }) => ({ text: heading, ...style })),
      });
    };
    drawHeadings();
    for (const row of rows) {
      if (this.#makeRoom(row.keptWith ?? 0)) drawHeadings();
      this.#drawRow(columns, row);
    }
  }

  /** Starts a page unless a row and those that are kept with it fit on this one. Returns whether it did. */
  #makeRoom(keptWith: number): boolean {
    const needed = (1 + Math.min(keptWith, MOST_KEPT_TOGETHER)) * this.#rowHeight;
    if (this.#y + needed <= this.#page.y + this.#page.height + 0.01) return false;
    this.#page = this.#addPage();
    this.#y = this.#page.y;
    return true;
  }

  #drawRow(columns: readonly Column[], { cells, isShaded, hasRule }: Row): void {
    const { pdf } = this.#sheet;
    const row = { ...this.#page, y: this.#y, height: this.#rowHeight };
    this.#y += row.height;
    if (isShaded) pdf.rect(row.x, row.y, row.width, row.height).fill(ROW_SHADE);
    if (hasRule) this.#sheet.rule(row, row.width);
    const boxes = cellsOf(
      row,
      columns.map(({ width }) => width),
    );
    columns.forEach(({ isBoxed, size = this.#fontSize, color, align }, at) => {
      const [cell, box] = [cells[at], boxes[at]!];
      if (isBoxed) {
        pdf.rect(box.x, box.y, box.width, box.height).lineWidth(0.6);
        pdf.fillAndStroke(cell === undefined ? CELL_SHADE : 'white', INK.rule);
      }
      if (typeof cell === 'function') return cell(box);
      const { text, span = 1, ...style } = typeof cell === 'object' ? cell : { text: cell };
      const width = sumBy(boxes.slice(at, at + span), (each) => each.width) - 2 * CELL_MARGIN;
      if (text) {
        drawParagraph(
          this.#sheet,
          text,
          { ...box, x: box.x + CELL_MARGIN, width },
          { size, color, align, ...style },
        );
      }
    });
  }
}

/** Cuts a row into cells of these widths. Those with no width share what is left. */
export function cellsOf<const Widths extends readonly (number | undefined)[]>(
  row: Box,
  widths: Widths,
): { [At in keyof Widths]: Box } {
  const share =
    (row.width - sum(compact(widths))) / widths.filter((width) => width === undefined).length;
  let x = row.x;
  return widths.map((width = share) => ({ ...row, x: (x += width) - width, width })) as {
    [At in keyof Widths]: Box;
  };
}
