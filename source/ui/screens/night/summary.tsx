import { compact, zip } from 'es-toolkit';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { describeTotalPaid, payoutsOf } from '../../../state/night/payouts';
import type { PublicNight } from '../../../state/night/record';
import { nightView } from '../../../state/night/view';
import { describeWinners } from '../../../state/night/wording';
import { widest, wrap } from '../../../text/width';
import { BigText } from '../../components/drawing';
import { Pane } from '../../components/pane';
import { Table } from '../../components/table';
import { Line, Muted } from '../../components/text';
import { useArea } from '../../display';
import { colors } from '../../theme';

type Props = {
  record: PublicNight;
  scroll: number;
  /** The lines that let anyone check the draws. */
  proof: readonly string[];
};

/** The end of a night: every prize, who won it, and the total paid. */
export function Summary({ record, scroll, proof }: Props): ReactNode {
  const body = useArea();
  const view = nightView(record);
  const payouts = payoutsOf(view);
  const texts = payouts.map((payout) => ({
    game: payout.game,
    pattern: payout.pattern.title,
    prize: payout.prize || '–',
    winners: describeWinners(payout, view.variant),
    color: payout.winners.length > 0 ? colors.gold : colors.muted,
  }));
  const widthOfColumn = (
    heading: string,
    key: 'pattern' | 'prize' | 'winners',
    most: number,
  ): number => Math.min(widest([heading, ...texts.map((text) => text[key])]), most);
  const patternWidth = widthOfColumn('Pattern', 'pattern', Math.floor(body.width / 5));
  const prizeWidth = widthOfColumn('Prize', 'prize', Math.floor(body.width / 5));
  const winnersWidth = widthOfColumn(
    'Won by',
    'winners',
    body.width - 18 - patternWidth - prizeWidth,
  );
  const columns = [
    { width: 10, style: { bold: true } },
    { heading: 'Pattern', width: patternWidth + 2 },
    { heading: 'Prize', width: prizeWidth + 2 },
    { heading: 'Won by', width: winnersWidth },
  ];
  const wrapped = (lines: readonly string[]): string[] =>
    lines.flatMap((line) => wrap(line, body.width - 4));
  const total = wrapped(compact([describeTotalPaid(payouts)]));
  const foot = wrapped(proof);
  // A payout takes as many rows as its longest cell wraps to.
  const rows = texts
    .slice(scroll, scroll + body.height)
    .flatMap(({ game, pattern, prize, winners, color }, index) =>
      zip(
        [game === texts[scroll + index - 1]?.game ? '' : `Game ${game}`],
        wrap(pattern, patternWidth),
        wrap(prize, prizeWidth),
        wrap(winners, winnersWidth).map((line) => <Text color={color}>{line}</Text>),
      ).map((cells) => ({ cells })),
    );
  const mostRows = body.height - 4 - foot.length - total.length;

  return (
    <Pane
      {...body}
      title="Summary"
      tone="gold"
      aside={rows.length > mostRows ? '↓ more' : ''}
      isCentred
    >
      <BigText
        text="Thank you!"
        area={{
          width: body.width - 6,
          height: Math.min(mostRows - rows.length - 1, Math.floor(body.height / 3)),
        }}
        color={colors.gold}
      />
      <Box marginTop={rows.length < mostRows ? 1 : 0} marginBottom={1}>
        {payouts.length > 0 ? (
          <Table columns={columns} rows={rows.slice(0, mostRows)} />
        ) : (
          <Text>No game was played.</Text>
        )}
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
