import type { Drafts, FormName, FormSettings, Origins } from '../setup/form-settings';
import { DEFAULT_PACE, DEFAULT_SECONDS_PER_CALL } from './pace';
import type { GameRecord } from './records';
import { NOTHING_REMEMBERED, type Remembered } from './remembered';
import type {
  Action,
  ActionOf,
  OtherAnswer,
  Question,
  Screen,
  ScreenName,
  ScreenOf,
} from './screens';
import type { Draft } from './settings';
import type { SaveSummary, Speech, Task } from './tasks';

/** A finished game opens as a replay, which is never saved unless it is changed. */
export type Session = { id: string; record: GameRecord; isReplay: boolean; copyOf?: string };

/** What the program knows when it starts. */
export type Launch = Remembered & {
  /** Secret randomness, from which the pure reducer derives fresh game codes. */
  entropy: string;
  chosenSeed: string | undefined;
  unfinished: SaveSummary | undefined;
  isHighContrast: boolean;
  hasMouse: boolean;
  /** What to type in another terminal to run the program. */
  command: string;
};

/** Something that moves on screen. It never holds a key up: the next key ends it, and acts. */
export type Animation = {
  name: 'staging' | 'countdown' | 'confetti' | 'fresh-cards';
  frame: number;
  /** How long each frame stays. */
  frameMs: readonly number[];
  /** Whether confetti follows it. */
  isCelebrated?: boolean;
};

export type AppState = Launch & {
  screens: readonly Screen[];
  session: Session | undefined;
  /** How many fresh game codes have been taken from `entropy`. */
  codesUsed: number;
  /** What has been given in each set-up screen. */
  drafts: Drafts;
  origins: Origins;
  /** The saved games, the latest first, as they were when a form last opened. */
  earlier: readonly SaveSummary[];
  isAutoplaying: boolean;
  /** The wait for the next game, while the computer's games play themselves up to a person's turn. */
  catchUpMs: number | undefined;
  /** An index into `PACES`. */
  pace: number;
  secondsPerCall: number;
  /** What is left of those before the next automatic call. */
  secondsToCall: number;
  /** Counts autoplay's steps, so that the next is timed from the last and not from a person's keys. */
  ticks: number;
  intervalSeconds: number | undefined;
  animation: Animation | undefined;
  notice: { text: string; tone: 'info' | 'warning' } | undefined;
  saveTrouble: string | undefined;
  /** What a service is being asked to do. */
  task: Task | undefined;
  taskProgress: number;
  speech: Speech | undefined;
  /** The last speech that the voice has finished with. */
  spoken: Speech | undefined;
  isMuted: boolean;
  /** Whether the room has a screen of its own, so that this one is only for the host. */
  isWatched: boolean;

  /** How much of the focused field's text lies after its caret. Until a key touches it, it is `all` selected, and typing replaces it. */
  afterCaret: number | 'all';
  hasQuit: boolean;
};

/** What a screen does with each of its own actions. */
export type ScreenReducer<Name extends ScreenName> = (
  state: AppState,
  screen: ScreenOf<Name>,
  action: ActionOf<Name>,
) => AppState;

export function initialState(launch: Partial<Launch> & Pick<Launch, 'entropy'>): AppState {
  return {
    chosenSeed: undefined,
    unfinished: undefined,
    ...NOTHING_REMEMBERED,
    isHighContrast: false,
    hasMouse: true,
    command: 'parlour-tui',
    ...launch,
    screens: [{ name: 'menu', index: 0 }],
    session: undefined,
    codesUsed: 0,
    drafts: { tournament: {}, refereed: {}, bingo: {}, night: {}, cards: {}, odds: {} },
    origins: {},
    earlier: [],
    isAutoplaying: false,
    catchUpMs: undefined,
    pace: DEFAULT_PACE,
    secondsPerCall: DEFAULT_SECONDS_PER_CALL,
    secondsToCall: DEFAULT_SECONDS_PER_CALL,
    ticks: 0,
    intervalSeconds: undefined,
    animation: undefined,
    notice: undefined,
    saveTrouble: undefined,
    task: undefined,
    taskProgress: 0,
    speech: undefined,
    spoken: undefined,
    isMuted: false,
    isWatched: false,

    afterCaret: 0,
    hasQuit: false,
  };
}

export function topScreen(state: AppState): Screen {
  return state.screens.at(-1)!;
}

export function screenNamed<Name extends ScreenName>(state: AppState, name: Name): ScreenOf<Name> {
  const screen = state.screens.findLast(
    (open): open is Screen & ScreenOf<Name> => open.name === name,
  );
  if (!screen) throw new Error(`The ${name} screen is not open.`);
  return screen;
}

export function openScreen(state: AppState, screen: Screen): AppState {
  return {
    ...state,
    screens: [...state.screens, screen],
    afterCaret: 'appends' in screen ? 0 : 'all',
  };
}

export function closeScreen(state: AppState): AppState {
  return { ...state, screens: state.screens.slice(0, -1), afterCaret: 0 };
}

export function patchScreen<S extends Screen>(
  state: AppState,
  screen: S,
  changes: Partial<NoInfer<S>>,
): AppState {
  return patchOpen<ScreenName>(state, screen.name, changes);
}

/** Changes the open screen of a name, which need not be on top. */
export function patchOpen<Name extends ScreenName>(
  state: AppState,
  name: Name,
  changes: Partial<ScreenOf<Name>>,
): AppState {
  const index = state.screens.findLastIndex((screen) => screen.name === name);
  return { ...state, screens: state.screens.with(index, { ...state.screens[index]!, ...changes }) };
}

export function ask(state: AppState, question: Question): AppState {
  return openScreen(state, { name: 'prompt', ...question, error: undefined });
}

export function confirm(
  state: AppState,
  lines: readonly string[],
  then: Action,
  other?: OtherAnswer,
): AppState {
  return openScreen(state, { name: 'confirm', lines, then, other });
}

export function notify(state: AppState, text: string): AppState {
  return { ...state, notice: { text, tone: 'info' } };
}

export function warn(state: AppState, text: string): AppState {
  return { ...state, notice: { text, tone: 'warning' } };
}

export function run(state: AppState, task: Task): AppState {
  return { ...state, task, taskProgress: 0 };
}

export function animating(
  state: AppState,
  name: Animation['name'],
  frameMs: readonly number[],
): AppState {
  return { ...state, animation: { name, frame: 0, frameMs } };
}

export function celebrate(state: AppState): AppState {
  return animating(state, 'confetti', Array<number>(14).fill(90));
}

export function withDraft<Name extends FormName>(
  state: AppState,
  form: Name,
  draft: Draft<FormSettings[Name]>,
): AppState {
  const drafts = { ...state.drafts, [form]: draft };
  return patchScreen({ ...state, drafts }, screenNamed(state, 'form'), { error: undefined });
}
