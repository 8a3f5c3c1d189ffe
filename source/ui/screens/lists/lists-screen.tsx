import { chunk } from 'es-toolkit';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { listRows } from '../../../state/lists/picker';
import { counted } from '../../../text/numbers';
import { widest } from '../../../text/width';
import { chosen, List } from '../../components/list';
import { Page } from '../../components/page';
import { Pane } from '../../components/pane';
import { Cell, Line } from '../../components/text';
import { useArea } from '../../display';
import { moreBelow } from '../../drawing/arrange';
import { type ScreenProps, useStore } from '../../store';
import { colors } from '../../theme';

const WIDEST_ENTRY = 40;

/** The lists to choose from, beside what is in the one under the pointer. */
export function ListsScreen({ screen: { shelf, index } }: ScreenProps<'lists'>): ReactNode {
  const rows = listRows(useStore().state, shelf);
  const { width, height } = useArea();
  const left = Math.max(32, Math.floor(width * 0.3));
  const { label, lines } = rows[index]!;
  const columnWidth = Math.min(WIDEST_ENTRY, widest(lines)) + 3;
  const columns = chunk(lines, height - 2).slice(
    0,
    Math.max(1, Math.floor((width - left - 4) / columnWidth)),
  );
  const noun = shelf === 'nameLists' ? 'name' : 'word';
  return (
    <Page title={`Lists of ${noun}s`} status={lines.length > 0 ? counted(lines.length, noun) : ''}>
      <Pane width={left} height={height} title="Lists">
        <List
          count={rows.length}
          index={index}
          row={(at, isPointedAt) => (
            <>
              <Cell {...chosen(isPointedAt)}>{rows[at]!.label}</Cell>
              <Text color={colors.good}>{rows[at]!.isChosen ? '✓ ' : ''}</Text>
            </>
          )}
          onSelect={() => ({ screen: 'lists', type: 'pick-list' })}
        />
      </Pane>
      <Pane
        width={width - left}
        height={height}
        title={lines.length > 0 ? label : ''}
        paddingX={1}
        caption={moreBelow(lines.length - columns.flat().length)}
      >
        {lines.length === 0 && (
          <Text color={colors.muted}>
            You can also paste a list here, from a spreadsheet, a mail or a chat. You see how it was
            read before it is kept.
          </Text>
        )}
        <Box columnGap={3}>
          {columns.map((column, at) => (
            <Box key={at} flexDirection="column">
              {column.map((line, row) => (
                <Line key={row}>{line}</Line>
              ))}
            </Box>
          ))}
        </Box>
      </Pane>
    </Page>
  );
}
