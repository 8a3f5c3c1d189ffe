import { Box, Spacer } from 'ink';
import type { ReactNode } from 'react';
import { cardsInRoom } from '../../../state/forms/night-form';
import { programmeRows } from '../../../state/night/programme-editor';
import { counted } from '../../../text/numbers';
import { chosen, List } from '../../components/list';
import { Page } from '../../components/page';
import { Pane } from '../../components/pane';
import { Cell, Muted } from '../../components/text';
import { useArea } from '../../display';
import { useOdds } from '../../hooks/use-odds';
import { type ScreenProps, useStore } from '../../store';
import { colors } from '../../theme';
import { Expected, EXPECTED_HEADING, PatternPane } from './pattern-odds';

export function ProgrammeScreen({ screen }: ScreenProps<'programme'>): ReactNode {
  const { state } = useStore();
  const { width, height } = useArea();
  const rows = programmeRows(state, screen);
  const pattern = rows[screen.index]?.pattern;
  const cards = cardsInRoom(state);
  const odds = useOdds(
    rows.map((row) => row.pattern),
    cards,
  );
  const preview = { width: pattern && width >= 80 ? Math.floor(width / 4) : 0, height };
  const row = (index: number, isChosen: boolean): ReactNode => {
    const { game, stage, pattern, prize } = rows[index]!;
    return (
      <>
        <Cell width={10} {...chosen(isChosen)}>
          {stage === 0 ? `Game ${game + 1}` : '  then'}
        </Cell>
        <Cell {...chosen(isChosen)}>{pattern.title}</Cell>
        <Cell {...chosen(isChosen)}>{prize || '–'}</Cell>
        <Expected mean={odds.get(pattern)?.mean} />
      </>
    );
  };

  return (
    <Page title="Bingo night" status="Programme">
      <Pane
        width={width - preview.width}
        height={height}
        title={screen.isLive ? 'Games to come' : 'Programme'}
        caption={`${counted(cards, 'card')}, ${state.secondsPerCall} s a call`}
      >
        <Box paddingLeft={12}>
          <Cell color={colors.muted}>Pattern</Cell>
          <Cell color={colors.muted}>Prize</Cell>
          <Muted>{EXPECTED_HEADING}</Muted>
        </Box>
        <List
          count={rows.length}
          index={screen.index}
          height={height - 4}
          row={row}
          onHighlight={(index) => ({ screen: 'programme', type: 'highlight', index })}
          onSelect={() => ({ screen: 'programme', type: 'change-pattern' })}
        />
        <Spacer />
        <Muted>
          {'  '}
          {pattern
            ? 'x removes a stage · o opens a file · P writes one'
            : 'No more games are planned. Press n to add one.'}
        </Muted>
      </Pane>
      {pattern && preview.width > 0 && <PatternPane pattern={pattern} size={preview} />}
    </Page>
  );
}
