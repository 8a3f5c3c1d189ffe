import { catchRefusal } from '../text/input-error';
import { LIMITS } from '../text/limits';
import { animate, autoplayStep, changePace, msToNextTick, toggleAutoplay } from './app/autoplay';
import { reduceMenu } from './app/menu';
import { reducePrompt, refusePrompt } from './app/prompt';
import { openSeries, reduceSavedGames, reduceSeries } from './app/saved-games';
import { completeText, editText, typeText } from './app/text-entry';
import { reduceBingo } from './bingo/reducer';
import {
  ask,
  closeScreen,
  confirm,
  openScreen,
  patchScreen,
  run,
  screenNamed,
  topScreen,
  warn,
  type AppState,
  type ScreenReducer,
} from './core/app-state';
import type { Action, AppAction, ScreenAction, ScreenName } from './core/screens';
import { continueInCopy, currentRecord } from './core/session';
import { reduceOverview } from './formats/panels';
import { reduceSaveResults } from './games/results';
import { openSave, replayFromStart, resumeGame } from './games/start';
import { reduceEntrants } from './lists/entrants';
import { reduceLists } from './lists/picker';
import { openPreview, reducePreview } from './lists/preview';
import { reduceClaim } from './night/claims';
import { reduceReadBack } from './night/read-back';
import { reduceNight } from './night/reducer';
import { reducePicker } from './referee/picker';
import { reduceReferee } from './referee/reducer';
import { reduceResult } from './referee/result';
import { withOthersChanges } from './setup/drafts';
import { playAgain } from './setup/forms';
import { reduceDrawing, reducePatterns } from './setup/pattern-picker';
import { reduceProgramme } from './setup/programme';
import { reduceForm } from './setup/reducer';
import { reduceSeeding } from './setup/seeding';
import { hostPack, setUpAgain, startFromLatest } from './setup/start-from';
import { reduceMatch, reduceTournament } from './tournament/reducer';

const SCREEN_REDUCERS: { [Name in ScreenAction['screen']]: ScreenReducer<Name> } = {
  menu: reduceMenu,
  saves: reduceSavedGames,
  form: reduceForm,
  entrants: reduceEntrants,
  lists: reduceLists,
  'list-preview': reducePreview,
  tournament: reduceTournament,
  match: reduceMatch,
  overview: reduceOverview,
  referee: reduceReferee,
  result: reduceResult,
  picker: reducePicker,
  series: reduceSeries,
  seeding: reduceSeeding,
  bingo: reduceBingo,
  night: reduceNight,
  claim: reduceClaim,
  'read-back': reduceReadBack,
  programme: reduceProgramme,
  patterns: reducePatterns,
  drawing: reduceDrawing,
  printed: (state, { pack }) => hostPack(state, pack),
  'save-results': reduceSaveResults,
  prompt: (state, screen, action) => reducePrompt(state, screen, action, reduce),
  confirm: (state, { then, other }, { type }) =>
    reduce(closeScreen(state), type === 'agree' ? then : other!.then),
};

/** The one reducer. It is pure, and turns a refusal into a message on the screen that is showing. */
export function reducer(state: AppState, action: Action): AppState {
  return catchRefusal(
    () => reduce(state, action),
    (error) => refused(state, error),
  );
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
    case 'narrow': {
      const typed = action.typed.trimStart().slice(0, LIMITS.nameLength);
      return patchTopScreen(state, { typed, index: 0 });
    }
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
      return openSave(state, action.save);
    case 'resume':
      return resumeGame(state, action.save);
    case 'know-watched':
      return action.isWatched === state.isWatched
        ? state
        : { ...state, isWatched: action.isWatched };
    case 'know-remembered':
      return withOthersChanges(state, action.remembered);
    case 'know-earlier':
      return startFromLatest({ ...state, earlier: action.saves });
    case 'run-again':
      return setUpAgain(state, {
        record: currentRecord(state.session!),
        secondsPerCall: state.secondsPerCall,
      });
    case 'replay':
      return replayFromStart(state);
    case 'play-again':
      return playAgain(state);
    case 'open-series':
      return openSeries(state, action.title);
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
      return openPreview(state, action.request, action.listRows);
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
      return refused({ ...state, task: undefined }, new Error(action.message));
    case 'save-trouble':
      return { ...state, saveTrouble: action.message };
    case 'save-copied':
      return continueInCopy(state, action);
  }
}

/** Every screen with a list, a scroll or a typed number keeps it under the same name. */
function patchTopScreen(
  state: AppState,
  changes: { index?: number; scroll?: number; typed?: string },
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

/** Shows why, and clears a typed seed, card or ball so that it can be asked for again. A score or a name stays, to be put right. */
function refused(state: AppState, error: Error): AppState {
  const screen = topScreen(state);
  if (screen.name === 'prompt') return refusePrompt(state, screen, error);
  return warn(
    'typed' in screen && !['result', 'picker', 'patterns'].includes(screen.name)
      ? patchScreen(
          { ...state, isAutoplaying: state.isAutoplaying && screen.name === 'bingo' },
          screen,
          { typed: '' },
        )
      : state,
    error.message,
  );
}
