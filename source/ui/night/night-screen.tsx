import { compact } from 'es-toolkit';
import { Text } from 'ink';
import type { ReactNode } from 'react';
import { isCallingLive, isWaitingForVoice } from '../../state/app/autoplay';
import { showingOf } from '../../state/app/room';
import { describeInPlay } from '../../state/night/books';
import { isHidden, nightProgress, nightView, sealOfNight } from '../../state/night/view';
import { describeProof, describeSurvey } from '../../state/night/wording';
import { GamePage } from '../components/page';
import { Line, Muted, Typed } from '../components/text';
import { meter } from '../drawing/arrange';
import { type ScreenProps, useRecord, useStore } from '../store';
import { colors } from '../theme';
import { Calling } from './night-room';
import { Summary } from './summary';

/** The page of every screen of a night, with its progress and its pack in the header. */
export function NightPage({ children }: { children: ReactNode }): ReactNode {
  const record = useRecord('night');
  const pack = record.setup.pack ? ` · pack ${record.setup.pack}` : '';
  return <GamePage status={nightProgress(record) + pack}>{children}</GamePage>;
}

export function NightScreen({ screen }: ScreenProps<'night'>): ReactNode {
  const { state } = useStore();
  const record = useRecord('night');
  const { isOver, stage, inPlay } = nightView(record);
  const { isWatched } = state;
  const tally =
    screen.tally &&
    stage &&
    inPlay &&
    (screen.tally === 'names'
      ? describeSurvey(record, true)
      : `${describeSurvey(record)} · t names them`);
  const caption =
    tally ||
    compact([
      describeInPlay(nightView(record)),
      state.isMuted && 'muted',
      isWatched && "the room's screen is open",
    ]).join(' · ');

  return (
    <NightPage>
      {isOver ? (
        <Summary record={record} scroll={screen.scroll} proof={describeProof(record)} />
      ) : (
        <Calling
          record={record}
          showing={showingOf(state)}
          seal={sealOfNight(record)}
          caption={caption}
        >
          {isCallingLive(state) && <HostLine typed={screen.typed} />}
        </Calling>
      )}
    </NightPage>
  );
}

/** The one line of the call pane that is for the host. */
function HostLine({ typed }: { typed: string }): ReactNode {
  const record = useRecord('night');
  const { state } = useStore();
  const { isAutoplaying, secondsToCall, secondsPerCall, isWatched } = state;
  const view = nightView(record);
  const { stage, game, variant } = view;
  if (!stage) return null;
  if (stage.winners.length > 0) return <Muted>v: another winner, c: next prize</Muted>;
  const ball = game.balls.at(-1);
  const answer = isWatched && ball !== undefined && isHidden(view, ball) && (
    <Text bold color={colors.gold}>
      Answer: {variant.nameOf(ball)}
    </Text>
  );
  if (isAutoplaying) {
    return (
      <Line>
        {answer}
        {answer && ' · '}
        {isWaitingForVoice(state)
          ? 'waiting for voice'
          : `next call in ${String(secondsToCall).padStart(2)} s`}{' '}
        <Text color={colors.accent}>{meter(secondsToCall / secondsPerCall, 12)}</Text> every{' '}
        {secondsPerCall} s
      </Line>
    );
  }
  if (answer) {
    return (
      <Line>
        {answer} <Muted>(the room cannot see it yet)</Muted>
      </Line>
    );
  }
  if (record.setup.cage && variant.typedAs === 'digits') {
    return (
      <Line>
        Ball: <Typed>{typed}</Typed>
      </Line>
    );
  }
  return (
    game.number === 1 &&
    game.balls.length === 0 &&
    !isWatched && <Muted>Press w for a second screen, for the room</Muted>
  );
}
