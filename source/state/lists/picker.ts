import { compact, isEqual, uniqBy } from 'es-toolkit';
import type { Word } from '../../engine/bingo/variant';
import { quoted, tidy } from '../../text/clean';
import { refuse } from '../../text/input-error';
import {
  ask,
  closeScreen,
  confirm,
  notify,
  openScreen,
  type AppState,
  type ScreenReducer,
} from '../core/app-state';
import type { NameList, WordList } from '../core/remembered';
import type { ScreenOf } from '../core/screens';
import { builtInWords } from './built-in-words';
import { openEntrants } from './entrants';
import { checkEnoughWords, plainRows, wordsInRows, type ListRows } from './list-rows';
import { openPreview } from './preview';
import type { ChosenLists, ListKind } from './screens';
import {
  chooseNames,
  chooseWords,
  fileQuestion,
  freeTitle,
  keepNames,
  keepWords,
  readList,
  readTitle,
  replacing,
  titleQuestion,
} from './stored-lists';

type Picker = ScreenOf<'lists'>;

/** A row of the screen of lists: a list to choose, or a way to make one. */
export type PickerRow = {
  label: string;
  /** What is in it, a line each. */
  lines: readonly string[];
  isChosen?: boolean;
  /** The list, if it is the user's own, and so can be renamed and deleted. */
  kept?: NameList | WordList;
  pick: (state: AppState) => AppState;
  edit?: (state: AppState) => AppState;
};

/** Opens the screen of lists or, with no list of names to pick yet, goes straight to a new one. */
export function openLists(state: AppState, kind: ListKind, chosen: ChosenLists): AppState {
  const rows = pickerRows(state, { kind, chosen });
  if (!rows.some(({ lines }) => lines.length > 0)) {
    return openEntrants(state, freeTitle(state, kind));
  }
  const index = Math.max(
    0,
    rows.findIndex(({ isChosen }) => isChosen),
  );
  return openScreen(state, { name: 'lists', kind, index, chosen });
}

export function pickerRows(
  state: AppState,
  { kind, chosen }: Pick<Picker, 'kind' | 'chosen'>,
): PickerRow[] {
  return [
    ...(kind === 'nameLists' ? nameRows(state, chosen.players) : wordRows(state, chosen.words)),
    { label: 'Load a file…', lines: [], pick: (now) => ask(now, fileQuestion('lists')) },
  ];
}

function nameRows(state: AppState, chosen: NameList | undefined): PickerRow[] {
  const lists = uniqBy([...state.nameLists, ...(chosen ? [chosen] : [])], ({ name }) => name);
  return [
    ...lists.map((list): PickerRow => ({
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

function wordRows(state: AppState, chosen: readonly Word[] | undefined): PickerRow[] {
  const question =
    'Type or paste the words with commas between, as word = clue if they have clues.';
  return [
    ...[...state.wordLists, ...builtInWords()].map((list): PickerRow => ({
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

/** Asks for a list's words on one line, unless one of them holds a character that would split it there. */
function askToChange(state: AppState, words: readonly Word[]): AppState {
  if (words.some(({ word, clue = '' }) => /;| = /.test(`${word} `) || clue.includes(';'))) {
    refuse('These words do not fit on one line. Change them in their file, and load it again.');
  }
  return ask(state, {
    question: 'Change the words, with semicolons between. A clue goes after its word: word = clue',
    value: words.map(writeWord).join('; '),
    appends: true,
    answer: { screen: 'lists', type: 'read-changed' },
  });
}

/** The table of a line that `askToChange` offered. Nothing is guessed: the word is always before the clue. */
function rowsOfChanged(line: string): ListRows {
  const rows = compact(line.split(';').map(tidy)).map((entry) => {
    const [word = '', ...clue] = entry.split(' = ');
    return clue.length > 0 ? [word, clue.join(' = ')] : [word];
  });
  const hasClues = rows.some(({ length }) => length > 1);
  const listRows = { ...plainRows(rows), clueColumn: hasClues ? 1 : undefined };
  checkEnoughWords(wordsInRows(listRows).items);
  return listRows;
}

export const reduceLists: ScreenReducer<'lists'> = (state, screen, action) => {
  const { kind, index } = screen;
  const row = pickerRows(state, screen)[index]!;
  switch (action.type) {
    case 'pick-list':
      return row.pick(state);
    case 'edit-list':
      return row.edit!(state);
    case 'read-file':
      return readList(state, { kind, title: '' }, { path: action.text });
    case 'read-pasted':
      return readList(state, { kind, title: '' }, { text: action.text });
    case 'read-changed':
      return openPreview(
        state,
        { kind, title: row.label, replaces: true },
        rowsOfChanged(action.text),
      );
    case 'ask-to-rename':
      return ask(state, titleQuestion('lists', row.label));
    case 'rename-list': {
      const list = { ...row.kept!, name: readTitle(state, kind, action.text, row.label) };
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
        [kind]: replacing<{ name: string }>(state[kind], row.label, undefined),
      };
      const unchosen = (kind === 'nameLists' ? chooseNames : chooseWords)(rest, undefined);
      return notify(row.isChosen ? unchosen : rest, `${quoted(row.label)} is deleted.`);
    }
  }
};
