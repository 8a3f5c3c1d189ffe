import { isEqual, uniqBy } from 'es-toolkit';
import type { Word } from '../../engine/bingo/variant';
import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { type AppState, ask, closeScreen, confirm, notify, openScreen } from '../app-state';
import { builtInWords } from '../bingo/word-lists';
import type { ActionOf, ScreenOf } from '../screens';
import type { NameList, WordList } from '../setup/known';
import { openEntrants } from './entrants';
import type { Shelf } from './screens';
import {
  chooseNames,
  chooseWords,
  chosenNames,
  chosenWords,
  fileQuestion,
  freeTitle,
  keepNames,
  keepWords,
  readList,
  readTitle,
  replacing,
  titleQuestion,
} from './shelves';

type Picker = ScreenOf<'lists'>;

/** A row of the screen of lists: a list to choose, or a way to make one. */
export type ListRow = {
  label: string;
  /** What is in it, a line each. */
  lines: readonly string[];
  isChosen?: boolean;
  /** Only the user's own lists can be renamed and deleted. */
  kept?: NameList | WordList;
  pick: (state: AppState) => AppState;
  edit?: (state: AppState) => AppState;
};

/** With no list of names yet there is nothing to pick, so it goes straight to a new one. */
export function openLists(state: AppState, shelf: Shelf): AppState {
  const rows = listRows(state, shelf);
  if (!rows.some(({ lines }) => lines.length > 0)) {
    return openEntrants(state, freeTitle(state, shelf));
  }
  const index = Math.max(
    0,
    rows.findIndex(({ isChosen }) => isChosen),
  );
  return openScreen(state, { name: 'lists', shelf, index });
}

export function listRows(state: AppState, shelf: Shelf): ListRow[] {
  return [
    ...(shelf === 'nameLists' ? nameRows(state) : wordRows(state)),
    { label: 'Load a file…', lines: [], pick: (now) => ask(now, fileQuestion('lists')) },
  ];
}

function nameRows(state: AppState): ListRow[] {
  const chosen = chosenNames(state);
  const lists = uniqBy([...state.nameLists, ...(chosen ? [chosen] : [])], ({ name }) => name);
  return [
    ...lists.map((list): ListRow => ({
      label: list.name,
      lines: list.entrants.map(({ name, absent }) => (absent ? `${name} (absent)` : name)),
      isChosen: list.name === chosen?.name,
      kept: state.nameLists.includes(list) ? list : undefined,
      pick: (now) => closeScreen(chooseNames(now, list)),
      edit: (now) => openEntrants(keepNames(closeScreen(now), list), list.name),
    })),
    {
      label: 'Type a new list…',
      lines: [],
      pick: (now) => openEntrants(closeScreen(now), freeTitle(now, 'nameLists')),
    },
  ];
}

function wordRows(state: AppState): ListRow[] {
  const chosen = chosenWords(state);
  const question =
    'Type or paste the words with commas between, as word = clue if they have clues.';
  return [
    ...[...state.wordLists, ...builtInWords()].map((list): ListRow => ({
      label: list.name,
      lines: list.words.map(writeWord),
      isChosen: isEqual(list.words, chosen),
      kept: state.wordLists.includes(list) ? list : undefined,
      pick: (now) => closeScreen(chooseWords(now, list.words)),
      edit: (now) => askToChange(now, list.words),
    })),
    {
      label: 'Type a new list…',
      lines: [],
      pick: (now) =>
        ask(now, { question, takesList: true, answer: { screen: 'lists', type: 'read-pasted' } }),
    },
  ];
}

const writeWord = ({ word, clue }: Word): string =>
  clue === undefined ? word : `${word} = ${clue}`;

/** Words are changed on one line, so only those that would be read back from it the same can be. */
function askToChange(state: AppState, words: readonly Word[]): AppState {
  const readsBack = ({ word, clue }: Word): boolean =>
    !/[;"=]|: | [-–—] /.test(word) &&
    !/[;"]/.test(clue ?? '') &&
    (clue === undefined) === (words[0]?.clue === undefined);
  if (!words.every(readsBack)) {
    refuse('These words do not fit on one line. Change them in their file, and load it again.');
  }
  return ask(state, {
    question: 'Change the words, with semicolons between.',
    value: words.map(writeWord).join('; '),
    appends: true,
    answer: { screen: 'lists', type: 'read-changed' },
  });
}

export function reduceLists(state: AppState, screen: Picker, action: ActionOf<'lists'>): AppState {
  const { shelf, index } = screen;
  const row = listRows(state, shelf)[index]!;
  switch (action.type) {
    case 'pick-list':
      return row.pick(state);
    case 'edit-list':
      return row.edit!(state);
    case 'read-file':
      return readList(state, { shelf, title: '' }, { path: action.text });
    case 'read-pasted':
      return readList(state, { shelf, title: '' }, { text: action.text });
    case 'read-changed':
      return readList(state, { shelf, title: row.label, replaces: true }, { text: action.text });
    case 'ask-to-rename':
      return ask(state, titleQuestion('lists', row.label));
    case 'rename-list': {
      const list = { ...row.kept!, name: readTitle(state, shelf, action.text, row.label) };
      return 'words' in list
        ? keepWords(state, list, row.label)
        : keepNames(state, list, row.label);
    }
    case 'ask-to-delete':
      return confirm(state, [`Delete the list ${quoted(row.label)} for good?`], {
        screen: 'lists',
        type: 'delete-list',
      });
    case 'delete-list': {
      const rest = {
        ...state,
        [shelf]: replacing<{ name: string }>(state[shelf], row.label, undefined),
      };
      const unchosen = (shelf === 'nameLists' ? chooseNames : chooseWords)(rest, undefined);
      return notify(row.isChosen ? unchosen : rest, `${quoted(row.label)} is deleted.`);
    }
  }
}
