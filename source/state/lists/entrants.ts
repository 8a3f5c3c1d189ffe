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
  ask,
  closeScreen,
  notify,
  openScreen,
  patchScreen,
  screenNamed,
  type AppState,
  type ScreenReducer,
} from '../core/app-state';
import type { Entrant } from '../core/remembered';
import type { ListSource } from '../core/tasks';
import {
  editedEntrants,
  fileQuestion,
  freeTitle,
  keepNames,
  readList,
  readTitle,
  titleQuestion,
} from './stored-lists';

/** The rows under the names, after the field for typing one. */
export const ENTRANT_BUTTONS: readonly { label: string; press: (state: AppState) => AppState }[] = [
  { label: 'Done', press: closeScreen },
  { label: 'Load a file…', press: (state) => ask(state, fileQuestion('entrants')) },
  { label: 'Shuffle', press: shuffle },
  {
    label: 'Rename the list…',
    press: (state) => ask(state, titleQuestion('entrants', screenNamed(state, 'entrants').list)),
  },
];

export function openEntrants(state: AppState, list: string): AppState {
  const index = state.nameLists.find(({ name }) => name === list)?.entrants.length ?? 0;
  return openScreen(state, { name: 'entrants', list, index, draft: '' });
}

function withEntrants(state: AppState, entrants: readonly Entrant[], index: number): AppState {
  const screen = screenNamed(state, 'entrants');
  return patchScreen(keepNames(state, { name: screen.list, entrants }), screen, { index });
}

export const reduceEntrants: ScreenReducer<'entrants'> = (state, screen, action) => {
  const entrants = editedEntrants(state);
  const { index } = screen;
  const entrant = entrants[index]!;
  const withList = (list: readonly Entrant[], selected = index): AppState =>
    withEntrants(state, list, selected);
  const read = (source: ListSource): AppState =>
    readList(
      patchScreen(state, screen, { draft: '' }),
      {
        kind: 'nameLists',
        title:
          entrants.length === 0 && screen.list !== freeTitle(state, 'nameLists') ? screen.list : '',
      },
      source,
    );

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
    case 'rename-list': {
      const list = readTitle(state, 'nameLists', action.text, screen.list);
      return patchScreen(keepNames(state, { name: list, entrants }, screen.list), screen, { list });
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
  }
};

/** Adds names that have been read, and says which of them the list had already. */
export function addNames(state: AppState, names: readonly string[]): AppState {
  const again = names.filter((name) =>
    editedEntrants(state).some((entrant) => entrant.name === name),
  );
  return notify(
    add(state, names),
    [`${counted(names.length, 'name')} added.`, ...describeNamesakes([...again, ...names])].join(
      ' ',
    ),
  );
}

export function checkListSize(names: readonly string[]): readonly string[] {
  return names.length <= LIMITS.cards
    ? names
    : refuse(
        `That makes ${counted(names.length, 'name')}, and a list holds ${grouped(LIMITS.cards)}.`,
      );
}

function add(state: AppState, names: readonly string[]): AppState {
  const before = editedEntrants(state);
  const all = distinctNames(checkListSize([...before.map(({ name }) => name), ...names]));
  const entrants = all.map((name, index) => ({ name, absent: before[index]?.absent ?? false }));
  return withEntrants(state, entrants, entrants.length);
}

function shuffle(state: AppState): AppState {
  const entrants = new Random(state.entropy, state.codesUsed, 'shuffle').shuffled(
    editedEntrants(state),
  );
  return withEntrants(
    { ...state, codesUsed: state.codesUsed + 1 },
    entrants,
    screenNamed(state, 'entrants').index,
  );
}
