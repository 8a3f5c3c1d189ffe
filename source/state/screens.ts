import type { Speech } from './app/speech';
import type { OpenedSave, SavedGame, SaveSummary, Task, WritingTask } from './app/tasks';
import type { BingoScreens } from './bingo/screens';
import type { ListTable } from './lists/list-table';
import type { ListRequest, ListScreens } from './lists/screens';
import type { NightScreens } from './night/screens';
import type { SetupScreens } from './setup/screens';
import type { TournamentScreens } from './tournament/screens';

/** What each screen remembers besides the game, and the actions that it takes. */
type Screens = SetupScreens &
  ListScreens &
  TournamentScreens &
  BingoScreens &
  NightScreens & {
    help: { state: { scroll: number }; action: never };
    prompt: {
      state: Question & { error: string | undefined };
      action: { type: 'answer'; pasted?: string };
    };
    confirm: {
      state: { lines: readonly string[]; then: Action; other?: OtherAnswer };
      action: { type: 'agree' | 'answer-otherwise' };
    };
    /** Lines to select and copy, drawn with no border. */
    chat: { state: { lines: readonly string[] }; action: never };
    message: { state: { title: string; lines: readonly string[] }; action: never };
    'save-results': { state: { index: number }; action: { type: 'save' } };
    /** Says that a pack has been made, and offers to host it. */
    printed: { state: { pack: string; lines: readonly string[] }; action: { type: 'host' } };
  };

export type ScreenName = keyof Screens;
export type ScreenOf<Name extends ScreenName> = {
  [N in Name]: { name: N } & Screens[N]['state'];
}[Name];
/** They are stacked, and Esc closes the top one. */
export type Screen = ScreenOf<ScreenName>;
export type ActionOf<Name extends ScreenName> = Screens[Name]['action'];

export type TextEdit =
  'left' | 'right' | 'word-left' | 'word-right' | 'home' | 'end' | 'backspace' | 'delete' | 'clear';

export type SaveNews =
  | { type: 'save-trouble'; message: string | undefined }
  | { type: 'save-copied'; from: string; to: string };

/** What means the same on every screen. */
export type AppAction =
  | { type: 'quit' | 'go-back' | 'show-help' | 'toggle-autoplay' | 'tick' | 'animate' }
  | { type: 'count-down-interval' | 'toggle-contrast' | 'run-again' | 'offer-to-save' }
  | { type: 'know-watched'; isWatched: boolean }
  | { type: 'know-earlier'; saves: readonly SaveSummary[] }
  | { type: 'set-up-again'; game: SavedGame }
  | { type: 'warn' | 'type-text'; text: string }
  | { type: 'highlight'; index: number }
  | { type: 'scroll-to'; row: number }
  | { type: 'set-typed'; typed: string }
  | { type: 'ask'; question: Question }
  | { type: 'edit-text'; edit: TextEdit }
  | { type: 'complete-text'; text: string; choices: readonly string[] }
  | { type: 'speech-done'; speech: Speech }
  | { type: 'change-pace'; by: number }
  | { type: 'show-message'; title: string; lines: readonly string[] }
  | { type: 'open-save' | 'resume'; save: OpenedSave; fromStart: boolean }
  | { type: 'offer-to-continue'; save: SaveSummary | undefined }
  | { type: 'start-task'; task: Task }
  | { type: 'ask-to-replace'; task: WritingTask; path: string; freePath: string }
  | { type: 'preview-list'; request: ListRequest; table: ListTable }
  | { type: 'task-progress'; share: number }
  | { type: 'task-done'; result: Action }
  | { type: 'task-failed'; message: string }
  | SaveNews;

/** Any other action names the screen that it is for. */
export type ScreenAction = { [N in ScreenName]: { screen: N } & ActionOf<N> }[ScreenName];
export type Action = AppAction | ScreenAction;

/** A third answer to a question, on `k`, besides yes and no. */
export type OtherAnswer = { key: 'k' | 'p'; word: string; then: Action };

type WithoutText<A> = A extends { text: string } ? Omit<A, 'text'> : never;

export type Question = {
  question: string;
  value?: string;
  /** Typing adds to the value, where usually it replaces it. */
  appends?: true;
  isPath?: boolean;
  /** The answers to complete from. Enter takes the only one that fits. */
  choices?: readonly string[];
  /** A paste of several lines is the whole answer. */
  takesList?: boolean;
  /** Dispatched with what was typed as its `text`. */
  answer: WithoutText<ScreenAction>;
};
