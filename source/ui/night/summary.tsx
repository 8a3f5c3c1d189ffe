import { compact, zip } from 'es-toolkit';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { describeAccounts } from '../../state/night/accounts';
import { payoutsOf } from '../../state/night/payouts';
import type { PublicNight } from '../../state/night/record';
import { nightView } from '../../state/night/view';
import { describeGame, describeWinners } from '../../state/night/wording';
import { widest, wrap } from '../../text/width';
import { BigText } from '../components/drawing';
import { Pane } from '../components/pane';
import { Table, type Column } from '../components/table';
import { Lines } from '../components/text';
import { useArea, type Area } from '../display';
import { colors } from '../theme';

type Props = {
  record: PublicNight;
  scroll: number;
  /** The line that lets anyone check the draws. */
  proof: readonly string[];
};

/** The end of a night: every prize, who won it, and the accounts. */
export function Summary({ record, scroll, proof }: Props): ReactNode {
  const body = useArea();
  const { columns, rows, mostRows, total, foot } = summaryLayout(record, proof, body);
  const shown = rows.slice(scroll, scroll + mostRows);

  return (
    <Pane
      {...body}
      title="Summary"
      tone="gold"
      aside={compact([scroll > 0 && '↑ more', rows.length > scroll + mostRows && '↓ more']).join(
        ' ',
      )}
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
        {rows.length > 0 ? (
          <Table columns={columns} rows={shown} />
        ) : (
          <Text>No game was played.</Text>
        )}
      </Box>
      <Lines lines={total} bold />
      <Lines lines={foot} color={colors.muted} />
    </Pane>
  );
}

type Layout = {
  columns: Column[];
  rows: { cells: ReactNode[] }[];
  /** How many of the rows fit above the accounts. */
  mostRows: number;
  total: string[];
  foot: string[];
};

export function summaryLayout(record: PublicNight, proof: readonly string[], body: Area): Layout {
  const view = nightView(record);
  const payouts = payoutsOf(view);
  const texts = payouts.map((payout) => ({
    game: describeGame(payout.game, payout.gameName),
    pattern: payout.pattern.title,
    prize: payout.prize || '–',
    winners: describeWinners(payout, view.variant),
    color: payout.winners.length > 0 ? colors.gold : colors.muted,
  }));
  const widthOfColumn = (heading: string, key: keyof (typeof texts)[number]): number =>
    widest([heading, ...texts.map((text) => text[key])]);
  const fifth = Math.floor(body.width / 5);
  const gameWidth = Math.min(widthOfColumn('Game 100', 'game'), fifth);
  const patternWidth = Math.min(widthOfColumn('Pattern', 'pattern'), fifth);
  const prizeWidth = Math.min(widthOfColumn('Prize', 'prize'), fifth);
  const spare = body.width - 10 - gameWidth - patternWidth - prizeWidth;
  const winnersWidth = Math.min(widthOfColumn('Won by', 'winners'), spare);
  const columns = [
    { width: gameWidth + 2, style: { bold: true } },
    { heading: 'Pattern', width: patternWidth + 2 },
    { heading: 'Prize', width: prizeWidth + 2 },
    { heading: 'Won by', width: winnersWidth },
  ];
  const wrapped = (lines: readonly string[]): string[] =>
    lines.flatMap((line) => wrap(line, body.width - 4));
  const total = wrapped(describeAccounts(record));
  const foot = wrapped(proof);
  // A payout takes as many rows as its longest cell wraps to.
  const rows = texts.flatMap(({ game, pattern, prize, winners, color }, index) =>
    zip(
      game === texts[index - 1]?.game ? [''] : wrap(game, gameWidth),
      wrap(pattern, patternWidth),
      wrap(prize, prizeWidth),
      wrap(winners, winnersWidth).map((line) => <Text color={color}>{line}</Text>),
    ).map((cells) => ({ cells })),
  );
  const mostRows = body.height - 4 - foot.length - total.length;

  return { columns, rows, mostRows, total, foot };
}
