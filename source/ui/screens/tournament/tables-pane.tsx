import { chunk, clamp, compact, sum, uniq } from 'es-toolkit';
import { Box, Text } from 'ink';
import { Fragment, memo, type ReactNode } from 'react';
import type { SeatView } from '../../../state/tournament/game-view';
import { settlingNotes, tableCells, type TableCells } from '../../../state/tournament/standings';
import type { TableLine, TableView, TournamentView } from '../../../state/tournament/view';
import { withinList } from '../../../text/numbers';
import { padEnd, spaces } from '../../../text/width';
import { Pane } from '../../components/pane';
import { Line, Muted } from '../../components/text';
import { type Area, insideBorder } from '../../display';
import { windowStart } from '../../drawing/arrange';
import { widestOf } from '../../drawing/short-names';
import { colors, type Tone } from '../../theme';
import { type GamesGrid, gamesGrid } from './games-grid';
import { fitted } from './name-pair';

/** A `cut` is the line under those who go through. */
type TableRow =
  | { kind: 'heading'; table: TableView }
  | { kind: 'line'; table: TableView; line: TableLine }
  | { kind: 'cut' }
  | { kind: 'gap' };

/** Past this many rows, tie-breaks are cut to their first letters if another column then fits. */
const TALLEST_COLUMN = 20;
const COLUMN_GAP = 3;
const SHORTEST_OPPONENT = 5;
/** For the notes whose first letter is another's too. */
const OTHER_LETTERS: Record<string, string> = { sets: 't', wins: 'n' };

const letterOf = (note: string): string => OTHER_LETTERS[note] ?? note[0]!;

const rowsOf = (tables: readonly TableView[]): TableRow[] =>
  tables
    .flatMap((table): TableRow[] => {
      const lines = table.lines.map((line): TableRow => ({ kind: 'line', table, line }));
      const hasCut = table.name !== '' && table.places < lines.length;
      return [
        { kind: 'gap' },
        { kind: 'heading', table },
        ...(hasCut ? lines.toSpliced(table.places, 0, { kind: 'cut' }) : lines),
      ];
    })
    .slice(1);

type TablesLayout = TableCells & {
  figureWidths: number[];
  placeWidth: number;
  nameWidth: number;
  /** Whether tie-breaks are written in full. They are cut short before the players' names are. */
  spellsNotes: boolean;
  notes: ReadonlyMap<number, string>;
  /** Each player's games, where they are shown. */
  games: GamesGrid | undefined;
  columnWidth: number;
  columns: TableRow[][];
};

/** The figures. Where For and Against make them wider than `width`, wins, draws and losses give way to the names. */
function fittedCells(
  view: TournamentView,
  width: number,
): { cells: TableCells; figureWidths: number[] } {
  const all = tableCells(view);
  const figures = view.tables().flatMap(({ lines }) => lines.map(all.figuresOf));
  const widths = all.headings.map(
    (heading, at) =>
      1 +
      Math.max(2, heading.length, ...figures.map((row) => row[at]!.length)) +
      Number(heading.length > 1),
  );
  if (sum(widths) <= width || !view.sport?.showsForAndAgainst) {
    return { cells: all, figureWidths: widths };
  }
  const kept = <T,>(row: T[]): T[] =>
    row.filter((_, at) => !['W', 'D', 'L'].includes(all.headings[at]!));
  return {
    cells: { headings: kept(all.headings), figuresOf: (line) => kept(all.figuresOf(line)) },
    figureWidths: kept(widths),
  };
}

/** For a pane of this width. Tables stand side by side where they fit. */
function layOutTables(view: TournamentView, paneWidth: number, games?: GamesGrid): TablesLayout {
  const inside = paneWidth - 4;
  const tables = view.tables();
  const placeWidth = String(Math.max(...tables.map(({ lines }) => lines.length))).length + 1;
  const wanted = Math.max(widestOf(view.labels), tables.at(-1)!.name.length);
  const { cells, figureWidths } = fittedCells(view, inside - 2 - placeWidth - wanted);
  const notes = settlingNotes(view);
  const longestNote = Math.max(0, ...[...notes.values()].map(({ length }) => length));
  const besideName = placeWidth + sum(figureWidths) + (games?.width ?? 0);
  const fullWidth = besideName + wanted + longestNote + 2;
  const abreast = (width: number): number =>
    clamp(Math.floor((inside + COLUMN_GAP) / (width + COLUMN_GAP)), 1, tables.length);
  const shortWidth = fullWidth - longestNote;
  const isCrowded =
    rowsOf(tables).length / abreast(fullWidth) > TALLEST_COLUMN &&
    abreast(shortWidth) > abreast(fullWidth);
  const columnWidth = Math.min(isCrowded ? shortWidth : fullWidth, inside);
  const across = abreast(columnWidth);
  return {
    ...cells,
    notes,
    games,
    figureWidths,
    placeWidth,
    nameWidth: clamp(inside - 2 - besideName, 1, wanted),
    spellsNotes: columnWidth === fullWidth,
    columnWidth,
    columns: chunk(tables, Math.ceil(tables.length / across)).map(rowsOf),
  };
}

