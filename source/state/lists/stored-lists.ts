import { isEqual } from 'es-toolkit';
import type { Word } from '../../engine/bingo/variant';
import { quoted } from '../../text/clean';
import { refuse } from '../../text/input-error';
import { distinctFrom, readName } from '../../text/names';
import { patchScreen, run, screenNamed, withDraft, type AppState } from '../core/app-state';
import type { Entrant, NameList, WordList } from '../core/remembered';
import type { Question } from '../core/screens';
import type { ListSource } from '../core/tasks';
import type { ChosenLists, ListKind, ListRequest } from './screens';

// The lists that are kept, and the choosing of one for the set-up that is open.

const USUAL_TITLES: Record<ListKind, string> = { nameLists: 'Your list', wordLists: 'Your words' };

/** A name that no kept list has. */
export function freeTitle(state: AppState, kind: ListKind, wanted = USUAL_TITLES[kind]): string {
  const lists: readonly { name: string }[] = state[kind];
  return distinctFrom(
    lists.map(({ name }) => name),
    wanted,
  );
}

export function chooseNames(state: AppState, players: NameList | undefined): AppState {
  return choose(state, { players }, { players: { value: players } });
}

export function chooseWords(state: AppState, words: readonly Word[] | undefined): AppState {
  return choose(state, { words }, { words: words && { value: words }, size: undefined });
}

/** Puts a choice into the open form, and onto the screen of lists if that is open too. */
function choose(state: AppState, chosen: ChosenLists, changes: object): AppState {
  const { form } = screenNamed(state, 'form');
  const lists = state.screens.find((screen) => screen.name === 'lists');
  const edited = withDraft(state, form, { ...state.drafts[form], ...changes });
  return lists ? patchScreen(edited, lists, { chosen }) : edited;
}

/** Keeps a list, in the place of the one called `was`, and chooses it. An empty list is not kept. */
export function keepNames(state: AppState, list: NameList, was = list.name): AppState {
  const kept = list.entrants.length > 0 ? list : undefined;
  return chooseNames({ ...state, nameLists: replacing(state.nameLists, was, kept) }, kept);
}

/** Keeps a list of words and chooses it. The same words are kept only once, under the latest name. */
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

export function readTitle(state: AppState, kind: ListKind, text: string, was: string): string {
  const title = readName(text);
  return title === was || freeTitle(state, kind, title) === title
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
