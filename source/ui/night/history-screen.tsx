import { chunk } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import type { ReactNode } from 'react';
import { labelOf, nightView, type NightView } from '../../state/night/view';
import type { Look } from '../../text/look';
import { centre } from '../../text/width';
import { Drawing } from '../components/drawing';
import { chosen, Rows } from '../components/list';
import { Pane } from '../components/pane';
import { Line, Muted } from '../components/text';
import { type Area, insideBorder, useArea, useLook } from '../display';
import { windowStart } from '../drawing/arrange';
import { hueOfBall } from '../drawing/balls';
import { joinTiles, largeDigitsFor, numberTiles } from '../drawing/tile';
import { type ScreenProps, useRecord } from '../store';
import { hueAt, theme } from '../theme';
import { callsInHistoryRow } from './layout';
import { NightPage } from './night-screen';

export function HistoryScreen({ screen }: ScreenProps<'history'>): ReactNode {
  const record = useRecord('night');
  const view = nightView(record);
  const look = useLook();
  const body = useArea();
  const { balls } = view.game;
  return (
    <NightPage>
      <Pane {...body} title="History" isCentred={view.variant.flashboard !== undefined}>
        {view.variant.flashboard ? (
          <Drawing lines={drawCalls(view, screen.index, record.setup.cage, body, look)} />
        ) : (
          <Rows
            items={balls}
            index={screen.index}
            row={(ball, isChosen, call) => (
              <Line {...chosen(isChosen)}>
                <Muted>{String(call + 1).padStart(4)}</Muted> {labelOf(view, ball)}
              </Line>
            )}
          />
        )}
      </Pane>
    </NightPage>
  );
}

/** A grid with a numbered place for every call, scrolled to keep `focus` in view. */
function drawCalls(
  { variant, ballsInGame, game: { balls } }: NightView,
  focus: number,
  marksFocus: boolean,
  body: Area,
  look: Look,
): string[] {
  const inside = insideBorder(body);
  const across = callsInHistoryRow(body, variant);
  const rowCount = Math.ceil(variant.balls.length / across);
  const rowHeight = Math.max(2, Math.floor(inside.height / rowCount));
  const width = Math.floor(inside.width / across);
  const isLarge = largeDigitsFor({ width, height: rowHeight - 2 }, look) !== undefined;
  const smallHeight = rowHeight > 3 && look.hasColor && !look.isAscii ? 3 : 1;
  const height = isLarge ? Math.min(rowHeight - 2, Math.ceil(width / 2)) : smallHeight;
  const tile = numberTiles({ width, height }, look);

  const entries = times(ballsInGame.length, (index) => {
    const ball = balls[index];
    const isChosen = ball !== undefined && marksFocus && index === focus;
    const call = `${isChosen ? '❯' : ''}${index + 1}${isLarge && ball ? `: ${variant.nameOf(ball)}` : ''}`;
    const label = (isChosen ? theme.selected : theme.muted)(centre(`${call} `, width));
    if (ball === undefined) return [label, ...tile('·', 'uncalled', hueAt(0))];
    const face = isLarge ? String(ball) : variant.nameOf(ball);
    const mark = isLarge || look.hasColor ? 'called' : 'none';
    return [label, ...tile(face, mark, hueOfBall(variant, ball))];
  });
  const rows = chunk(entries, across).map((row) => joinTiles(row));
  const shown = Math.floor(inside.height / (height + 1));
  const first = windowStart(Math.floor(focus / across), shown, rows.length);
  const gap = inside.height >= rows.length * (height + 2) ? [''] : [];
  return rows.slice(first, first + shown).flatMap((row) => [...row, ...gap]);
}
