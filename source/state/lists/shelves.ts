import { isEqual } from 'es-toolkit';
import type { Word } from '../../engine/bingo/variant';
import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { distinctFrom, readName } from '../../text/names';
import { type AppState, run, screenNamed } from '../app-state';
import type { ListSource } from '../app/tasks';
import type { Question } from '../screens';
import { choose, editDraft, settingsIn } from '../setup/drafts';
import type { Entrant, NameList, WordList } from '../setup/known';
import type { ListRequest, Shelf } from './screens';

// The lists that are kept, and the choosing of one for the set-up that is open.

const USUAL_TITLES: Record<Shelf, string> = { nameLists: 'Your list', wordLists: 'Your words' };

/** A name that no kept list has. */
export function freeTitle(state: AppState, shelf: Shelf, wanted = USUAL_TITLES[shelf]): string {
  const lists: readonly { name: string }[] = state[shelf];
  return distinctFrom(
    lists.map(({ name }) => name),
    wanted,
  );
}

/** The list of names that the open set-up has. It need not be one that is kept. */
export function chosenNames(state: AppState): NameList | undefined {
  const settings = settingsIn(state, screenNamed(state, 'form').form);
  return 'players' in settings ? settings.players : undefined;
}

export function chosenWords(state: AppState): readonly Word[] | undefined {
  const settings = settingsIn(state, screenNamed(state, 'form').form);
  return 'words' in settings ? settings.words : undefined;
}

export function chooseNames(state: AppState, players: NameList | undefined): AppState {
  return choose(state, screenNamed(state, 'form').form, { players });
}

export function chooseWords(state: AppState, words: readonly Word[] | undefined): AppState {
  return editDraft(state, screenNamed(state, 'form').form, {
    words: words && { value: words },
    size: undefined,
  });
}

/** Keeps a list, in the place of the one called `was`, and chooses it. An empty list is not kept. */
export function keepNames(state: AppState, list: NameList, was = list.name): AppState {
  const kept = list.entrants.length > 0 ? list : undefined;
  return chooseNames({ ...state, nameLists: replacing(state.nameLists, was, kept) }, kept);
}

/** The same words are kept only once, under the latest name. */
export function keepWords(state: AppState, list: WordList, was = list.name): AppState {
  const others = state.wordLists.filter(
    ({ name, words }) => name === was || !isEqual(words, list.words),
  );
  return chooseWords({ ...state, wordLists: replacing(others, was, list) }, list.words);
}

export function replacing<List extends { name: string }>(
  lists: readonly List[],
  name: string,
  list: List | undefined,
): List[] {
  const index = lists.findIndex((each) => each.name === name);
  return lists.toSpliced(index === -1 ? lists.length : index, 1, ...(list ? [list] : []));
}

export function readTitle(state: AppState, shelf: Shelf, text: string, was: string): string {
  const title = readName(text);
  return title === was || freeTitle(state, shelf, title) === title
    ? title
    : refuse(`There is already a list called ${quoted(title)}.`);
}

export function readList(state: AppState, request: ListRequest, source: ListSource): AppState {
  return run(state, { type: 'read-list', request, source });
}

export function fileQuestion(screen: 'lists' | 'entrants'): Question {
  return {
    question: 'Load which file? Text, CSV or .xlsx',
    isPath: true,
    answer: { screen, type: 'read-file' },
  };
}

export function titleQuestion(screen: 'lists' | 'entrants', value: string): Question {
  return { question: 'Call this list what?', value, answer: { screen, type: 'rename-list' } };
}

/** The names in the list that the editor has open. */
export function editedEntrants(state: AppState): readonly Entrant[] {
  const { list } = screenNamed(state, 'entrants');
  return state.nameLists.find(({ name }) => name === list)?.entrants ?? [];
}
