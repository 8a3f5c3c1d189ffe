import { Random } from '../engine/random';
import { refuse } from '../text/input-error';
import { LIMITS } from '../text/limits';
import {
  describeAsOneName,
  distinctFrom,
  distinctNames,
  readName,
  splitNames,
} from '../text/names';
import { clamp, counted, grouped } from '../text/numbers';
import type { Action } from './actions';
import {
  type AppState,
  ask,
  closeScreen,
  confirm,
  type Entrant,
  moved,
  notify,
  openScreen,
  patchScreen,
  resetField,
  run,
  screenNamed,
} from './app-state';
import type { ScreenOf } from './screens';

type Editor = ScreenOf<'entrants'>;

/** The rows under the names, after the field for typing one. */
export const ENTRANT_BUTTONS: readonly { label: string; press: (state: AppState) => AppState }[] = [
  { label: 'Done', press: closeScreen },
  { label: 'Load a file…', press: askForRoster },
  { label: 'Shuffle', press: shuffle },
  {
    label: 'Clear the list',
    press: (state) =>
      confirm(state, [`Remove all ${counted(state.entrants.length, 'name')}?`], {
        type: 'clear-list',
      }),
  },
];

export function presentNames(state: AppState): string[] {
  return state.entrants.filter(({ absent }) => !absent).map(({ name }) => name);
}

export function openEntrants(state: AppState): AppState {
  return openScreen(state, {
    name: 'entrants',
    index: state.entrants.length,
    typed: '',
    unread: undefined,
  });
}

export function reduceEntrants(state: AppState, screen: Editor, action: Action): AppState {
  const { entrants } = state;
  const { index } = screen;
  const entrant = entrants[index];
  const withList = (list: readonly Entrant[], selected = index): AppState =>
    patchScreen({ ...state, entrants: list }, screen, { index: selected });
  switch (action.type) {
    case 'move':
      return patchScreen(state, screen, {
        index: moved(index, action.by, entrants.length + 1 + ENTRANT_BUTTONS.length),
      });
    case 'choose':
      if (index > entrants.length) {
        return ENTRANT_BUTTONS[index - entrants.length - 1]!.press(state);
      }
      if (screen.typed.trim() === '') return closeScreen(state);
      return addTyped(state, screen);
    case 'paste':
      // A plain name pasted into the field is left to the field.
      if (index === entrants.length && !/[\n\t]/.test(action.text)) return state;
      return run(patchScreen(resetField(state), screen, { typed: '' }), {
        type: 'read-roster',
        source: { text: screen.typed + action.text },
      });
    case 'roster-read':
      return action.notes.length > 0
        ? openScreen(state, { name: 'roster', names: action.names, notes: action.notes, index: 0 })
        : addRoster(state, action.names);
    case 'roster-unclear':
      return ask(
        patchScreen(state, screen, { unread: action.source }),
        action.about,
        action.question,
      );
    case 'edit':
      return ask(state, 'name', `New name for ${entrant!.name}`, entrant!.name);
    case 'answer': {
      if (action.purpose !== 'name') {
        return run(state, {
          type: 'read-roster',
          source: { ...screen.unread!, [action.purpose]: action.text },
        });
      }
      const others = entrants.toSpliced(index, 1).map(({ name }) => name);
      return withList(
        entrants.with(index, { ...entrant!, name: distinctFrom(others, readName(action.text)) }),
      );
    }
    case 'toggle-absent':
      return withList(entrants.with(index, { ...entrant!, absent: !entrant!.absent }));
    case 'remove':
      // Staying on a name keeps a second press from typing into the field below.
      return notify(
        withList(entrants.toSpliced(index, 1), clamp(index, 0, entrants.length - 2)),
        `${entrant!.name} is removed.`,
      );
    case 'reorder': {
      const to = moved(index, action.by, entrants.length);
      return withList(entrants.toSpliced(index, 1).toSpliced(to, 0, entrant!), to);
    }
    case 'open-file':
      return askForRoster(state);
    case 'clear-list':
      return withList([], 0);
    default:
      return state;
  }
}

export function reduceRosterPreview(
  state: AppState,
  screen: ScreenOf<'roster'>,
  action: Action,
): AppState {
  if (action.type === 'choose') return addRoster(closeScreen(state), screen.names);
  return action.type === 'move'
    ? patchScreen(state, screen, { index: moved(screen.index, action.by, screen.names.length) })
    : state;
}

function addRoster(state: AppState, names: readonly string[]): AppState {
  return notify(
    add(state, screenNamed(state, 'entrants'), names),
    `${counted(names.length, 'name')} added.`,
  );
}

function addTyped(state: AppState, screen: Editor): AppState {
  const names = splitNames(screen.typed);
  const added = patchScreen(resetField(add(state, screen, names)), screen, { typed: '' });
  const doubt = screen.typed.trim().split(/ +/).length > 2 && describeAsOneName(names);
  return doubt ? notify(added, doubt) : added;
}

function add(state: AppState, screen: Editor, names: readonly string[]): AppState {
  const all = [...state.entrants.map(({ name }) => name), ...names];
  if (all.length > LIMITS.tournamentPlayers) {
    refuse(
      `That makes ${counted(all.length, 'name')}, and the list holds ${grouped(LIMITS.tournamentPlayers)}.`,
    );
  }
  const entrants = distinctNames(all).map((name, index) => ({
    name,
    absent: state.entrants[index]?.absent ?? false,
  }));
  return patchScreen({ ...state, entrants }, screen, { index: entrants.length });
}

function askForRoster(state: AppState): AppState {
  return ask(state, 'roster-file', 'Add the names from which file? Text, CSV or .xlsx');
}

function shuffle(state: AppState): AppState {
  const entrants = new Random(state.entropy, state.codesUsed, 'shuffle').shuffled(state.entrants);
  return { ...state, entrants, codesUsed: state.codesUsed + 1 };
}
