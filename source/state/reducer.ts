import { completions, soleChoice } from '../text/choices';
import { InputError } from '../text/input-error';
import {
  type AppState,
  ask,
  closeScreen,
  confirm,
  openScreen,
  patchScreen,
  run,
  screenNamed,
  topScreen,
  warn,
} from './app-state';
import { animate, autoplayStep, changePace, msToNextTick, toggleAutoplay } from './app/autoplay';
import { reduceMenu } from './app/menu';
import { reduceSavedGames } from './app/saved-games';
import { completeText, editText, typeText } from './app/text-entry';
import { reduceBingo } from './bingo/reducer';
import { reduceSaveResults } from './games/save-results';
import { continueInCopy, currentRecord, openSave, resumeGame } from './games/session';
import { reduceEntrants } from './lists/entrants';
import { reduceLists } from './lists/picker';
import { openPreview, reducePreview } from './lists/preview';
import { reduceClaim, reduceReadBack } from './night/claims';
import { reduceDrawing, reducePatterns } from './night/pattern-picker';
import { reduceProgramme } from './night/programme';
import { reduceNight } from './night/reducer';
import type { Action, ActionOf, AppAction, ScreenAction, ScreenName, ScreenOf } from './screens';
import { reduceDraw } from './setup/draw';
import { reduceForm } from './setup/reducer';
import { hostPack, setUpAgain } from './setup/start-from';
import { reduceMatch } from './tournament/match';
import { reducePicker } from './tournament/picker';
import { reduceTournament } from './tournament/reducer';
import { reduceSeries } from './tournament/series-screen';

type ScreenReducer<Name extends ScreenName> = (
  state: AppState,
  screen: ScreenOf<Name>,
  action: ActionOf<Name>,
) => AppState;

const SCREEN_REDUCERS: { [Name in ScreenAction['screen']]: ScreenReducer<Name> } = {
  menu: reduceMenu,
  saves: reduceSavedGames,
  form: reduceForm,
  entrants: reduceEntrants,
  lists: reduceLists,
  'list-preview': reducePreview,
  tournament: reduceTournament,
  match: reduceMatch,
  picker: reducePicker,
  series: reduceSeries,
  draw: reduceDraw,
  bingo: reduceBingo,
  night: reduceNight,
  claim: reduceClaim,
  'read-back': reduceReadBack,
  programme: reduceProgramme,
  patterns: reducePatterns,
  drawing: reduceDrawing,
  printed: (state, { pack }) => hostPack(state, pack),
  'save-results': reduceSaveResults,
  prompt: answer,
  confirm: (state, { then, other }, { type }) =>
    reduce(closeScreen(state), type === 'agree' ? then : other!.then),
};

/** The one reducer. It is pure, and turns a refusal into a message on the screen that is showing. */
export function reducer(state: AppState, action: Action): AppState {
  try {
    return reduce(state, action);
  } catch (error) {
    if (error instanceof InputError) return refused(state, error.message);
    throw error;
  }
}

function reduce(state: AppState, action: Action): AppState {
  if (!('screen' in action)) return reduceApp(state, action);
  const reduceScreen = SCREEN_REDUCERS[action.screen] as ScreenReducer<ScreenName>;
  return reduceScreen(state, screenNamed(state, action.screen), action);
}

