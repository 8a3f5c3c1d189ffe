import { chunk, clamp, compact, sumBy, uniq } from 'es-toolkit';
import { Box, Text } from 'ink';
import { Fragment, memo, type ReactNode } from 'react';
import type { StandingsLine } from '../../engine/formats/standings';
import type { SeatView } from '../../state/formats/game-view';
import {
  settlingNotes,
  type StandingsColumn,
  standingsColumns,
} from '../../state/formats/standings';
import type { StandingsView, TournamentView } from '../../state/formats/view';
import { withinList } from '../../text/numbers';
import { padEnd, spaces, widest } from '../../text/width';
import { Pane } from '../components/pane';
import { Line, Muted } from '../components/text';
import { type Area, insideBorder } from '../display';
import { windowStart } from '../drawing/arrange';
import { fitted, widestOf } from '../drawing/short-names';
import { colors, type Tone } from '../theme';
import { gamesGrid, type GamesGrid } from './games-grid';

/** A `cut` is the line under those who go through. */
type StandingsRow =
  | { kind: 'heading'; standings: StandingsView }
  | { kind: 'line'; standings: StandingsView; line: StandingsLine }
  | { kind: 'cut' }
  | { kind: 'gap' };

/** The height past which tie-breaks are cut to their first letters, if another column then fits. */
const TALLEST_COLUMN = 20;
const COLUMN_GAP = 3;
const SHORTEST_OPPONENT = 5;
/** The letters for the notes whose first letter is another's too. */
const OTHER_LETTERS: Record<string, string> = {
  sets: 't',
  'sets ratio': 't',
  'points ratio': 'r',
  wins: 'n',
  withdrew: '✗',
};

const letterOf = (note: string): string => OTHER_LETTERS[note] ?? note[0]!;

const rowsOf = (allStandings: readonly StandingsView[]): StandingsRow[] =>
  allStandings
    .flatMap((standings): StandingsRow[] => {
      const lines = standings.lines.map((line): StandingsRow => ({
        kind: 'line',
        standings,
        line,
      }));
      const hasCut = standings.name !== '' && standings.places < lines.length;
      return [
        { kind: 'gap' },
        { kind: 'heading', standings },
        ...(hasCut ? lines.toSpliced(standings.places, 0, { kind: 'cut' }) : lines),
      ];
    })
    .slice(1);

type StandingsLayout = {
  figures: SizedColumn[];
  placeWidth: number;
  nameWidth: number;
  /** Whether tie-breaks are written in full. They are cut short before the players' names are. */
  spellsNotes: boolean;
  notes: ReadonlyMap<number, string>;
  /** The crosstable, where it is shown. */
  games: GamesGrid | undefined;
  columnWidth: number;
  columns: StandingsRow[][];
};

type SizedColumn = StandingsColumn & { width: number };

/** The columns of figures. Where they are wider than `width`, wins, draws and losses give way to the names, and then the tie-breaks do. */
function fittedFigures(view: TournamentView, width: number): SizedColumn[] {
  const lines = view.standings().flatMap((each) => each.lines);
  const all = standingsColumns(view).map((column) => ({
    ...column,
    width:
      1 +
      Math.max(2, widest([column.heading, ...lines.map(column.figureOf)])) +
      Number(column.heading.length > 1),
  }));
  const withoutResults = all.filter(({ kind }) => kind !== 'results');
  const toPoints = withoutResults.filter(({ kind }) => kind !== 'tie-break');
  if (widthOfAll(all) <= width || all.length <= 6) return all;
  return widthOfAll(withoutResults) <= width ? withoutResults : toPoints;
}

const widthOfAll = (columns: readonly SizedColumn[]): number =>
  sumBy(columns, ({ width }) => width);

/** Lays out the standings for a pane of this width. Groups stand side by side where they fit. */
function layOutStandings(
  view: TournamentView,
  paneWidth: number,
  games?: GamesGrid,
): StandingsLayout {
  const inside = paneWidth - 4;
  const allStandings = view.standings();
  const placeWidth = String(Math.max(...allStandings.map(({ lines }) => lines.length))).length + 1;
  const wanted = Math.max(widestOf(view.labels), allStandings.at(-1)!.name.length);
  const figures = fittedFigures(view, inside - 2 - placeWidth - wanted);
  const notes = settlingNotes(view);
  const longestNote = Math.max(0, ...[...notes.values()].map(({ length }) => length));
  const besideName = placeWidth + widthOfAll(figures) + (games?.width ?? 0);
  const fullWidth = besideName + wanted + longestNote + 2;
  const abreast = (width: number): number =>
    clamp(Math.floor((inside + COLUMN_GAP) / (width + COLUMN_GAP)), 1, allStandings.length);
  const shortWidth = fullWidth - longestNote;
  const isCrowded =
    rowsOf(allStandings).length / abreast(fullWidth) > TALLEST_COLUMN &&
    abreast(shortWidth) > abreast(fullWidth);
  const columnWidth = Math.min(isCrowded ? shortWidth : fullWidth, inside);
  const across = abreast(columnWidth);
  return {
    notes,
    games,
    figures,
    placeWidth,
    nameWidth: clamp(inside - 2 - besideName, 1, wanted),
    spellsNotes: columnWidth === fullWidth,
    columnWidth,
    columns: chunk(allStandings, Math.ceil(allStandings.length / across)).map(rowsOf),
  };
}

