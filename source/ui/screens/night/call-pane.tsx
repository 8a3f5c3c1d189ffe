import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { ballName } from '../../../state/bingo/geometry';
import type { NightRecord } from '../../../state/night/record';
import {
  describeStage,
  describeSurvey,
  describeWinner,
  describeWinners,
  HOSTING_REMINDER,
  nightView,
  type NightView,
} from '../../../state/night/view';
import type { ScreenOf } from '../../../state/screens';
import { isCallingLive } from '../../../state/timing';
import { Confetti } from '../../components/confetti';
import { BigText, Drawing } from '../../components/drawing';
import { Pane } from '../../components/pane';
import { Line, Muted, Typed } from '../../components/text';
import { type Area, insideBorder, useLook } from '../../display';
import { meter } from '../../drawing/arrange';
import { drawBigBall, recentBalls } from '../../drawing/balls';
import { useStore } from '../../store';
import { colors, theme } from '../../theme';

type Props = { record: NightRecord; screen: ScreenOf<'night'>; size: Area };

export function CallPane({ record, screen, size }: Props): ReactNode {
  const look = useLook();
  const view = nightView(record);
  const inside = insideBorder(size);
  const { stage, game } = view;
  const ball = game.balls.at(-1);
  const isWon = stage !== undefined && stage.winners.length > 0;
  const news = announcement(view, record.setup.cage);
  // The ball keeps its size when a prompt comes and goes.
  const room = {
    width: inside.width - 2,
    height: inside.height - Math.max(2, (news?.notes.length ?? 0) + 1),
  };
  const tally = screen.showsTally && stage && view.inPlay ? describeSurvey(record) : '';

  return (
    <Pane
      {...size}
      title={ball === undefined ? '' : ballName(ball)}
      caption={tally}
      tone={isWon ? 'gold' : 'muted'}
      isCentred
    >
      <Confetti />
      <Box height={room.height} alignItems="center">
        {news ? (
          <BigText
            text={news.headline}
            room={room}
            color={isWon ? colors.gold : colors.accent}
            hasFallback
          />
        ) : (
          <Drawing lines={drawBigBall(ball!, room, look)} />
        )}
      </Box>
      {news?.notes.map((note) => <Line key={note}>{note}</Line>) ?? (
        <Line>
          <Muted>before: </Muted> {recentBalls(game.balls.slice(0, -1), inside.width - 14, '   ')}
        </Line>
      )}
      {stage && !isWon && <CallPrompt hasCage={record.setup.cage} typed={screen.typed} />}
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
    notes: [
      hasBooks ? `Turn to your card for game ${game.number}.` : `Eyes down! ${start}`,
      ...(game.number === 1 ? [HOSTING_REMINDER] : []),
    ],
  };
}

function CallPrompt({ hasCage, typed }: { hasCage: boolean; typed: string }): ReactNode {
  const { state } = useStore();
  const { secondsToCall, secondsPerCall } = state;
  if (!isCallingLive(state)) return null;
  if (hasCage) {
    return (
      <Line>
        Ball: <Typed>{typed}</Typed>
      </Line>
    );
  }
  return (
    state.isAutoplaying && (
      <Line>
        next call in {String(secondsToCall).padStart(2)} s{' '}
        <Text color={colors.accent}>{meter(secondsToCall / secondsPerCall, 18)}</Text> every{' '}
        {secondsPerCall} s
      </Line>
    )
  );
}
