import { clamp } from 'es-toolkit';
import { type AppState, celebrate, notify, topScreen } from '../core/app-state';
import { MOST_SECONDS_PER_CALL, PACES } from '../core/pace';
import type { Action } from '../core/screens';
import { gameScreen } from '../core/session';
import { definitionOf } from '../games/games';

/** A finished game or a round's winners stay up for this many ordinary moves. */
const LINGER = 3;

export function isCallingLive({ session }: AppState): boolean {
  return session?.record.kind === 'night' && !session.isReplay;
}

/** Autoplay's last second before a call starts only when the voice has finished. */
export function isWaitingForVoice({ secondsToCall, speech, spoken }: AppState): boolean {
  return secondsToCall <= 1 && speech !== undefined && speech !== spoken;
}

/** How long until autoplay's next tick. It waits while any other screen covers the game. */
export function msToNextTick(state: AppState): number | undefined {
  const [screen, record] = [gameScreen(state), state.session?.record];
  const isInView =
    topScreen(state).name === record?.kind ||
    ['referee', 'overview'].includes(topScreen(state).name);
  if (!record || !isInView || state.animation?.name === 'staging') return undefined;
  if (!state.isAutoplaying) return state.catchUpMs;
  if (isCallingLive(state)) return isWaitingForVoice(state) ? undefined : 1000;
  const isLingering = definitionOf(record).lingers?.(record, screen);
  return PACES[state.pace]! * (isLingering ? LINGER : 1);
}

export function autoplayStep(state: AppState): Action {
  const { isReplay, record } = state.session!;
  return isReplay
    ? { screen: gameScreen(state).name, type: 'travel', direction: 'redo' }
    : { screen: record.kind, type: 'autoplay' };
}

export function toggleAutoplay(state: AppState): AppState {
  return { ...state, isAutoplaying: !state.isAutoplaying, secondsToCall: state.secondsPerCall };
}

export function changePace(state: AppState, faster: number): AppState {
  const changed = isCallingLive(state)
    ? withSecondsPerCall(state, clamp(state.secondsPerCall - faster, 1, MOST_SECONDS_PER_CALL))
    : { ...state, pace: clamp(state.pace + faster, 0, PACES.length - 1) };
  return state.isAutoplaying
    ? changed
    : notify(changed, `Autoplay's pace: ${describePace(changed)}. a starts it.`);
}

function withSecondsPerCall(state: AppState, secondsPerCall: number): AppState {
  return { ...state, secondsPerCall, secondsToCall: Math.min(state.secondsToCall, secondsPerCall) };
}

export function describePace(state: AppState): string {
  if (isCallingLive(state)) return `${state.secondsPerCall} s`;
  return state.pace === PACES.length - 1 ? 'flat out' : `${PACES[state.pace]! / 1000} s`;
}

export function animate(state: AppState): AppState {
  const { animation } = state;
  if (!animation) return state;
  const frame = animation.frame + 1;
  if (frame < animation.frameMs.length) return { ...state, animation: { ...animation, frame } };
  return animation.isCelebrated ? celebrate(state) : { ...state, animation: undefined };
}
