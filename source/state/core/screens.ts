import type { BingoScreens } from '../bingo/screens';
import type { FormatScreens } from '../formats/screens';
import type { ListRows } from '../lists/list-rows';
import type { ListRequest, ListScreens } from '../lists/screens';
import type { NightScreens } from '../night/screens';
import type { RefereeScreens } from '../referee/screens';
import type { SetupScreens } from '../setup/screens';
import type { TournamentScreens } from '../tournament/screens';
import type { Remembered } from './remembered';
import type { QuestionField } from './settings';
import type { OpenedSave, SavedGame, SaveSummary, Speech, Task, WritingTask } from './tasks';

/** What each screen remembers besides the game, and the actions that it takes. */
type Screens = SetupScreens &
  ListScreens &
  TournamentScreens &
  FormatScreens &
  RefereeScreens &
  BingoScreens &
  NightScreens & {
    help: { state: { scroll: number }; action: never };
    prompt: {
      state: Question & { error: string | undefined };
      action: { type: 'answer'; pasted?: string } | { type: 'move-focus'; by: number };
    };
    confirm: {
      state: { lines: readonly string[]; then: Action; other?: OtherAnswer };
      action: { type: 'agree' | 'answer-otherwise' };
    };
    /** A screen of lines to select and copy, drawn with no border. */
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
/** An open screen. Screens are stacked, and Esc closes the top one. */
export type Screen = ScreenOf<ScreenName>;

/** The main screen of a game. */
export type GameScreen = ScreenOf<'tournament' | 'referee' | 'bingo' | 'night'>;
export type ActionOf<Name extends ScreenName> = Screens[Name]['action'];

export type TextEdit =
  'left' | 'right' | 'word-left' | 'word-right' | 'home' | 'end' | 'backspace' | 'delete' | 'clear';

export type SaveNews =
  | { type: 'save-trouble'; message: string | undefined }
  | { type: 'save-copied'; from: string; to: string };

/** What means the same on every screen. */
export type AppAction =
  | { type: 'quit' | 'go-back' | 'show-help' | 'toggle-autoplay' | 'tick' | 'animate' }
  | {
      type:
        | 'count-down-interval'
        | 'toggle-contrast'
        | 'run-again'
        | 'play-again'
        | 'replay'
        | 'offer-to-save';
    }
  | { type: 'open-series'; title: string }
  | { type: 'know-watched'; isWatched: boolean }
  | { type: 'know-remembered'; remembered: Remembered }
  | { type: 'know-earlier'; saves: readonly SaveSummary[] }
  | { type: 'set-up-again'; game: SavedGame }
  | { type: 'warn' | 'type-text'; text: string }
  | { type: 'highlight'; index: number }
  | { type: 'scroll-to'; row: number }
  | { type: 'set-typed' | 'narrow'; typed: string }
  | { type: 'ask'; question: Question }
  | { type: 'edit-text'; edit: TextEdit }
  | { type: 'complete-text'; text: string; choices: readonly string[] }
  | { type: 'speech-done'; speech: Speech }
  | { type: 'change-pace'; by: number }
  | { type: 'show-message'; title: string; lines: readonly string[] }
  | { type: 'open-save' | 'resume'; save: OpenedSave }
  | { type: 'offer-to-continue'; save: SaveSummary | undefined }
  | { type: 'start-task'; task: Task }
  | { type: 'ask-to-replace'; task: WritingTask; path: string; freePath: string }
  | { type: 'preview-list'; request: ListRequest; listRows: ListRows }
  | { type: 'task-progress'; share: number }
  | { type: 'task-done'; result: Action }
  | { type: 'task-failed'; message: string }
  | SaveNews;

/** An action that names the screen that it is for. */
export type ScreenAction = { [N in ScreenName]: { screen: N } & ActionOf<N> }[ScreenName];
export type Action = AppAction | ScreenAction;

/** A third answer to a question, besides yes and no. */
export type OtherAnswer = { key: 'k' | 'p' | 'x'; word: string; then: Action };

type WithoutText<A> = A extends { text: string } | { texts: readonly string[] }
  ? Omit<A, 'text' | 'texts'>
  : never;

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
  /** Several fields in place of the one `value`, and the index of the one in focus. */
  fields?: readonly QuestionField[];
  focus?: number;
  /** The action that is dispatched, with what was typed as its `text`, or as its `texts` for several fields. */
  answer: WithoutText<ScreenAction>;
};
