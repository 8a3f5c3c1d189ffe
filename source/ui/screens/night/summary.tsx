import { times } from 'es-toolkit/compat';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { NightRecord } from '../../../state/night/record';
import { describeTotalPaid } from '../../../state/night/shares';
import { nightView, playedGames, playedStages } from '../../../state/night/view';
import { describeWinners } from '../../../state/night/wording';
import { widest, wrap } from '../../../text/width';
import { BigText } from '../../components/drawing';
import { Pane } from '../../components/pane';
import { Cell, Line, Muted } from '../../components/text';
import { useArea } from '../../display';
import { colors } from '../../theme';

/** `proof` is what lets anyone check the draws. */
export function Summary({
  record,
  scroll,
  proof,
}: {
  record: NightRecord;
  scroll: number;
  proof: readonly string[];
}): ReactNode {
  const body = useArea();
  const view = nightView(record);
  const stages = playedGames(view).flatMap((game) =>
    playedStages(game).map((stage, index) => ({
      stage,
      game: index === 0 ? `Game ${game.number}` : '',
    })),
  );
  const widthFor = (heading: string, texts: string[]): number =>
    Math.min(widest([heading, ...texts]), Math.floor(body.width / 5)) + 2;
  const patternWidth = widthFor(
    'Pattern',
    stages.map(({ stage }) => stage.pattern.title),
  );
  const prizeWidth = widthFor(
    'Prize',
    stages.map(({ stage }) => stage.prize),
  );
  const winnersWidth = Math.min(
    body.width - 14 - patternWidth - prizeWidth,
    widest(['Won by', ...stages.map(({ stage }) => describeWinners(stage, view.variant))]),
  );
  const total = describeTotalPaid(view);
  const foot = proof.flatMap((line) => wrap(line, body.width - 4));
  const rows = stages.slice(scroll, scroll + body.height).flatMap(({ stage, game }) => {
    const cells = [
      [game],
      wrap(stage.pattern.title, patternWidth - 2),
      wrap(stage.prize || '–', prizeWidth - 2),
      wrap(describeWinners(stage, view.variant), winnersWidth),
    ];
    return times(Math.max(...cells.map(({ length }) => length)), (line) => ({
      cells: cells.map((lines) => lines[line]),
      isWon: stage.winners.length > 0,
    }));
  });
  const room = body.height - 4 - foot.length - (total ? 1 : 0);
  const row = (
    [game, pattern, prize, winners]: (string | undefined)[],
    color: string,
    key: number,
  ): ReactNode => (
    <Box key={key}>
      <Cell width={10} bold>
        {game}
      </Cell>
      <Cell width={patternWidth} color={key < 0 ? color : undefined}>
        {pattern}
      </Cell>
      <Cell width={prizeWidth} color={key < 0 ? color : undefined}>
        {prize}
      </Cell>
      <Cell width={winnersWidth} color={color}>
        {winners}
      </Cell>
    </Box>
  );

  return (
    <Pane
      {...body}
      title="Summary"
      tone="gold"
      aside={rows.length > room ? '↓ more' : ''}
      isCentred
    >
      <BigText
        text="Thank you!"
        room={{
          width: body.width - 6,
          height: Math.min(room - rows.length - 1, Math.floor(body.height / 3)),
        }}
        color={colors.gold}
      />
      <Box flexDirection="column" marginTop={rows.length < room ? 1 : 0} marginBottom={1}>
        {stages.length > 0 ? (
          row(['', 'Pattern', 'Prize', 'Won by'], colors.muted, -1)
        ) : (
          <Text>No game was played.</Text>
        )}
        {rows
          .slice(0, room)
          .map(({ cells, isWon }, index) => row(cells, isWon ? colors.gold : colors.muted, index))}
      </Box>
      {total && <Line bold>{total}</Line>}
      {foot.map((line) => (
        <Muted key={line}>{line}</Muted>
      ))}
    </Pane>
  );
}
