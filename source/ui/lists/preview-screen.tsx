import { clamp, compact, sumBy } from 'es-toolkit';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { cellIn, columnsOf, isTicked } from '../../state/lists/list-rows';
import { previewOutcome } from '../../state/lists/preview';
import { clip, padEnd, widest, wrap } from '../../text/width';
import { Rows } from '../components/list';
import { Page } from '../components/page';
import { Pane } from '../components/pane';
import { Cell, Line } from '../components/text';
import { useArea } from '../display';
import type { ScreenProps } from '../store';
import { colors, theme } from '../theme';

type Preview = ScreenProps<'list-preview'>['screen'];
type ShownColumn = { column: number; width: number; role: string };

const GAP = 2;
/** The borders, the pointer and the tick. */
const BESIDE_CELLS = 6;
const WIDEST_CELL = 30;
/** A title or a footer widens its column no further than this. */
const WIDEST_LEFT_OUT = 20;
const ROWS_MEASURED = 200;

/** A table as it was read, with the columns in use marked and a tick for each row that is in the list. */
export function PreviewScreen({ screen }: ScreenProps<'list-preview'>): ReactNode {
  const { listRows, index } = screen;
  const { width, height } = useArea();
  const { count, notes, problem } = previewOutcome(screen);
  const said = [...notes, ...listRows.notes].flatMap((note) => wrap(note, width - 4));
  const complaint = problem === undefined ? [] : wrap(problem, width - 4);
  const notesHeight =
    said.length + complaint.length > 0
      ? Math.min(said.length + complaint.length + 2, Math.floor(height * 0.4))
      : 0;
  const shown = columnsInView(screen, width - BESIDE_CELLS);
  const more = compact([
    shown[0]!.column > 0 && '←',
    shown.at(-1)!.column < columnsOf(listRows).length - 1 && '→',
  ]).join('');
  const heading = ({ column, width: cellWidth, role }: ShownColumn): string => {
    const isPointedAt = column === screen.column;
    const text = padEnd(`${isPointedAt ? '▸' : ''}${column + 1} ${role}`, cellWidth);
    return (isPointedAt ? theme.selected : role ? theme.gold : theme.muted)(text);
  };
  const row = (texts: readonly string[], isChosen: boolean, at: number): ReactNode => {
    const isIn = isTicked(listRows, at);
    const cells = shown.map(({ column, width: cellWidth, role }) => {
      const text = padEnd(clip(cellIn(texts, column), cellWidth), cellWidth);
      return isChosen && column === screen.column
        ? theme.selected(text)
        : (isIn && role) || at === listRows.header
          ? text
          : theme.muted(text);
    });
    return (
      <>
        <Cell width={2} color={isIn ? colors.good : colors.muted}>
          {isIn ? '✓' : at === listRows.header ? 'H' : '✗'}
        </Cell>
        <Cell underline={at === listRows.header}>{cells.join(' '.repeat(GAP))}</Cell>
      </>
    );
  };
  return (
    <Page title={screen.title || 'A new list'} status={count}>
      <Pane
        width={width}
        height={height - notesHeight}
        title={
          listRows.file
            ? `As it was read in ${listRows.file.encoding}: e tries other letters`
            : 'As it was read'
        }
        aside={more && `more ${more}`}
        caption={listRows.header === undefined ? '' : 'H: the headings'}
      >
        <Box paddingLeft={4}>
          <Line>{shown.map(heading).join(' '.repeat(GAP))}</Line>
        </Box>
        <Rows items={listRows.rows} index={index} height={height - notesHeight - 3} row={row} />
      </Pane>
      {notesHeight > 0 && (
        <Pane width={width} height={notesHeight} tone={problem ? 'gold' : 'muted'} paddingX={1}>
          {problem && (
            <Text color={colors.gold} bold>
              {complaint.join('\n')}
            </Text>
          )}
          <Text>{said.join('\n')}</Text>
        </Pane>
      )}
    </Page>
  );
}

function roleOf({ kind, listRows }: Preview, column: number): string {
  if (column === listRows.clueColumn) return 'CALLED';
  if (!listRows.columns.includes(column)) return '';
  return kind === 'nameLists' ? 'NAME' : 'ON THE CARDS';
}

/** The columns that fit, going as far right as the one under the pointer needs. Spare width goes to the long ones. */
function columnsInView(screen: Preview, available: number): ShownColumn[] {
  const { rows, leftOut } = screen.listRows;
  const sample = rows
    .slice(0, ROWS_MEASURED)
    .map((row, index) =>
      leftOut.has(index) ? row.map((cell) => cell.slice(0, WIDEST_LEFT_OUT)) : row,
    );
  const sized = (most: number): ShownColumn[] =>
    columnsOf(screen.listRows).map((column) => {
      const role = roleOf(screen, column);
      const longest = widest(sample.map((row) => (row[column] ?? '').slice(0, most)));
      return { column, role, width: clamp(longest, role.length + 4, most) };
    });
  const fits = (columns: readonly ShownColumn[]): boolean =>
    sumBy(columns, ({ width }) => width + GAP) <= available + GAP;
  const all = [available, available >> 1].map(sized).find(fits) ?? sized(WIDEST_CELL);
  const first = all.findIndex((_, from) => fits(all.slice(from, screen.column + 1)));
  return all.slice(first).filter((_, at, rest) => fits(rest.slice(0, at + 1)));
}
