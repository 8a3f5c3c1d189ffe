import { groupBy, memoize } from 'es-toolkit';
import { Box, Spacer, Text } from 'ink';
import type { ReactNode } from 'react';
import { describeImplied, type ProgrammeRow, programmeRows } from '../../../state/night/programme';
import { questionInHand } from '../../../state/setup/in-hand';
import { describeEvening, roughMean } from '../../../state/setup/odds';
import { chosen, List } from '../../components/list';
import { Page } from '../../components/page';
import { Pane } from '../../components/pane';
import { Cell, Muted } from '../../components/text';
import { useArea } from '../../display';
import { windowStart } from '../../drawing/arrange';
import { useOdds } from '../../hooks/use-odds';
import { type ScreenProps, useStore } from '../../store';
import { colors } from '../../theme';
import { describeRoom, Expected, EXPECTED_HEADING, PatternPane } from './pattern-odds';

export function ProgrammeScreen({ screen }: ScreenProps<'programme'>): ReactNode {
  const { state } = useStore();
  const { width, height } = useArea();
  const rows = programmeRows(state, screen);
  const pattern = rows[screen.index]?.pattern;
  const questionOf = memoize((row: ProgrammeRow) =>
    questionInHand(
      state,
      row.pattern,
      row.stages.map((stage) => stage.pattern),
    ),
  );
  const first = windowStart(screen.index, height, rows.length);
  const oddsOf = useOdds(rows.slice(first, first + height).map(questionOf));
  const meanOf = memoize(
    (row: ProgrammeRow) => oddsOf(questionOf(row))?.mean ?? roughMean(questionOf(row)) ?? 0,
    { getCacheKey: (row) => row.stages.map((stage) => stage.pattern.name).join() + row.stage },
  );
  const evening = describeEvening(
    Object.values(groupBy(rows, ({ game }) => game)).map((stages) => stages.map(meanOf)),
    state.secondsPerCall,
  );
  const warning = describeImplied(rows);
  const preview = { width: pattern && width >= 80 ? Math.floor(width / 4) : 0, height };
  const row = (index: number, isChosen: boolean): ReactNode => {
    const entry = rows[index]!;
    return (
      <>
        <Cell width={10} {...chosen(isChosen)}>
          {entry.stage === 0
            ? `Game ${entry.game + 1}`
            : entry.pattern.isSidePrize
              ? '  and'
              : '  then'}
        </Cell>
        <Cell {...chosen(isChosen)}>{entry.pattern.title}</Cell>
        <Cell {...chosen(isChosen)}>{entry.prize || '–'}</Cell>
        <Expected question={questionOf(entry)} odds={oddsOf(questionOf(entry))} />
      </>
    );
  };

  return (
    <Page title="Bingo night" status="Programme">
      <Pane
        width={width - preview.width}
        height={height}
        title={screen.isLive ? 'Still to play' : 'Programme'}
        aside={pattern && evening}
        caption={pattern && describeRoom(questionOf(rows[0]!), state.secondsPerCall)}
      >
        <Box paddingLeft={12}>
          <Cell color={colors.muted}>Pattern</Cell>
          <Cell color={colors.muted}>Prize</Cell>
          <Muted>{EXPECTED_HEADING}</Muted>
        </Box>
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
              ? 'x removes a stage · o opens a file · P writes one'
              : 'No more games are planned. Press n to add one.'}
          </Muted>
        </Box>
      </Pane>
      {preview.width > 0 && <PatternPane pattern={pattern} size={preview} />}
    </Page>
  );
}
