import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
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
import { colors } from '../../theme';

type Row = { text: string; wins: string; isHeading?: boolean };

export function WinLog({
  screen,
  size,
  pageSize,
}: ScreenProps<'bingo'> & { size: Area; pageSize: number }): ReactNode {
  const record = useRecord('bingo');
  const { width, height } = insideBorder(size);
  const { cardCount, isGameOver } = bingoView(record);
  const first = firstInView(record, screen, pageSize);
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
          ? `← cards ${first + 1}–${Math.min(first + pageSize, cardCount)} of ${grouped(cardCount)} →`
          : ''
      }
      caption={useGameCaption()}
      tone={isGameOver ? 'gold' : 'muted'}
    >
      {bannerRows > 0 && <Banner size={{ width, height: bannerRows }} />}
      {rows.map(({ text, wins, isHeading }, index) => (
        <Line key={index} bold={isHeading}>
          {' '}
          {text}
          <Text color={colors.gold} bold>
            {wins}
          </Text>
        </Line>
      ))}
    </Pane>
  );
}

function Banner({ size }: { size: Area }): ReactNode {
  const record = useRecord('bingo');
  const half = Math.floor(size.width / 2);
  const winners = wrap(
    `Game ${bingoView(record).game}: ${describeWinnersOfGame(record)}`,
    half - 2,
  );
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
          ? `${counted(lastMove(record)!.winners!.length, 'winner')} of game ${bingoView(record).game}`
          : winners.join('\n')}
      </Text>
    </Box>
  );
}

/** A ball's wins run on to further rows, and those that there is no row for are counted. */
function rowsOfEntry(
  { text, wins, newWins, isHeading }: LogEntry,
  width: number,
  mostRows: number,
): Row[] {
  const rows: Row[] = [{ text, wins: '', isHeading }];
  for (const [index, { name, line }] of wins.entries()) {
    const win = `  ★ ${name}, ${line}`;
    const last = rows.at(-1)!;
    const isLastRow = rows.length === mostRows;
    if (
      widthOf(last.text + last.wins + win) + (isLastRow && index < newWins - 1 ? 5 : 0) <=
      width
    ) {
      last.wins += win;
    } else if (!isLastRow) rows.push({ text: '', wins: win });
    else return rows.with(-1, { ...last, wins: `${last.wins}  +${newWins - index}` });
  }
  return newWins > wins.length
    ? rows.with(-1, { ...rows.at(-1)!, wins: `${rows.at(-1)!.wins}  +${newWins - wins.length}` })
    : rows;
}
