import type { Box } from './sheet';
import type { TournamentSheet } from './tournament-sheet';

/** Hands out rows down portrait pages, and starts a page when one is full. */
export class RowFlow {
  readonly #sheet: TournamentSheet;
  readonly #subtitle: string;
  readonly #rowHeight: number;
  readonly #drawHead: ((row: Box) => void) | undefined;
  #page!: Box;
  #y = 0;

  /** `drawHead` is given the first row of every page. */
  constructor(
    sheet: TournamentSheet,
    subtitle: string,
    rowHeight: number,
    drawHead?: (row: Box) => void,
  ) {
    this.#sheet = sheet;
    this.#subtitle = subtitle;
    this.#rowHeight = rowHeight;
    this.#drawHead = drawHead;
    this.#startPage();
  }

  /** The next row, on a new page unless `keptWith` more rows would fit under it. */
  row(keptWith = 0): Box {
    const height = this.#rowHeight;
    if (this.#y + (1 + keptWith) * height > this.#page.y + this.#page.height) this.#startPage();
    this.#y += height;
    return { ...this.#page, y: this.#y - height, height };
  }

  /** A row with a heading in it, kept with the first of the rows that follow. */
  heading(text: string, following: number, size = 12): Box {
    this.#y += this.#rowHeight / 2;
    const row = this.row(Math.min(following, 8));
    this.#sheet.text(text, row, { size, align: 'left' });
    return row;
  }

  #startPage(): void {
    this.#page = this.#sheet.addPage(this.#subtitle, 'portrait');
    this.#y = this.#page.y;
    this.#drawHead?.(this.row());
  }
}
