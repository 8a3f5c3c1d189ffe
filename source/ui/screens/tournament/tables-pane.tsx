import { compact, sum, uniq } from 'es-toolkit';
import { Box, Text } from 'ink';
import { Fragment, memo, type ReactNode } from 'react';
import { tieBreakNote } from '../../../state/tournament/table-cells';
import type { SeatView, TournamentView } from '../../../state/tournament/view';
import { withinList } from '../../../text/numbers';
import { padEnd, spaces } from '../../../text/width';
import { Pane } from '../../components/pane';
import { Line, Muted } from '../../components/text';
import { type Area, insideBorder } from '../../display';
import { windowStart } from '../../drawing/arrange';
import { colors, type Tone } from '../../theme';
import { fitted } from './name-pair';
import { COLUMN_GAP, layOutTables, type TableRow } from './tables-layout';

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
  const layout = layOutTables(view, size.width);
  const { columns, figureWidths, placeWidth, nameWidth, spellsNotes } = layout;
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
  const notes = compact(shown.flat().map((row) => row.kind === 'line' && tieBreakNote(row.line)));
  const legend = spellsNotes ? [] : uniq(notes).map((note) => `${note[0]} ${note}`);
  const figures = (cells: readonly string[]): string =>
    cells.map((cell, at) => cell.padStart(figureWidths[at]!)).join('');

  const draw = (row: TableRow): ReactNode => {
    if (row.kind === 'heading') {
      return (
        <Line>
          {spaces(placeWidth)}
          <Text bold>{padEnd(row.table.name, nameWidth)}</Text>
          <Muted>{figures(layout.headings)}</Muted>
        </Line>
      );
    }
    if (row.kind === 'gap') return <Muted> </Muted>;
    if (row.kind === 'cut') {
      return <Muted>{'┄'.repeat(placeWidth + nameWidth + sum(figureWidths))}</Muted>;
    }
    const { entrant, place } = row.line;
    const name = padEnd(fitted(view.labels, entrant, nameWidth), nameWidth);
    const note = tieBreakNote(row.line);
    return (
      <StandingRow
        text={`${place} `.padStart(placeWidth) + name + figures(layout.figuresOf(row.line))}
        note={note && (spellsNotes ? `  ${note}` : ` ${note[0]}`)}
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
      <Box columnGap={COLUMN_GAP}>
        {shown.map((rows, column) => (
          <Box key={column} width={layout.columnWidth} flexDirection="column">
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
