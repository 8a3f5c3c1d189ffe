import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { variantIn } from '../../../state/bingo/record';
import { firstInView } from '../../../state/bingo/reducer';
import { bingoView, describeWinnersOfGame } from '../../../state/bingo/view';
import { type LogEntry, winLog } from '../../../state/bingo/win-log';
import { lastMove } from '../../../state/games/history';
import { counted, grouped } from '../../../text/numbers';
import { widthOf, wrap } from '../../../text/width';
import { Confetti } from '../../components/confetti';
import { BigText } from '../../components/drawing';
import { useGameCaption } from '../../components/page';
import { Pane } from '../../components/pane';
import { Line } from '../../components/text';
import { type Area, AreaContext, insideBorder } from '../../display';
import { type ScreenProps, useRecord } from '../../store';
import { colors, theme } from '../../theme';

type Row = { text: string; wins: string; isHeading?: boolean };
type Props = ScreenProps<'bingo'> & { size: Area; pageSize: number };

export function WinLog({ screen, size, pageSize }: Props): ReactNode {
  const record = useRecord('bingo');
  const { width, height } = insideBorder(size);
  const { cardCount, isGameOver } = bingoView(record);
  const first = firstInView(record, screen, pageSize);
  const last = Math.min(first + pageSize, cardCount);
  const isPaged = record.setup.human === undefined && cardCount > pageSize;
  const bannerRows =
    isGameOver && screen.scroll === 0
      ? Math.min(height - 1, Math.max(3, Math.floor(height * 0.6)))
      : 0;
  const entries = winLog(record, height + screen.scroll).slice(0, height);
  const rows = entries
    .flatMap((entry) => rowsOfEntry(entry, width - 2, height - bannerRows))
    .slice(bannerRows - height);

  return (
    <Pane
      {...size}
      title={screen.scroll > 0 ? `Win log · ${screen.scroll} more ↓` : 'Win log'}
      aside={
        isPaged
          ? `← ${variantIn(record).nouns.card}s ${first + 1}–${last} of ${grouped(cardCount)} →`
          : ''
      }
      caption={useGameCaption()}
      tone={isGameOver ? 'gold' : 'muted'}
    >
      {bannerRows > 0 && <Banner size={{ width, height: bannerRows }} />}
      {rows.map(({ text, wins, isHeading }, index) => (
        <Line key={index} bold={isHeading}>
          {` ${text}${theme.gold(wins)}`}
        </Line>
      ))}
    </Pane>
  );
}

function Banner({ size }: { size: Area }): ReactNode {
  const record = useRecord('bingo');
  const half = Math.floor(size.width / 2);
  const { game } = bingoView(record);
  const winners = wrap(`Game ${game}: ${describeWinnersOfGame(record)}`, half - 2);
  return (
    <Box {...size} alignItems="center" justifyContent="center" columnGap={3}>
      <AreaContext value={size}>
        <Confetti />
      </AreaContext>
      <BigText
        text="Bingo!"
        area={{ width: half - 2, height: size.height }}
        color={colors.gold}
        hasFallback
      />
      <Text bold>
        {winners.length > size.height
          ? `${counted(lastMove(record)!.winners!.length, 'winner')} of game ${game}`
          : winners.join('\n')}
      </Text>
    </Box>
  );
}

/** A ball's wins run on to further rows. Those that do not fit are counted at the end, as +3. */
function rowsOfEntry(entry: LogEntry, width: number, mostRows: number): Row[] {
  let row: Row = { text: entry.text, wins: '', isHeading: entry.isHeading };
  const rows = [row];
  let unnamed = entry.newWins;
  for (const { name, line } of entry.wins) {
    const win = `  ★ ${name}, ${line}`;
    const isLastRow = rows.length === mostRows;
    const countWidth = isLastRow && unnamed > 1 ? 5 : 0;
    if (widthOf(row.text + row.wins + win) + countWidth <= width) row.wins += win;
    else if (isLastRow) break;
    else rows.push((row = { text: '', wins: win }));
    unnamed--;
  }
  if (unnamed > 0) row.wins += `  +${unnamed}`;
  return rows;
}
