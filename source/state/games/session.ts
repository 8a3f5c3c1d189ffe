import { randomCode } from '../../engine/codes';
import { Random } from '../../engine/random';
import { refuse } from '../../text/input-error';
import { type AppState, confirm, notify, type Session, warn } from '../app-state';
import type { OpenedSave } from '../app/tasks';
import { headingOf, isFinished, rulesOf } from './games';
import { type Direction, withMove, withoutUndone } from './history';
import type { GameKind, GameRecord, RecordOf } from './record';

/** The open game's record. It throws if that is of another kind, so only its own screens may ask. */
export function recordOf<Kind extends GameKind>({ session }: AppState, kind: Kind): RecordOf<Kind> {
  if (session?.record.kind !== kind) throw new Error(`No ${kind} is open.`);
  return session.record as RecordOf<Kind>;
}

/** A game code that has not been used. It changes whenever `codesUsed` goes up. */
export function freshSeed(state: AppState): string {
  return gameCodeFrom(state.entropy, state.codesUsed);
}

/** The code that a game started from set-up will have: that of `--seed`, or else a fresh one. */
export function seedForSetUp(state: AppState): string {
  return state.chosenSeed ?? freshSeed(state);
}

export function startGame(state: AppState, record: GameRecord): AppState {
  const session = {
    id: saveIdFrom(record.kind, state.entropy, state.codesUsed),
    record,
    isReplay: false,
  };
  return showGame({
    ...state,
    session,
    pace: rulesOf(record).firstPace?.(record) ?? state.pace,
    codesUsed: state.codesUsed + 1,
  });
}

export function resumeGame(
  state: AppState,
  { id, record, note, copyOf, secondsPerCall = state.secondsPerCall }: OpenedSave,
  fromStart: boolean,
): AppState {
  const isReplay = isFinished(record);
  const opened = isReplay
    ? { ...withoutUndone(record), cursor: fromStart ? 0 : record.cursor }
    : record;
  const shown = showGame({
    ...state,
    secondsPerCall,
    pace: rulesOf(record).firstPace?.(record) ?? state.pace,
    session: { id, record: opened, isReplay, copyOf },
  });
  return note === undefined ? shown : notify(shown, note);
}

/** The game as it really stands, wherever a replay of it has got to. */
export function currentRecord({ record, isReplay }: Session): GameRecord {
  return isReplay ? { ...record, cursor: record.moves.length } : record;
}

export function labelled(title: string, copyOf: string | undefined): string {
  return copyOf ? `${title} (copy)` : title;
}

export function sessionTitle({ record, copyOf }: Session): string {
  return labelled(headingOf(record), copyOf);
}

export function openSave(state: AppState, save: OpenedSave, fromStart: boolean): AppState {
  if (!save.isLiveElsewhere) return resumeGame(state, save, fromStart);
  const question = [
    'This game is being played in another terminal.',
    'Continue here in a separate copy?',
  ];
  return confirm(state, question, { type: 'resume', save, fromStart });
}

export function describeCopy(id: string): string {
  return `This game was opened or changed elsewhere, so you are continuing in a copy, ${id}.`;
}

export function continueInCopy(
  state: AppState,
  { from, to }: { from: string; to: string },
): AppState {
  if (state.session?.id !== from) return state;
  const session = { ...state.session, id: to, copyOf: state.session.copyOf ?? from };
  return warn({ ...state, session }, describeCopy(to));
}

/** Closes every screen but the menu, and shows the open game above it. */
export function showGame(state: AppState): AppState {
  const screens = [{ name: 'menu', index: 0 } as const, rulesOf(state.session!.record).firstScreen];
  return { ...state, screens, isAutoplaying: false, intervalSeconds: undefined };
}

/** Adds moves to the open game. A replay that is changed becomes a game again. */
export function commit<R extends GameRecord>(
  state: AppState,
  record: R,
  ...moves: R['moves'][number][]
): AppState {
  return {
    ...state,
    session: { ...state.session!, record: withMove(record, ...moves), isReplay: false },
  };
}

export function whyNoUndo(record: GameRecord, isReplay: boolean): string | undefined {
  if (record.cursor === 0) return 'There is nothing to undo.';
  return isReplay ? undefined : rulesOf(record).whyNoUndo?.(record);
}

export function whyNoRedo(record: GameRecord, isReplay: boolean): string | undefined {
  if (record.cursor < record.moves.length) return undefined;
  return isReplay ? 'That was the last move.' : 'There is nothing to redo.';
}

/** Moves the cursor, or refuses with the reason. */
export function travelled<R extends GameRecord>(
  record: R,
  direction: Direction,
  isReplay: boolean,
): R {
  const obstacle = (direction === 'undo' ? whyNoUndo : whyNoRedo)(record, isReplay);
  if (obstacle !== undefined) refuse(obstacle);
  const cursor = {
    undo: record.cursor - 1,
    redo: record.cursor + 1,
    'skip-to-end': record.moves.length,
  }[direction];
  return { ...record, cursor };
}

export function travel(state: AppState, direction: Direction): AppState {
  const session = state.session!;
  const record = travelled(session.record, direction, session.isReplay);
  const isAutoplaying =
    state.isAutoplaying &&
    session.isReplay &&
    direction === 'redo' &&
    record.cursor < record.moves.length;
  return { ...state, isAutoplaying, session: { ...session, record } };
}

export function gameCodeFrom(...entropy: (string | number)[]): string {
  return randomCode(new Random(...entropy, 'game code'), 12);
}

export function saveIdFrom(kind: string, ...entropy: (string | number)[]): string {
  return `${kind}-${randomCode(new Random(...entropy, 'save'), 8)
    .replace('-', '')
    .toLowerCase()}`;
}
