import type { ReactNode } from 'react';
import { ballName } from '../../../state/bingo/geometry';
import type { BingoRecord } from '../../../state/bingo/record';
import { bingoView, type BingoView, namesOf } from '../../../state/bingo/view';
import { padEnd, padStart, widest } from '../../../text/width';
import { Drawing } from '../../components/drawing';
import { Pane } from '../../components/pane';
import { type Area, insideBorder, useLook } from '../../display';
import { bar, centred } from '../../drawing/arrange';
import { drawBigBall, recentBalls } from '../../drawing/balls';
import { shortNames } from '../../drawing/short-names';
import { hueAt, theme } from '../../theme';

export function BallPane({
  view: { balls, isGameOver },
  size,
}: {
  view: BingoView;
  size: Area;
}): ReactNode {
  const look = useLook();
  const { width, height } = insideBorder(size);
  const ball = balls.at(-1);
  const stage = { width, height: height - 1 };
  const face =
    ball === undefined
      ? ['Space draws', 'a ball'].map((line) => theme.muted(line))
      : drawBigBall(ball, { ...stage, width: width - 1 }, look);
  const before = recentBalls(balls.slice(0, -1), width, ' ');
  return (
    <Pane
      {...size}
      title={ball === undefined ? 'Ball' : ballName(ball)}
      tone={isGameOver ? 'gold' : 'muted'}
      caption={isGameOver ? theme.gold('Game over') : ''}
    >
      <Drawing lines={[...centred(face, stage), ...centred([before], { width, height: 1 })]} />
    </Pane>
  );
}

export function StandingsPane({ record, size }: { record: BingoRecord; size: Area }): ReactNode {
  const { width, height } = insideBorder(size);
  const { standings } = bingoView(record);
  const shown = standings.slice(0, height);
  const most = shown[0]!.wins;
  const margin = width > 16 ? ' ' : '';
  const winsWidth = Math.max(2, String(most).length) + 1;
  const names = shortNames(namesOf(record.setup), width - winsWidth - 2 * margin.length);
  const nameWidth = widest(shown.map(({ entrant }) => names[entrant]!));
  const barWidth = width - nameWidth - winsWidth - 3;
  const rows = shown.map(({ entrant, wins, place }) => {
    const row = margin + padEnd(names[entrant]!, nameWidth) + padStart(String(wins), winsWidth);
    return `${place === 1 && wins > 0 ? theme.gold(row) : row}${barWidth > 3 ? ` ${hueAt(entrant).text(bar(wins / (most || 1), barWidth, '■'))}` : ''}`;
  });
  return (
    <Pane
      {...size}
      title="Wins"
      caption={shown.length < standings.length ? `+${standings.length - shown.length}` : ''}
    >
      <Drawing lines={height > 2 * rows.length ? rows.flatMap((row) => ['', row]) : rows} />
    </Pane>
  );
}
