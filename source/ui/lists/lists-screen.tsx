import { chunk } from 'es-toolkit';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { pickerRows } from '../../state/lists/picker';
import { counted } from '../../text/numbers';
import { widest } from '../../text/width';
import { chosen, List } from '../components/list';
import { Page } from '../components/page';
import { Pane } from '../components/pane';
import { Cell, Lines } from '../components/text';
import { useArea } from '../display';
import { moreBelow } from '../drawing/arrange';
import { useStore, type ScreenProps } from '../store';
import { colors } from '../theme';

const WIDEST_ENTRY = 40;

/** The lists to choose from, beside what is in the one under the pointer. */
export function ListsScreen({ screen }: ScreenProps<'lists'>): ReactNode {
  const { kind, index } = screen;
  const rows = pickerRows(useStore().state, screen);
  const { width, height } = useArea();
  const left = Math.max(32, Math.floor(width * 0.3));
  const { label, lines } = rows[index]!;
  const columnWidth = Math.min(WIDEST_ENTRY, widest(lines)) + 3;
  const columns = chunk(lines, height - 2).slice(
    0,
    Math.max(1, Math.floor((width - left - 4) / columnWidth)),
  );
  const noun = kind === 'nameLists' ? 'name' : 'word';
  return (
    <Page title={`Lists of ${noun}s`} status={lines.length > 0 ? counted(lines.length, noun) : ''}>
      <Pane width={left} height={height} title="Lists">
        <List
          items={rows}
          labelOf={(row) => row.label}
          index={index}
          row={(row, isPointedAt) => (
            <>
              <Cell {...chosen(isPointedAt)}>{row.label}</Cell>
              <Text color={colors.good}>{row.isChosen ? '✓ ' : ''}</Text>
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
              <Lines lines={column} />
            </Box>
          ))}
        </Box>
      </Pane>
    </Page>
  );
}