const heightOf = ({ columns }: StandingsLayout): number =>
  Math.max(...columns.map(({ length }) => length)) + 2;

/** Lays out the standings, adding the crosstable if it fits. */
function fullestLayout(view: TournamentView, { width, height }: Area): StandingsLayout {
  const plain = layOutStandings(view, width);
  if (heightOf(plain) > height) return plain;
  // In Swiss the cells are opponents' names, which are no use when they are cut.
  const widths = [
    widestOf(view.labels),
    ...(view.rounds[0]!.stage === 'swiss' ? [] : [SHORTEST_OPPONENT]),
  ];
  const layouts = widths.map((nameWidth) =>
    layOutStandings(view, width, gamesGrid(view, nameWidth)),
  );
  return (
    layouts.find((full) => full.nameWidth === plain.nameWidth && heightOf(full) <= height) ?? plain
  );
}

/** The height of a pane that shows every table whole, and their games too if `most` rows allow it. */
export function standingsHeight(view: TournamentView, width: number, most = 0): number {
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
export function StandingsPane({ view, size, caption, marked, scroll }: Props): ReactNode {
  const { height } = insideBorder(size);
  const allStandings = view.standings();
  const layout = fullestLayout(view, size);
  const { columns, figures, placeWidth, nameWidth, spellsNotes, games } = layout;
  const count = Math.max(...columns.map(({ length }) => length));
  const focus = Math.max(
    ...columns.map((rows) =>
      rows.findIndex((row) => row.kind === 'line' && row.line.entrant === marked[0]),
    ),
  );
  const following =
    allStandings.length > 1 || focus >= height ? windowStart(focus, height, count) : 0;
  const first = scroll === undefined ? following : withinList(scroll, count - height + 1);
  // The headings stay in view while one long table scrolls.
  const shown = columns.map((rows) =>
    allStandings.length === 1
      ? [rows[0]!, ...rows.slice(first + 1, first + height)]
      : rows.slice(first, first + height),
  );
  const notes = compact(
    shown.flat().map((row) => row.kind === 'line' && layout.notes.get(row.line.entrant)),
  );
  const legend = spellsNotes ? [] : uniq(notes).map((note) => `${letterOf(note)} ${note}`);
  const across = (cellOf: (column: SizedColumn) => string): string =>
    figures.map((column) => cellOf(column).padStart(column.width)).join('');

  const draw = (row: StandingsRow): ReactNode => {
    if (row.kind === 'heading') {
      return (
        <Line>
          {spaces(placeWidth)}
          <Text bold>{padEnd(row.standings.name, nameWidth)}</Text>
          <Muted>
            {across(({ heading }) => heading) + (games?.headingsOf(row.standings) ?? '')}
          </Muted>
        </Line>
      );
    }
    if (row.kind === 'gap') return <Muted> </Muted>;
    if (row.kind === 'cut') {
      return (
        <Muted>
          {'┄'.repeat(placeWidth + nameWidth + widthOfAll(figures) + (games?.width ?? 0))}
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
          across(({ figureOf }) => figureOf(row.line)) +
          (games?.rowOf(row.standings, entrant) ?? '')
        }
        note={note && (spellsNotes ? `  ${note}` : ` ${letterOf(note)}`)}
        tone={
          marked.includes(entrant)
            ? 'accent'
            : entrant === view.champion
              ? 'gold'
              : row.line.hasWithdrawn
                ? 'muted'
                : undefined
        }
      />
    );
  };
  const arrows = (first > 0 ? '↑' : '') + (first + height < count ? '↓' : '');
  const through =
    view.trees.length > 0 && size.width > 42 && `top ${allStandings[0]!.places} go through`;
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
    <Line color={tone && colors[tone]} bold={tone !== undefined && tone !== 'muted'}>
      {text}
      {note && <Muted>{note}</Muted>}
    </Line>
  );
});
