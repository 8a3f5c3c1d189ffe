import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { bingoResults, bingoView } from '../../../state/bingo/view';
import { widest } from '../../../text/width';
import { Confetti } from '../../components/confetti';
import { BigText } from '../../components/drawing';
import { GamePage, useGameCaption } from '../../components/page';
import { Pane } from '../../components/pane';
import { Cell, Line, Muted } from '../../components/text';
import { insideBorder, useArea } from '../../display';
import { bar, moreBelow } from '../../drawing/arrange';
import { useRecord } from '../../store';
import { colors, hueAt } from '../../theme';
import { resultRows } from './layout';

export function Results({ scroll }: { scroll: number }): ReactNode {
  const record = useRecord('bingo');
  const body = useArea();
  const { width, height } = insideBorder(body);
  const { standings } = bingoView(record);
  const [heading, ...totals] = bingoResults(record);
  const shown = standings.slice(scroll, scroll + resultRows(body));
  const isAiry = height >= 2 * shown.length + 9;
  const totalsWidth = Math.min(widest(totals.slice(scroll, scroll + shown.length)), width - 8);
  const leaders = standings.filter(({ place }) => place === 1).map(({ name }) => name);
  const bannerRows = height - shown.length * (isAiry ? 2 : 1) - 1;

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
            text={leaders.length > 1 ? 'A tie!' : leaders[0]!}
            room={{ width: width - 4, height: bannerRows - 3 }}
            color={colors.gold}
          />
          <Line color={colors.gold} bold>
            ★ {describeLeaders(leaders)} ★
          </Line>
        </Box>
        {shown.map(({ entrant, wins, place }, index) => (
          <Box key={entrant} columnGap={2} marginBottom={isAiry ? 1 : 0}>
            <Cell width={4} isRight color={colors.muted}>
              {place}
            </Cell>
            <Cell width={totalsWidth} bold color={place === 1 ? colors.gold : undefined}>
              {totals[scroll + index]}
            </Cell>
            <Text color={hueAt(entrant).color}>
              {bar(wins / standings[0]!.wins, width - totalsWidth - 10, isAiry ? '█' : '■')}
            </Text>
          </Box>
        ))}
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
