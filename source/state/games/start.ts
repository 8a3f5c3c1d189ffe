import { confirm, notify, type AppState, type Session } from '../core/app-state';
import { withoutUndone } from '../core/history';
import type { GameRecord } from '../core/records';
import { labelled, saveIdFrom } from '../core/session';
import type { OpenedSave } from '../core/tasks';
import { definitionOf, headingOf, isFinished } from './games';

export function startGame(state: AppState, record: GameRecord): AppState {
  const session = {
    id: saveIdFrom(record.kind, state.entropy, state.codesUsed),
    record,
    isReplay: false,
  };
  return showGame({
    ...state,
    session,
    pace: definitionOf(record).firstPace?.(record) ?? state.pace,
    codesUsed: state.codesUsed + 1,
  });
}

export function resumeGame(
  state: AppState,
  { id, record, note, copyOf, secondsPerCall = state.secondsPerCall }: OpenedSave,
): AppState {
  const isReplay = isFinished(record);
  const opened = isReplay ? withoutUndone(record) : record;
  const shown = showGame({
    ...state,
    secondsPerCall,
    pace: definitionOf(record).firstPace?.(record) ?? state.pace,
    session: { id, record: opened, isReplay, copyOf },
  });
  return note === undefined ? shown : notify(shown, note);
}

export function replayFromStart(state: AppState): AppState {
  const session = state.session!;
  return showGame({ ...state, session: { ...session, record: { ...session.record, cursor: 0 } } });
}

export function sessionTitle({ record, copyOf }: Session): string {
  return labelled(headingOf(record), copyOf);
}

export function openSave(state: AppState, save: OpenedSave): AppState {
  if (!save.isLiveElsewhere) return resumeGame(state, save);
  const question = [
    'This game is being played in another terminal.',
    'Continue here in a separate copy?',
  ];
  return confirm(state, question, { type: 'resume', save });
}

/** Closes every screen but the menu, and shows the open game above it. */
export function showGame(state: AppState): AppState {
  const screens = [
    { name: 'menu', index: 0 } as const,
    definitionOf(state.session!.record).firstScreen(state.session!.record),
  ];
  return { ...state, screens, isAutoplaying: false, intervalSeconds: undefined };
}
