import { InputError } from '../text/input-error';
import type { Action, Outcome } from './actions';
import {
  type AppState,
  closeScreen,
  confirm,
  openScreen,
  patchScreen,
  run,
  topScreen,
  warn,
} from './app-state';
import { reduceBingo } from './bingo/reducer';
import { reduceEntrants, reduceRosterPreview } from './entrants';
import { reduceForm } from './forms/reducer';
import { reduceMenu } from './menu';
import { reduceCallHistory } from './night/call-history';
import { reduceClaim } from './night/claims';
import { reducePatterns, reduceProgramme } from './night/programme-editor';
import { reduceNight } from './night/reducer';
import { reduceSavedGames } from './saved-games';
import type { ScreenOf } from './screens';
import { askAboutCopy, continueInCopy, resumeGame } from './session';
import { completeText, editText, typeText } from './text-entry';
import { animate, changePace, toggleAutoplay } from './timing';
import { amend, reducePicker } from './tournament/picker';
import { reduceMatch, reduceTournament } from './tournament/reducer';

/** The one reducer. It is pure: engines are built from the record, used and thrown away. */
export function reducer(state: AppState, action: Action): AppState {
  try {
    return reduceApp(state, action);
  } catch (error) {
    if (error instanceof InputError) return refused(state, error.message);
    throw error;
  }
}

function reduceApp(state: AppState, action: Action): AppState {
  switch (action.type) {
    case 'quit':
      return { ...state, hasQuit: true };
    case 'help':
      return openScreen(state, { name: 'help', scroll: 0 });
    case 'back':
      return goBack(state);
    case 'warn':
      return warn(state, action.text);
    case 'type-text':
      return action.revision === state.fieldRevision ? typeText(state, action.text) : state;
    case 'edit-text':
      return editText(state, action.edit);
    case 'resume':
      return resumeGame(state, action.save, action.fromStart);
    case 'toggle-autoplay':
      return toggleAutoplay(state);
    case 'change-pace':
      return changePace(state, action.by);
    case 'tick':
      if (!state.isAutoplaying || topScreen(state).name !== state.session?.record.kind) {
        return state;
      }
      return reduceScreen(state, state.session.isReplay ? { type: 'redo' } : action);
    case 'animate':
      return animate(state);
    case 'amend':
      return amend(state, action.move);
    case 'run':
      return run(state, action.task);
    case 'task-progress':
      return { ...state, taskProgress: action.share };
    case 'task-done':
      return receive({ ...state, task: undefined }, action.outcome);
    case 'save-trouble':
      return { ...state, saveTrouble: action.message };
    case 'save-copied':
      return continueInCopy(state, action);
    default:
      return reduceScreen(state, action);
  }
}

function reduceScreen(state: AppState, action: Action): AppState {
  const screen = topScreen(state);
  switch (screen.name) {
    case 'menu':
      return reduceMenu(state, screen, action);
    case 'saves':
      return reduceSavedGames(state, screen, action);
    case 'form':
      return reduceForm(state, screen, action);
    case 'entrants':
      return reduceEntrants(state, screen, action);
    case 'roster':
      return reduceRosterPreview(state, screen, action);
    case 'programme':
      return reduceProgramme(state, screen, action);
    case 'patterns':
      return reducePatterns(state, screen, action);
    case 'tournament':
      return reduceTournament(state, screen, action);
    case 'match':
      return reduceMatch(state, screen, action);
    case 'picker':
      return reducePicker(state, screen, action);
    case 'bingo':
      return reduceBingo(state, screen, action);
    case 'night':
      return reduceNight(state, screen, action);
    case 'claim':
      return reduceClaim(state, screen, action);
    case 'history':
      return reduceCallHistory(state, screen, action);
    case 'help':
      return action.type === 'scroll-to'
        ? patchScreen(state, screen, { scroll: action.index })
        : state;
    case 'prompt':
      return action.type === 'choose' ? answer(state, screen) : state;
    case 'confirm':
      return action.type === 'agree' ? reduceApp(closeScreen(state), screen.then) : state;
    case 'message':
      return state;
  }
}

function goBack(state: AppState): AppState {
  const back = closeScreen(state);
  const menu = topScreen(back);
  if (menu.name !== 'menu') return back;
  return run(patchScreen({ ...back, isAutoplaying: false }, menu, { index: 0 }), {
    type: 'find-unfinished',
  });
}

/** A prompt for a file stays open until the file has been read, so a mistyped path is not lost. */
function answer(state: AppState, { purpose, value }: ScreenOf<'prompt'>): AppState {
  switch (purpose) {
    case 'roster-file':
      return run(state, { type: 'read-roster', source: { path: value } });
    case 'pattern-file':
      return run(state, { type: 'read-pattern', path: value });
    case 'programme-file':
      return run(state, { type: 'read-programme', path: value });
    default:
      return reduceScreen(closeScreen(state), { type: 'answer', purpose, text: value });
  }
}

function receive(state: AppState, outcome: Outcome): AppState {
  const answered = topScreen(state).name === 'prompt' ? closeScreen(state) : state;
  switch (outcome.type) {
    case 'failed':
      return refused(state, outcome.message);
    case 'saves-listed':
      return { ...state, saves: outcome.saves };
    case 'unfinished-found':
      return { ...state, unfinished: outcome.save };
    case 'save-opened':
      return (outcome.save.isLiveElsewhere ? askAboutCopy : resumeGame)(
        state,
        outcome.save,
        outcome.fromStart,
      );
    case 'path-completed':
      return completeText(state, outcome.text, outcome.choices);
    case 'file-exists':
      return confirm(state, [`${outcome.path} already exists. Replace it?`], {
        type: 'run',
        task: outcome.retry,
      });
    case 'file-written':
      return openScreen(state, { name: 'message', title: 'Written', lines: [outcome.path] });
    case 'cards-printed': {
      const lines = [
        `${outcome.summary}.`,
        outcome.path,
        outcome.trouble ?? 'Open it and print it. Host a bingo night will offer this pack.',
      ];
      const printed = {
        ...closeScreen(state),
        packs: outcome.packs,
        codesUsed: state.codesUsed + 1,
      };
      return openScreen(printed, { name: 'message', title: 'Your cards are ready', lines });
    }
    case 'use-pattern': {
      const others = state.ownPatterns.filter(({ name }) => name !== outcome.pattern.name);
      return reducer({ ...answered, ownPatterns: [...others, outcome.pattern] }, outcome);
    }
    default:
      return reducer(answered, outcome);
  }
}

/** Shows why, and clears a typed seed, card or ball so that it can be asked for again. */
function refused(state: AppState, message: string): AppState {
  const screen = topScreen(state);
  switch (screen.name) {
    case 'prompt':
      return patchScreen(state, screen, { error: message });
    case 'tournament':
    case 'night':
    case 'claim':
      return warn(patchScreen({ ...state, isAutoplaying: false }, screen, { typed: '' }), message);
    default:
      return warn(state, message);
  }
}
