import { Box, Spacer, Text } from 'ink';
import type { ReactNode } from 'react';
import { describeImplied, programmeRows } from '../../../state/night/programme';
import { chosen, List } from '../../components/list';
import { Page } from '../../components/page';
import { Pane } from '../../components/pane';
import { Table, TableCells } from '../../components/table';
import { Muted } from '../../components/text';
import { useArea } from '../../display';
import { windowStart } from '../../drawing/arrange';
import { useExpectations } from '../../hooks/use-expectations';
import { type ScreenProps, useStore } from '../../store';
import { colors } from '../../theme';
import { EXPECTED_COLUMNS, PatternPane } from './pattern-odds';

const COLUMNS = [{ width: 10 }, { heading: 'Pattern' }, { heading: 'Prize' }, ...EXPECTED_COLUMNS];

export function ProgrammeScreen({ screen }: ScreenProps<'programme'>): ReactNode {
  const { state } = useStore();
  const { width, height } = useArea();
  const rows = programmeRows(state, screen);
  const pattern = rows[screen.index]?.pattern;
  const first = windowStart(screen.index, height, rows.length);
  const { cellsOf, evening, room } = useExpectations(
    rows,
    rows.slice(first, first + height),
    state.secondsPerCall,
  );
  const warning = describeImplied(rows);
  const preview = { width: pattern && width >= 80 ? Math.floor(width / 4) : 0, height };
  const row = (index: number, isChosen: boolean): ReactNode => {
    const entry = rows[index]!;
    const game =
      entry.stage === 0 ? `Game ${entry.game + 1}` : entry.pattern.isSidePrize ? '  and' : '  then';
    return (
      <TableCells
        columns={COLUMNS}
        cells={[game, entry.pattern.title, entry.prize || '–', ...cellsOf(entry)]}
        style={chosen(isChosen)}
      />
    );
  };

  return (
    <Page title="Bingo night" status="Programme">
      <Pane
        width={width - preview.width}
        height={height}
        title={screen.isLive ? 'Still to play' : 'Programme'}
        aside={pattern && evening}
        caption={room}
      >
        <Table columns={COLUMNS} paddingLeft={2} />
        <List
          count={rows.length}
          index={screen.index}
          height={height - (warning ? 6 : 4)}
          row={row}
          onSelect={() => ({ screen: 'programme', type: 'change-pattern' })}
        />
        <Spacer />
        <Box flexDirection="column" paddingX={2}>
          {warning && (
            <Text color={colors.gold} bold>
              ! {warning}
            </Text>
          )}
          <Muted>
            {pattern
              ? 'x remove · a all games alike · o open a file · P write one'
              : 'No more games are planned. Press n to add one.'}
          </Muted>
        </Box>
      </Pane>
      {preview.width > 0 && <PatternPane pattern={pattern} size={preview} />}
    </Page>
  );
}
