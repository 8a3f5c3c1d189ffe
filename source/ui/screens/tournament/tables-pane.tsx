import { chunk, clamp, compact, sum, uniq } from 'es-toolkit';
import { Box, Text } from 'ink';
import { Fragment, type ReactNode } from 'react';
import { tableCells, tieBreakNote } from '../../../state/tournament/table-cells';
import type {
  SeatView,
  TableLine,
  TableView,
  TournamentView,
} from '../../../state/tournament/view';
import { withinList } from '../../../text/numbers';
import { padEnd, spaces } from '../../../text/width';
import { chosen } from '../../components/list';
import { Pane } from '../../components/pane';
import { Line, Muted } from '../../components/text';
import { type Area, insideBorder } from '../../display';
import { windowStart } from '../../drawing/arrange';
import { widestOf } from '../../drawing/short-names';
import { colors } from '../../theme';
import { fitted } from './name-pair';

type Props = {
  view: TournamentView;
  size: Area;
  caption: string;
  /** The players to mark and keep in view, unless the pane has been scrolled by hand. */
  marked: readonly SeatView[];
  scroll: number | undefined;
};

type Row =
  | { kind: 'heading'; table: TableView }
  | { kind: 'line'; line: TableLine }
  | { kind: 'cut' | 'gap' };

const LONGEST_NOTE = 'head-to-head'.length;
const COLUMN_GAP = 3;

const rowsOf = (tables: readonly TableView[]): Row[] =>
  tables
    .flatMap((table): Row[] => {
      const lines = table.lines.map((line): Row => ({ kind: 'line', line }));
      const hasCut = table.name !== '' && table.places < lines.length;
      return [
        { kind: 'gap' },
        { kind: 'heading', table },
        ...(hasCut ? lines.toSpliced(table.places, 0, { kind: 'cut' }) : lines),
      ];
    })
    .slice(1);

export function tablesHeight(view: TournamentView): number {
  return rowsOf(view.tables()).length + 2;
}

/** Every table, side by side where there is room. A tie-break is named, or else given by a letter that the border explains. */
export function TablesPane({ view, size, caption, marked, scroll }: Props): ReactNode {
  const { width, height } = insideBorder(size);
  const tables = view.tables();
  const { headings, figuresOf } = tableCells(view);
  const lines = tables.flatMap((table) => table.lines);
  const top = tables.flatMap((table) => [table.lines[0]!, table.lines.at(-1)!]).map(figuresOf);
  const figureWidths = headings.map((heading, at) =>
    Math.max(
      heading.length + 1,
      3,
      ...top.map((figures) => figures[at]!.length + (heading.length > 1 ? 2 : 1)),
    ),
  );
  const placeWidth = String(tables[0]!.lines.length).length + 1;
  const besideName = placeWidth + sum(figureWidths);
  const wanted = Math.max(widestOf(view.labels), tables.at(-1)!.name.length) + 1;
  const fullWidth = besideName + wanted + LONGEST_NOTE + 2;
  const across =
    tablesHeight(view) <= size.height
      ? 1
      : clamp(Math.floor((width - 2 + COLUMN_GAP) / (fullWidth + COLUMN_GAP)), 1, tables.length);
  const spellsNotes = fullWidth <= width - 2;
  const nameWidth = spellsNotes ? wanted : Math.max(1, Math.min(wanted, width - 4 - besideName));

  const columns = chunk(tables, Math.ceil(tables.length / across)).map(rowsOf);
  const count = columns[0]!.length;
  const focus = Math.max(
    ...columns.map((rows) =>
      rows.findIndex((row) => row.kind === 'line' && row.line.entrant === marked[0]),
    ),
  );
  const first =
    scroll === undefined
      ? tables.length > 1 || focus >= height
        ? windowStart(focus, height, count)
        : 0
      : withinList(scroll, count - height + 1);
  // The headings stay in view while one long table scrolls.
  const shown = columns.map((rows) =>
    tables.length === 1
      ? [rows[0]!, ...rows.slice(first + 1, first + height)]
      : rows.slice(first, first + height),
  );
  const legend = spellsNotes
    ? []
    : uniq(compact(lines.map(tieBreakNote))).map((note) => `${note[0]} ${note}`);
  const figures = (cells: readonly string[]): string =>
    cells.map((cell, at) => cell.padStart(figureWidths[at]!)).join('');

  const draw = (row: Row): ReactNode => {
    if (row.kind === 'heading') {
      return (
        <Line>
          {spaces(placeWidth)}
          <Text bold>{padEnd(row.table.name, nameWidth)}</Text>
          <Muted>{figures(headings)}</Muted>
        </Line>
      );
    }
    if (row.kind !== 'line')
      return <Muted>{row.kind === 'cut' ? '┄'.repeat(besideName + nameWidth) : ' '}</Muted>;
    const { line } = row;
    const note = tieBreakNote(line);
    return (
      <Line
        {...(line.entrant === view.champion && { color: colors.gold, bold: true })}
        {...chosen(marked.includes(line.entrant))}
      >
        {`${line.place} `.padStart(placeWidth)}
        {padEnd(fitted(view.labels, line.entrant, nameWidth), nameWidth)}
        {figures(figuresOf(line))}
        <Muted bold={false}>{spellsNotes ? `  ${note}` : ` ${note.slice(0, 1)}`}</Muted>
      </Line>
    );
  };
  const arrows = (first > 0 ? '↑' : '') + (first + height < count ? '↓' : '');
  const through = view.trees.length > 0 && `top ${tables[0]!.places} go through`;
  return (
    <Pane
      {...size}
      title="Standings"
      aside={compact([through, arrows && `more ${arrows}`]).join(' · ')}
      caption={legend.join(' · ') || caption}
      paddingX={1}
    >
      <Box columnGap={COLUMN_GAP}>
        {shown.map((rows, column) => (
          <Box key={column} width={Math.min(fullWidth, width - 2)} flexDirection="column">
            {rows.map((row, at) => (
              <Fragment key={at}>{draw(row)}</Fragment>
            ))}
          </Box>
        ))}
      </Box>
    </Pane>
  );
}
