import type { ReactNode } from 'react';
import type { BingoRecord } from '../../../state/bingo/record';
import { pageInView } from '../../../state/bingo/reducer';
import { bingoView } from '../../../state/bingo/view';
import { type LogEntry, winLog } from '../../../state/bingo/win-log';
import type { ScreenOf } from '../../../state/screens';
import { grouped } from '../../../text/numbers';
import { clip, widthOf } from '../../../text/width';
import { Drawing } from '../../components/drawing';
import { useGameCaption } from '../../components/page';
import { Pane } from '../../components/pane';
import { insideBorder } from '../../display';
import { theme } from '../../theme';
import type { BingoLayout } from './layout';

type Props = { record: BingoRecord; screen: ScreenOf<'bingo'>; layout: BingoLayout };

export function WinLog({ record, screen, layout: { log, pageSize } }: Props): ReactNode {
  const { width, height } = insideBorder(log);
  const { cardCount } = bingoView(record);
  const first = pageInView(record, screen, pageSize) * pageSize;
  const page =
    cardCount > pageSize
      ? `← cards ${first + 1}–${Math.min(first + pageSize, cardCount)} of ${grouped(cardCount)} →`
      : '';
  const entries = winLog(record, height + screen.scroll).slice(0, height);
  return (
    <Pane
      {...log}
      title={screen.scroll > 0 ? `Win log · ${screen.scroll} more ↓` : 'Win log'}
      aside={theme.muted(page)}
      caption={useGameCaption()}
    >
      <Drawing lines={entries.map((entry) => drawEntry(entry, width))} />
    </Pane>
  );
}

/** Names as many of a ball's winners as fit, and counts the rest. */
function drawEntry({ text, wins, newWins }: LogEntry, width: number): string {
  if (newWins === 0) return ` ${text.startsWith('Game') ? text : theme.strong(text)}`;
  const room = width - text.length - 3;
  const naming = (count: number, nameWidth: number): string =>
    wins
      .slice(0, count)
      .map(({ name, line }) => `★ ${clip(name, nameWidth)}, ${line}`)
      .concat(count < newWins ? [`+${newWins - count}`] : [])
      .join(' ');
  let count = wins.length;
  while (count > 1 && widthOf(naming(count, room)) > room) count--;
  const excess = Math.max(0, widthOf(naming(count, room)) - room);
  return ` ${text}  ${theme.gold(naming(count, excess > 0 ? Math.max(4, Math.min(room, widthOf(wins[0]!.name)) - excess) : room))}`;
}
