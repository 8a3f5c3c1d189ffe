import type { ReactNode } from 'react';
import type { BingoRecord } from '../../state/bingo/record';
import { firstInView } from '../../state/bingo/reducer';
import { bingoView, describeWinnersOfGame } from '../../state/bingo/view';
import { type LogEntry, winLog } from '../../state/bingo/win-log';
import { grouped } from '../../text/numbers';
import { clip, wrap } from '../../text/width';
import { Drawing } from '../components/drawing';
import { useGameCaption } from '../components/page';
import { Pane } from '../components/pane';
import { type Area, insideBorder } from '../display';
import { type ScreenProps, useRecord } from '../store';
import { theme } from '../theme';

type Props = ScreenProps<'bingo'> & { size: Area; pageSize: number };

/** The running log: a line after every ball from the first win on, and under it who has won. */
export function WinLog({ screen, size, pageSize }: Props): ReactNode {
  const record = useRecord('bingo');
  const inside = insideBorder(size);
  const { variant, cardCount, isGameOver } = bingoView(record);
  const first = firstInView(record, screen, pageSize);
  const isPaged = record.setup.human === undefined && cardCount > pageSize;
  const page = `${variant.nouns.card}s ${first + 1}–${Math.min(first + pageSize, cardCount)} of ${grouped(cardCount)}`;
  return (
    <Pane
      {...size}
      title={screen.scroll > 0 ? `Win log · ${screen.scroll} more ↓` : 'Win log'}
      aside={isPaged ? `← ${page} →` : ''}
      caption={useGameCaption()}
      tone={isGameOver ? 'gold' : 'muted'}
    >
      <Drawing
        lines={logRows(record, inside.height + screen.scroll, inside.width).slice(0, inside.height)}
      />
    </Pane>
  );
}

/** The last `count` rows of the log, or all of them if it is shorter. */
export function logRows(record: BingoRecord, count: number, width: number): string[] {
  return winLog(record, count)
    .flatMap((entry) => rowsOfEntry(record, entry, width - 2))
    .slice(-count)
    .map((row) => clip(` ${row}`, width));
}

/** An entry's line, which is faint if it only repeats the count, and then a row for each of its wins. */
function rowsOfEntry(
  record: BingoRecord,
  { text, wins, newWins, isHeading, winners }: LogEntry,
  width: number,
): string[] {
  const unnamed = newWins - wins.length;
  const won = [
    ...wins.map(({ name, line }) => `★ ${name}, ${line}`),
    ...(unnamed > 0 ? [`★ and ${grouped(unnamed)} more`] : []),
  ];
  const ending = winners
    ? wrap(`Bingo! Won by ${describeWinnersOfGame(record, winners)}`, width).slice(0, 3)
    : [];
  return [
    (isHeading ? theme.strong : newWins > 0 ? String : theme.muted)(text),
    ...won.map((row) => theme.gold(`  ${row}`)),
    ...ending.map((row) => theme.good(row)),
  ];
}
