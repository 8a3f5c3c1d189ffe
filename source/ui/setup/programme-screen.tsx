import { clamp, compact } from 'es-toolkit';
import { Box, Spacer, Text } from 'ink';
import type { ReactNode } from 'react';
import { uncountedIn, writePrize } from '../../state/night/jackpots';
import { describeGame, describeStage } from '../../state/night/wording';
import { describeOddsContext } from '../../state/setup/odds-context';
import { describeImplied, programmeRows, type ProgrammeRow } from '../../state/setup/programme';
import { widest } from '../../text/width';
import { chosen, List } from '../components/list';
import { Page } from '../components/page';
import { Pane } from '../components/pane';
import { Table, TableCells } from '../components/table';
import { Lines, Muted } from '../components/text';
import { useArea } from '../display';
import { windowStart } from '../drawing/arrange';
import { useStore, type ScreenProps } from '../store';
import { colors } from '../theme';
import { EXPECTED_COLUMNS, PatternPane } from './pattern-odds';
import { useExpectations } from './use-expectations';

const isUncounted = (stage: ProgrammeRow): boolean => uncountedIn(stage).length > 0;

export function ProgrammeScreen({ screen }: ScreenProps<'programme'>): ReactNode {
  const { state } = useStore();
  const { width, height } = useArea();
  const rows = programmeRows(state, screen);
  const pattern = rows[screen.index]?.pattern;
  const first = windowStart(screen.index, height, rows.length);
  const { cellsOf, evening } = useExpectations(
    rows,
    rows.slice(first, first + height),
    state.secondsPerCall,
  );
  const warning = describeImplied(rows);
  const preview = { width: pattern && width >= 80 ? Math.floor(width / 4) : 0, height };
  const names = rows.map(({ game, gameName }) => describeGame(game + 1, gameName));
  const columns = [
    {
      width: clamp(
        widest(names.slice(first, first + height)) + 2,
        10,
        Math.max(10, Math.floor(width / 3) - 18),
      ),
    },
    { heading: 'Pattern' },
    { heading: 'Prize' },
    ...EXPECTED_COLUMNS,
  ];
  // A row has too little room for a long name or a jackpot, so the chosen one is written out.
  const chosenRow = rows[screen.index];
  const details = rows.some(({ gameName, within }) => gameName ?? within)
    ? [names[screen.index]!, describeStage(chosenRow!)]
    : [];
  const row = (entry: ProgrammeRow, isChosen: boolean, index: number): ReactNode => {
    const label = columns[0]!.width! > 10 ? names[index] : `Game ${entry.game + 1}`;
    const game = entry.stage === 0 ? label : entry.pattern.isSidePrize ? '  and' : '  then';
    return (
      <TableCells
        columns={columns}
        cells={[
          game,
          entry.pattern.title,
          `${isUncounted(entry) ? '* ' : ''}${writePrize(entry) || '–'}`,
          ...cellsOf(entry),
        ]}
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
        caption={compact([
          rows.some(isUncounted) && '* not counted as money',
          describeOddsContext(state),
        ]).join(' · ')}
      >
        <Table columns={columns} paddingLeft={2} />
        <List
          items={rows}
          labelOf={describeStage}
          index={screen.index}
          height={height - (warning ? 6 : 4) - details.length}
          row={row}
          onSelect={() => ({ screen: 'programme', type: 'change-pattern' })}
        />
        <Spacer />
        <Box flexDirection="column" paddingX={2}>
          <Lines lines={details} />
          {warning && (
            <Text color={colors.gold} bold>
              ! {warning}
            </Text>
          )}
          <Muted>
            {pattern
              ? 'r name · x remove · a all alike · o open · P write'
              : 'No more games are planned. Press n to add one.'}
          </Muted>
        </Box>
      </Pane>
      {preview.width > 0 && <PatternPane pattern={pattern} size={preview} />}
    </Page>
  );
}