function reduceApp(state: AppState, action: AppAction): AppState {
  switch (action.type) {
    case 'quit':
      return { ...state, hasQuit: true };
    case 'go-back':
      return goBack(state);
    case 'show-help':
      return openScreen(state, { name: 'help', scroll: 0 });
    case 'offer-to-save':
      return openScreen(state, { name: 'save-results', index: 0 });
    case 'show-message':
      return openScreen(state, { name: 'message', title: action.title, lines: action.lines });
    case 'warn':
      return warn(state, action.text);
    case 'ask':
      return ask(state, action.question);
    case 'highlight':
      return patchTopScreen(state, { index: action.index });
    case 'scroll-to':
      return patchTopScreen(state, { scroll: action.row });
    case 'set-typed':
      return patchTopScreen(state, { typed: action.typed });
    case 'type-text':
      return typeText(state, action.text);
    case 'edit-text':
      return editText(state, action.edit);
    case 'complete-text':
      return completeText(state, action.text, action.choices);
    case 'toggle-autoplay':
      return toggleAutoplay(state);
    case 'change-pace':
      return changePace(state, action.by);
    case 'tick':
      return msToNextTick(state) === undefined
        ? state
        : reduce({ ...state, ticks: state.ticks + 1 }, autoplayStep(state));
    case 'speech-done':
      return action.speech === state.speech ? { ...state, spoken: action.speech } : state;
    case 'count-down-interval':
      return { ...state, intervalSeconds: state.intervalSeconds && state.intervalSeconds - 1 };
    case 'toggle-contrast':
      return { ...state, isHighContrast: !state.isHighContrast };
    case 'animate':
      return animate(state);
    case 'open-save':
      return openSave(state, action.save, action.fromStart);
    case 'resume':
      return resumeGame(state, action.save, action.fromStart);
    case 'know-watched':
      return action.isWatched === state.isWatched
        ? state
        : { ...state, isWatched: action.isWatched };
    case 'know-earlier':
      return { ...state, earlier: action.saves };
    case 'run-again':
      return setUpAgain(state, {
        record: currentRecord(state.session!),
        secondsPerCall: state.secondsPerCall,
      });
    case 'set-up-again':
      return setUpAgain(state, action.game);
    case 'offer-to-continue':
      return { ...state, unfinished: action.save };
    case 'start-task':
      return run(state, action.task);
    case 'ask-to-replace':
      return confirm(
        state,
        [`${action.path} already exists. Replace it?`],
        { type: 'start-task', task: { ...action.task, overwrite: true } },
        {
          key: 'k',
          word: 'keep both',
          then: { type: 'start-task', task: { ...action.task, path: action.freePath } },
        },
      );
    case 'preview-list':
      return openPreview(state, action.request, action.table);
    case 'task-progress':
      return { ...state, taskProgress: action.share };
    case 'task-done': {
      const { result } = action;
      // The screen that asked may have been closed meanwhile.
      if ('screen' in result && !state.screens.some(({ name }) => name === result.screen)) {
        return { ...state, task: undefined };
      }
      const isAnswered =
        topScreen(state).name === 'prompt' &&
        !['complete-text', 'know-earlier'].includes(result.type);
      return reducer({ ...(isAnswered ? closeScreen(state) : state), task: undefined }, result);
    }
    case 'task-failed':
      return refused({ ...state, task: undefined }, action.message);
    case 'save-trouble':
      return { ...state, saveTrouble: action.message };
    case 'save-copied':
      return continueInCopy(state, action);
  }
}

/** Every screen with a list, a scroll or a typed number keeps it under the same name. */
function patchTopScreen(
  state: AppState,
  changes: { index: number } | { scroll: number } | { typed: string },
): AppState {
  return { ...state, screens: state.screens.with(-1, { ...topScreen(state), ...changes }) };
}

function goBack(state: AppState): AppState {
  const back = closeScreen(state);
  const menu = topScreen(back);
  if (menu.name !== 'menu') return back;
  return run(patchScreen({ ...back, isAutoplaying: false }, menu, { index: 0 }), {
    type: 'find-unfinished',
  });
}

/** A prompt stays open until a task that it starts is done, so a mistyped path is not lost. */
function answer(
  state: AppState,
  { answer, value = '', choices = [] }: ScreenOf<'prompt'>,
  { pasted = '' }: ActionOf<'prompt'>,
): AppState {
  const typed = value + pasted;
  const text = soleChoice(completions(choices, typed), typed) ?? typed;
  const answered = reduce(closeScreen(state), { ...answer, text });
  return answered.task ? run(state, answered.task) : answered;
}

/** Shows why, and clears a typed seed, card or ball so that it can be asked for again. A score stays, to be put right. */
function refused(state: AppState, message: string): AppState {
  const screen = topScreen(state);
  if (screen.name === 'prompt') return patchScreen(state, screen, { error: message });
  return warn(
    'typed' in screen && screen.name !== 'match'
      ? patchScreen(
          { ...state, isAutoplaying: state.isAutoplaying && screen.name === 'bingo' },
          screen,
          { typed: '' },
        )
      : state,
    message,
  );
}
