import type { ReactNode } from 'react';
import type { AppState } from '../../../state/app-state';
import { ballName } from '../../../state/bingo/geometry';
import type { NightRecord } from '../../../state/night/record';
import {
  describeStage,
  describeSurvey,
  describeWinner,
  describeWinners,
  nightView,
  type NightView,
} from '../../../state/night/view';
import type { ScreenOf } from '../../../state/screens';
import { isCallingLive } from '../../../state/timing';
import { Lines } from '../../components/lines';
import { Pane } from '../../components/pane';
import { withCursor } from '../../components/text-field';
import { type Area, insideBorder, useLook } from '../../display';
import { centred, meter } from '../../drawing/arrange';
import { drawBigBall, recentBalls } from '../../drawing/balls';
import { withConfetti } from '../../drawing/confetti';
import { bigText } from '../../drawing/lettering';
import { useStore } from '../../store';
import { theme } from '../../theme';

type Props = { record: NightRecord; screen: ScreenOf<'night'>; size: Area };

export function CallPane({ record, screen, size }: Props): ReactNode {
  const { state } = useStore();
  const look = useLook();
  const view = nightView(record);
  const inside = insideBorder(size);
  const { stage, game } = view;
  const ball = game.balls.at(-1);
  const isWon = stage !== undefined && stage.winners.length > 0;
  const news = announcement(view, record.setup.cage);

  const prompt = stage && !isWon ? promptLine(state, record, screen) : [];
  const notes = [
    ...(news?.notes ?? [
      `${theme.muted('before:')}  ${recentBalls(game.balls.slice(0, -1), inside.width - 14, '   ') || theme.muted('–')}`,
    ]),
    ...prompt,
  ];
  // The ball keeps its size when a prompt comes and goes.
  const room = { width: inside.width - 2, height: inside.height - Math.max(2, notes.length) };
  const words = news ? bigText(news.headline, room, look) : [];
  const face = news
    ? (words.length > 0 ? words : [news.headline]).map((line) =>
        (isWon ? theme.gold : theme.selected)(line),
      )
    : drawBigBall(ball!, room, look);
  const lines = centred(
    [...centred(face, room), ...(notes.length < 2 ? [''] : []), ...notes],
    inside,
  );
  const tally =
    screen.showsTally && stage && view.inPlay ? theme.strong(describeSurvey(record)) : '';
  return (
    <Pane
      {...size}
      title={ball === undefined ? '' : ballName(ball)}
      caption={tally}
      tone={isWon ? 'gold' : 'muted'}
    >
      <Lines lines={withConfetti(lines, state.animation)} />
    </Pane>
  );
}

/** What takes the ball's place before a game, after a win and between games. */
function announcement(
  { stage, game, nextStages, hasBooks }: NightView,
  hasCage: boolean,
): { headline: string; notes: string[] } | undefined {
  if (!stage) {
    const results = game.stages
      .slice(-2)
      .map((played) => `${played.pattern.title}: ${describeWinners(played)}`);
    const next = nextStages
      ? `Next: ${describeStage(nextStages[0]!)}`
      : 'That was the last card in the books.';
    return { headline: 'Game over', notes: [...results, theme.strong(next)] };
  }
  if (stage.winners.length > 0) {
    const winners = theme.gold(
      `${stage.pattern.title} won by ${stage.winners.map(describeWinner).join(', ')}`,
    );
    return {
      headline: 'Bingo!',
      notes: [winners, theme.muted('v adds another winner, c closes the stage')],
    };
  }
  if (game.balls.length > 0) return undefined;
  const start = hasCage ? '' : 'Space calls the first ball.';
  return {
    headline: `Game ${game.number}`,
    notes: [hasBooks ? `Turn to your card for game ${game.number}.` : `Eyes down! ${start}`],
  };
}

function promptLine(state: AppState, record: NightRecord, screen: ScreenOf<'night'>): string[] {
  if (!isCallingLive(state)) return [];
  if (record.setup.cage) return [`Ball: ${withCursor(screen.typed)}`];
  if (!state.isAutoplaying) return [];
  const { secondsToCall, secondsPerCall } = state;
  return [
    `next call in ${String(secondsToCall).padStart(2)} s ${theme.accent(meter(secondsToCall / secondsPerCall, 18))} every ${secondsPerCall} s`,
  ];
}
