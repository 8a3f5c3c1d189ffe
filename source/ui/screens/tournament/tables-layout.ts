import { chunk, clamp, sum } from 'es-toolkit';
import { tableCells, type TableCells } from '../../../state/tournament/table-cells';
import type { TableLine, TableView, TournamentView } from '../../../state/tournament/view';
import { widestOf } from '../../drawing/short-names';

/** A `cut` is the line under those who go through. */
export type TableRow =
  | { kind: 'heading'; table: TableView }
  | { kind: 'line'; line: TableLine }
  | { kind: 'cut' }
  | { kind: 'gap' };

const LONGEST_NOTE = 'head-to-head'.length;
/** Past this many rows, tie-breaks are cut to their first letters if another column then fits. */
const TALLEST_COLUMN = 20;
export const COLUMN_GAP = 3;

const rowsOf = (tables: readonly TableView[]): TableRow[] =>
  tables
    .flatMap((table): TableRow[] => {
      const lines = table.lines.map((line): TableRow => ({ kind: 'line', line }));
      const hasCut = table.name !== '' && table.places < lines.length;
      return [
        { kind: 'gap' },
        { kind: 'heading', table },
        ...(hasCut ? lines.toSpliced(table.places, 0, { kind: 'cut' }) : lines),
      ];
    })
    .slice(1);

export type TablesLayout = TableCells & {
  figureWidths: number[];
  placeWidth: number;
  nameWidth: number;
  /** Whether tie-breaks are written in full. They are cut short before the players' names are. */
  spellsNotes: boolean;
  columnWidth: number;
  columns: TableRow[][];
};

/** For a pane of this width. Tables stand side by side where they fit. */
export function layOutTables(view: TournamentView, paneWidth: number): TablesLayout {
  const inside = paneWidth - 4;
  const tables = view.tables();
  const cells = tableCells(view);
  const figures = tables.flatMap(({ lines }) => lines.map(cells.figuresOf));
  const figureWidths = cells.headings.map(
    (heading, at) =>
      1 +
      Math.max(2, heading.length, ...figures.map((row) => row[at]!.length)) +
      Number(heading.length > 1),
  );
  const placeWidth = String(Math.max(...tables.map(({ lines }) => lines.length))).length + 1;
  const besideName = placeWidth + sum(figureWidths);
  const wanted = Math.max(widestOf(view.labels), tables.at(-1)!.name.length);
  const fullWidth = besideName + wanted + LONGEST_NOTE + 2;
  const abreast = (width: number): number =>
    clamp(Math.floor((inside + COLUMN_GAP) / (width + COLUMN_GAP)), 1, tables.length);
  const shortWidth = fullWidth - LONGEST_NOTE;
  const isCrowded =
    rowsOf(tables).length / abreast(fullWidth) > TALLEST_COLUMN &&
    abreast(shortWidth) > abreast(fullWidth);
  const columnWidth = Math.min(isCrowded ? shortWidth : fullWidth, inside);
  const across = abreast(columnWidth);
  return {
    ...cells,
    figureWidths,
    placeWidth,
    nameWidth: clamp(inside - 2 - besideName, 1, wanted),
    spellsNotes: columnWidth === fullWidth,
    columnWidth,
    columns: chunk(tables, Math.ceil(tables.length / across)).map(rowsOf),
  };
}

/** The height of a pane that shows every table whole. */
export function tablesHeight(view: TournamentView, paneWidth: number): number {
  return Math.max(...layOutTables(view, paneWidth).columns.map(({ length }) => length)) + 2;
}
