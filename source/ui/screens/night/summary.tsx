import { compact } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { describeTotalPaid, payoutsOf } from '../../../state/night/payouts';
import type { PublicNight } from '../../../state/night/record';
import { nightView } from '../../../state/night/view';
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
  record: PublicNight;
  scroll: number;
  proof: readonly string[];
}): ReactNode {
  const body = useArea();
  const view = nightView(record);
  const payouts = payoutsOf(view);
  const widthFor = (heading: string, texts: string[]): number =>
    Math.min(widest([heading, ...texts]), Math.floor(body.width / 5)) + 2;
  const patternWidth = widthFor(
    'Pattern',
    payouts.map(({ pattern }) => pattern.title),
  );
  const prizeWidth = widthFor(
    'Prize',
    payouts.map(({ prize }) => prize),
  );
  const winnersWidth = Math.min(
    body.width - 14 - patternWidth - prizeWidth,
    widest(['Won by', ...payouts.map((payout) => describeWinners(payout, view.variant))]),
  );
  const wrapped = (lines: readonly string[]): string[] =>
    lines.flatMap((line) => wrap(line, body.width - 4));
  const total = wrapped(compact([describeTotalPaid(payouts)]));
  const foot = wrapped(proof);
  const rows = payouts.slice(scroll, scroll + body.height).flatMap((payout, index) => {
    const cells = [
      [payout.game === payouts[scroll + index - 1]?.game ? '' : `Game ${payout.game}`],
      wrap(payout.pattern.title, patternWidth - 2),
      wrap(payout.prize || '–', prizeWidth - 2),
      wrap(describeWinners(payout, view.variant), winnersWidth),
    ];
    return times(Math.max(...cells.map(({ length }) => length)), (line) => ({
      cells: cells.map((lines) => lines[line]),
      isWon: payout.winners.length > 0,
    }));
  });
  const room = body.height - 4 - foot.length - total.length;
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
        {payouts.length > 0 ? (
          row(['', 'Pattern', 'Prize', 'Won by'], colors.muted, -1)
        ) : (
          <Text>No game was played.</Text>
        )}
        {rows
          .slice(0, room)
          .map(({ cells, isWon }, index) => row(cells, isWon ? colors.gold : colors.muted, index))}
      </Box>
      {total.map((line) => (
        <Line key={line} bold>
          {line}
        </Line>
      ))}
      {foot.map((line) => (
        <Muted key={line}>{line}</Muted>
      ))}
    </Pane>
  );
}
