import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { bingoResults, bingoView } from '../../../state/bingo/view';
import { widest } from '../../../text/width';
import { Confetti } from '../../components/confetti';
import { BigText } from '../../components/drawing';
import { GamePage, useGameCaption } from '../../components/page';
import { Pane } from '../../components/pane';
import { Table } from '../../components/table';
import { Line, Muted } from '../../components/text';
import { insideBorder, useArea } from '../../display';
import { bar, moreBelow } from '../../drawing/arrange';
import { useRecord } from '../../store';
import { colors, hueAt } from '../../theme';
import { resultRows } from './layout';

/** The end of a session: who won, and a bar for each player's wins. */
export function Results({ scroll }: { scroll: number }): ReactNode {
  const record = useRecord('bingo');
  const body = useArea();
  const { width, height } = insideBorder(body);
  const { standings } = bingoView(record);
  const [heading, ...totals] = bingoResults(record);
  const shown = standings.slice(scroll, scroll + resultRows(body));
  const isSpacious = height >= 2 * shown.length + 9;
  const totalsWidth = Math.min(widest(totals.slice(scroll, scroll + shown.length)), width - 8);
  const leaders = standings.filter(({ place }) => place === 1).map(({ name }) => name);
  const gap = isSpacious ? 1 : 0;
  const bannerRows = height - shown.length * (1 + gap) - 1;
  const mostWins = standings[0]?.wins ?? 0;
  const rows = shown.map(({ entrant, wins, place }, index) => ({
    cells: [
      place,
      <Text bold color={place === 1 ? colors.gold : undefined}>
        {totals[scroll + index]}
      </Text>,
      <Text color={hueAt(entrant).color}>
        {bar(wins / mostWins, width - totalsWidth - 10, isSpacious ? '█' : '■')}
      </Text>,
    ],
  }));

  return (
    <GamePage status={`Game ${record.setup.games} of ${record.setup.games} · results`}>
      <Pane
        {...body}
        title={heading}
        aside={moreBelow(standings.length - scroll - shown.length)}
        tone="gold"
        caption={useGameCaption()}
      >
        <Confetti />
        <Box
          height={bannerRows}
          flexDirection="column"
          alignItems="center"
          justifyContent="center"
          rowGap={1}
        >
          <BigText
            text={leaders.length > 1 ? 'A tie!' : leaders.join()}
            area={{ width: width - 4, height: bannerRows - 3 }}
            color={colors.gold}
          />
          <Line color={colors.gold} bold>
            ★ {describeLeaders(leaders)} ★
          </Line>
        </Box>
        <Table
          columns={[
            { width: 4, isRight: true, style: { color: colors.muted } },
            { width: totalsWidth },
            {},
          ]}
          rows={rows}
          columnGap={2}
          rowGap={gap}
          marginBottom={gap}
        />
        <Box marginLeft={6}>
          <Muted>Press y or Enter to play again.</Muted>
        </Box>
      </Pane>
    </GamePage>
  );
}

function describeLeaders(names: readonly string[]): string {
  if (names.length === 1) return `${names[0]} wins`;
  return `${names.length === 2 ? names.join(' and ') : `${names.length} players`} share first place`;
}
