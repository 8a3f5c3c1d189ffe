import { chunk } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import type { ReactNode } from 'react';
import { BALL_COUNT, ballName, columnOf } from '../../../state/bingo/geometry';
import { nightView } from '../../../state/night/view';
import type { ScreenOf } from '../../../state/screens';
import { recordOf } from '../../../state/session';
import { centre } from '../../../text/width';
import { Drawing } from '../../components/drawing';
import { GamePage } from '../../components/page';
import { Pane } from '../../components/pane';
import { insideBorder, useArea, useLook } from '../../display';
import { block, centred, windowStart } from '../../drawing/arrange';
import { joinTiles, largeDigitsFor, tilesOfSize } from '../../drawing/tile';
import { useStore } from '../../store';
import { hueAt, theme } from '../../theme';
import { callsInHistoryRow } from './layout';
import { nightStatus } from './night-screen';

export function HistoryScreen({ screen }: { screen: ScreenOf<'history'> }): ReactNode {
  const record = recordOf(useStore().state, 'night');
  const { balls } = nightView(record).game;
  const look = useLook();
  const body = useArea();
  const inside = insideBorder(body);
  const across = callsInHistoryRow(body);
  const rowHeight = Math.max(2, Math.floor(inside.height / Math.ceil(BALL_COUNT / across)));
  const width = Math.floor(inside.width / across);
  const isLarge = largeDigitsFor({ width, height: rowHeight - 2 }, look) !== undefined;
  const cell = {
    width,
    height: isLarge
      ? Math.min(rowHeight - 2, Math.ceil(width / 2))
      : rowHeight > 3 && look.hasColor && !look.isAscii
        ? 3
        : 1,
  };
  const tile = tilesOfSize(cell, look);

  const entries = times(BALL_COUNT, (index) => {
    const ball = balls[index];
    const isChosen = ball !== undefined && record.setup.cage && index === screen.index;
    const call = `${isChosen ? '❯' : ''}${index + 1}${isLarge && ball ? `: ${ballName(ball)}` : ''}`;
    const label = (isChosen ? theme.selected : theme.muted)(centre(`${call} `, width));
    if (ball === undefined) return [label, ...tile('·', 'uncalled', hueAt(0))];
    return [
      label,
      ...tile(
        isLarge ? String(ball) : ballName(ball),
        isLarge || look.hasColor ? 'called' : 'none',
        hueAt(columnOf(ball)),
      ),
    ];
  });
  const rows = chunk(entries, across).map(joinTiles);
  const shown = Math.floor(inside.height / (cell.height + 1));
  const first = windowStart(Math.floor(screen.index / across), shown, rows.length);
  const gap = shown * (cell.height + 1) >= rows.length * (cell.height + 2) ? [''] : [];
  return (
    <GamePage status={nightStatus(record)}>
      <Pane {...body} title="History">
        <Drawing
          lines={centred(
            block(rows.slice(first, first + shown).flatMap((row) => [...row, ...gap])),
            inside,
          )}
        />
      </Pane>
    </GamePage>
  );
}
