import { CODE_ALPHABET, randomCode } from '../../engine/codes';
import { Random } from '../../engine/random';
import { refuse } from '../../text/input-error';
import { warn, type AppState, type Session } from './app-state';
import { withMove, type Direction } from './history';
import type { GameKind, GameRecord, RecordOf } from './records';
import type { GameScreen } from './screens';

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

/** The game as it really stands, wherever a replay of it has got to. */
export function currentRecord({ record, isReplay }: Session): GameRecord {
  return isReplay ? { ...record, cursor: record.moves.length } : record;
}

export function labelled(title: string, copyOf: string | undefined): string {
  return copyOf ? `${title} (copy)` : title;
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

/** The open game's main screen, which lies straight above the menu. */
export function gameScreen({ screens }: AppState): GameScreen {
  return screens[1] as GameScreen;
}

/** Closes every screen above the game's own. */
export function backToGame(state: AppState): AppState {
  return { ...state, screens: state.screens.slice(0, 2), isAutoplaying: false };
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

export function whyNoUndo(record: GameRecord): string | undefined {
  return record.cursor === 0 ? 'There is nothing to undo.' : undefined;
}

export function whyNoRedo(record: GameRecord, isReplay: boolean): string | undefined {
  if (record.cursor < record.moves.length) return undefined;
  return isReplay ? 'That was the last move.' : 'There is nothing to redo.';
}

/** Moves the cursor, or refuses with the reason. */
function travelled<R extends GameRecord>(record: R, direction: Direction, isReplay: boolean): R {
  const obstacle = direction === 'undo' ? whyNoUndo(record) : whyNoRedo(record, isReplay);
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

/** Whether a game code looks like one that the program drew, and so belongs to one game alone. */
export function isDrawnGameCode(code: string): boolean {
  return new RegExp(`^([${CODE_ALPHABET}]{4}(-|$)){3}$`).test(code);
}

export function saveIdFrom(kind: string, ...entropy: (string | number)[]): string {
  return `${kind}-${randomCode(new Random(...entropy, 'save'), 8)
    .replace('-', '')
    .toLowerCase()}`;
}
