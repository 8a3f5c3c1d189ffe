import type { ReactNode } from 'react';
import { BALL_COUNT } from '../../../state/bingo/geometry';
import { nightView } from '../../../state/night/view';
import type { ScreenOf } from '../../../state/screens';
import { recordOf } from '../../../state/session';
import { chunks, times } from '../../../text/numbers';
import { padEnd } from '../../../text/width';
import { Lines } from '../../components/lines';
import { GamePage } from '../../components/page';
import { Pane } from '../../components/pane';
import { insideBorder, useArea } from '../../display';
import { centred, sideBySide } from '../../drawing/arrange';
import { paintBall } from '../../drawing/balls';
import { useStore } from '../../store';
import { theme } from '../../theme';
import { historyRows } from './layout';
import { nightStatus } from './night-screen';

export function HistoryScreen({ screen }: { screen: ScreenOf<'history'> }): ReactNode {
  const record = recordOf(useStore().state, 'night');
  const { balls } = nightView(record).game;
  const body = useArea();
  const inside = insideBorder(body);
  const rows = historyRows(body);
  const width = Math.min(18, Math.floor(inside.width / Math.ceil(BALL_COUNT / rows)));
  const entries = times(BALL_COUNT, (index) => {
    const ball = balls[index];
    const pointer = ball !== undefined && index === screen.index ? theme.selected('❯') : ' ';
    return padEnd(
      `${pointer}${theme.muted(String(index + 1).padStart(2))} ${ball === undefined ? theme.muted('·') : paintBall(ball)}`,
      width,
    );
  });
  const lines = sideBySide(chunks(entries, rows));
  return (
    <GamePage status={nightStatus(record)}>
      <Pane {...body} title="History">
        <Lines
          lines={centred(
            inside.height >= 2 * rows ? lines.flatMap((line) => [line, '']) : lines,
            inside,
          )}
        />
      </Pane>
    </GamePage>
  );
}