const heightOf = ({ columns }: TablesLayout): number =>
  Math.max(...columns.map(({ length }) => length)) + 2;

/** With everybody's games beside their figures, if a pane of this size then still shows it all. */
function fullestLayout(view: TournamentView, { width, height }: Area): TablesLayout {
  const plain = layOutTables(view, width);
  if (heightOf(plain) > height) return plain;
  const layouts = [widestOf(view.labels), SHORTEST_OPPONENT].map((nameWidth) =>
    layOutTables(view, width, gamesGrid(view, nameWidth)),
  );
  return (
    layouts.find((full) => full.nameWidth === plain.nameWidth && heightOf(full) <= height) ?? plain
  );
}

/** The height of a pane that shows every table whole, and their games too if `most` rows allow it. */
export function tablesHeight(view: TournamentView, width: number, most = 0): number {
  return heightOf(fullestLayout(view, { width, height: most }));
}

type Props = {
  view: TournamentView;
  size: Area;
  caption: string;
  /** The players to mark and keep in view, unless the pane has been scrolled by hand. */
  marked: readonly SeatView[];
  scroll: number | undefined;
};

/** Every table, side by side where there is room. A tie-break is named, or else given by a letter that the border explains. */
export function TablesPane({ view, size, caption, marked, scroll }: Props): ReactNode {
  const { height } = insideBorder(size);
  const tables = view.tables();
  const layout = fullestLayout(view, size);
  const { columns, figureWidths, placeWidth, nameWidth, spellsNotes, games } = layout;
  const count = Math.max(...columns.map(({ length }) => length));
  const focus = Math.max(
    ...columns.map((rows) =>
      rows.findIndex((row) => row.kind === 'line' && row.line.entrant === marked[0]),
    ),
  );
  const following = tables.length > 1 || focus >= height ? windowStart(focus, height, count) : 0;
  const first = scroll === undefined ? following : withinList(scroll, count - height + 1);
  // The headings stay in view while one long table scrolls.
  const shown = columns.map((rows) =>
    tables.length === 1
      ? [rows[0]!, ...rows.slice(first + 1, first + height)]
      : rows.slice(first, first + height),
  );
  const notes = compact(
    shown.flat().map((row) => row.kind === 'line' && layout.notes.get(row.line.entrant)),
  );
  const legend = spellsNotes ? [] : uniq(notes).map((note) => `${letterOf(note)} ${note}`);
  const figures = (cells: readonly string[]): string =>
    cells.map((cell, at) => cell.padStart(figureWidths[at]!)).join('');

  const draw = (row: TableRow): ReactNode => {
    if (row.kind === 'heading') {
      return (
        <Line>
          {spaces(placeWidth)}
          <Text bold>{padEnd(row.table.name, nameWidth)}</Text>
          <Muted>{figures(layout.headings) + (games?.headingsOf(row.table) ?? '')}</Muted>
        </Line>
      );
    }
    if (row.kind === 'gap') return <Muted> </Muted>;
    if (row.kind === 'cut') {
      return (
        <Muted>
          {'┄'.repeat(placeWidth + nameWidth + sum(figureWidths) + (games?.width ?? 0))}
        </Muted>
      );
    }
    const { entrant, place } = row.line;
    const name = padEnd(fitted(view.labels, entrant, nameWidth), nameWidth);
    const note = layout.notes.get(entrant) ?? '';
    return (
      <StandingRow
        text={
          `${place} `.padStart(placeWidth) +
          name +
          figures(layout.figuresOf(row.line)) +
          (games?.rowOf(row.table, entrant) ?? '')
        }
        note={note && (spellsNotes ? `  ${note}` : ` ${letterOf(note)}`)}
        tone={marked.includes(entrant) ? 'accent' : entrant === view.champion ? 'gold' : undefined}
      />
    );
  };
  const arrows = (first > 0 ? '↑' : '') + (first + height < count ? '↓' : '');
  const through = view.trees.length > 0 && size.width > 42 && `top ${tables[0]!.places} go through`;
  return (
    <Pane
      {...size}
      title="Standings"
      aside={compact([through, arrows && `more ${arrows}`]).join(' · ')}
      caption={legend.join(', ') || caption}
      paddingX={1}
    >
      <Box columnGap={COLUMN_GAP} justifyContent="space-around">
        {shown.map((rows, column) => (
          <Box
            key={column}
            width={layout.columnWidth}
            flexDirection="column"
            rowGap={2 * count - 1 <= height ? 1 : 0}
          >
            {rows.map((row, at) => (
              <Fragment key={at}>{draw(row)}</Fragment>
            ))}
          </Box>
        ))}
      </Box>
    </Pane>
  );
}

type RowProps = { text: string; note: string; tone: Tone | undefined };

/** A result changes few rows, so the rest are not rendered again. */
const StandingRow = memo(function StandingRow({ text, note, tone }: RowProps): ReactNode {
  return (
    <Line color={tone && colors[tone]} bold={tone !== undefined}>
      {text}
      {note && <Muted>{note}</Muted>}
    </Line>
  );
});
