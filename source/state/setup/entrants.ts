import { compact } from 'es-toolkit';
import { Random } from '../../engine/random';
import { refuse } from '../../text/input-error';
import { LIMITS } from '../../text/limits';
import {
  describeAsOneName,
  describeNamesakes,
  distinctFrom,
  distinctNames,
  readName,
  splitNames,
} from '../../text/names';
import { counted, grouped, moved, withinList } from '../../text/numbers';
import {
  type AppState,
  ask,
  closeScreen,
  confirm,
  notify,
  openScreen,
  patchScreen,
  run,
  screenNamed,
} from '../app-state';
import type { ListSource } from '../app/tasks';
import type { ActionOf, Question, ScreenOf } from '../screens';
import type { Entrant } from './known';

type Editor = ScreenOf<'entrants'>;

export const ROSTER_QUESTION: Question = {
  question: 'Add the names from which file? Text, CSV or .xlsx',
  isPath: true,
  answer: { screen: 'entrants', type: 'read-file' },
};

/** The rows under the names, after the field for typing one. */
export const ENTRANT_BUTTONS: readonly { label: string; press: (state: AppState) => AppState }[] = [
  { label: 'Done', press: closeScreen },
  { label: 'Load a file…', press: (state) => ask(state, ROSTER_QUESTION) },
  { label: 'Shuffle', press: shuffle },
  {
    label: 'Clear the list',
    press: (state) =>
      confirm(state, [`Remove all ${counted(state.entrants.length, 'name')}?`], {
        screen: 'entrants',
        type: 'clear-list',
      }),
  },
];

export function openEntrants(state: AppState): AppState {
  return openScreen(state, { name: 'entrants', index: state.entrants.length, draft: '' });
}

export function reduceEntrants(
  state: AppState,
  screen: Editor,
  action: ActionOf<'entrants'>,
): AppState {
  const { entrants } = state;
  const { index } = screen;
  const entrant = entrants[index]!;
  const withList = (list: readonly Entrant[], selected = index): AppState =>
    patchScreen({ ...state, entrants: list }, screen, { index: selected });
  const read = (source: ListSource): AppState =>
    run(patchScreen(state, screen, { draft: '' }), { type: 'read-roster', source });

  switch (action.type) {
    case 'press-button':
      return ENTRANT_BUTTONS[index - entrants.length - 1]!.press(state);
    case 'add-draft': {
      const names = splitNames(screen.draft);
      const added = patchScreen(add(state, names), screen, { draft: '' });
      const doubt = screen.draft.trim().split(/ +/).length > 2 && describeAsOneName(names);
      const [notice] = compact([
        doubt,
        ...describeNamesakes([...entrants.map(({ name }) => name), ...names]),
      ]);
      return notice ? notify(added, notice) : added;
    }
    case 'read-file':
      return read({ path: action.text });
    case 'read-pasted':
      return read({ text: screen.draft + action.text });
    case 'ask-how-to-read': {
      const { question, source } = action;
      return ask(state, {
        question,
        answer: { screen: 'entrants', type: 'read-again', source },
      });
    }
    case 'read-again':
      return read({ ...action.source, column: action.text });
    case 'take-roster': {
      const { names, notes } = action;
      return notes.length > 0
        ? openScreen(state, { name: 'roster', names, notes, scroll: 0 })
        : addRoster(state, names);
    }
    case 'rename': {
      const others = entrants.toSpliced(index, 1).map(({ name }) => name);
      return withList(
        entrants.with(index, { ...entrant, name: distinctFrom(others, readName(action.text)) }),
      );
    }
    case 'toggle-absent':
      return withList(entrants.with(index, { ...entrant, absent: !entrant.absent }));
    case 'remove-name':
      // The pointer stays on a name, so that a second x is not typed into the field below.
      return notify(
        withList(entrants.toSpliced(index, 1), withinList(index, entrants.length - 1)),
        `${entrant.name} is removed.`,
      );
    case 'reorder': {
      const to = moved(index, action.by, entrants.length);
      return withList(entrants.toSpliced(index, 1).toSpliced(to, 0, entrant), to);
    }
    case 'clear-list':
      return withList([], 0);
  }
}

export function reduceRosterPreview(state: AppState, { names }: ScreenOf<'roster'>): AppState {
  return addRoster(closeScreen(state), names);
}

function addRoster(state: AppState, names: readonly string[]): AppState {
  const again = names.filter((name) => state.entrants.some((entrant) => entrant.name === name));
  return notify(
    add(state, names),
    [`${counted(names.length, 'name')} added.`, ...describeNamesakes([...again, ...names])].join(
      ' ',
    ),
  );
}

function add(state: AppState, names: readonly string[]): AppState {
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
  return patchScreen({ ...state, entrants }, screenNamed(state, 'entrants'), {
    index: entrants.length,
  });
}

function shuffle(state: AppState): AppState {
  const entrants = new Random(state.entropy, state.codesUsed, 'shuffle').shuffled(state.entrants);
  return { ...state, entrants, codesUsed: state.codesUsed + 1 };
}
