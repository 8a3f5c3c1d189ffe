import type { Word } from '../../engine/bingo/variant';
import type { NameList } from '../core/remembered';
import type { ListRows } from './list-rows';

/** The two kinds of list, by where the state keeps them. */
export type ListKind = 'nameLists' | 'wordLists';

/** The lists that a form has. */
export type ChosenLists = { players?: NameList; words?: readonly Word[] };

export type ListScreens = {
  lists: {
    state: { kind: ListKind; index: number; chosen: ChosenLists };
    action:
      | { type: 'pick-list' | 'edit-list' | 'ask-to-rename' | 'ask-to-delete' | 'delete-list' }
      | { type: 'rename-list' | 'read-file' | 'read-pasted' | 'read-changed'; text: string };
  };
  entrants: {
    /** The editor of names. `list` is the name of the list, which is kept once it has somebody in it. */
    state: { list: string; index: number; draft: string };
    action:
      | { type: 'reorder'; by: number }
      | { type: 'add-draft' | 'press-button' | 'toggle-absent' | 'remove-name' }
      | { type: 'rename' | 'rename-list' | 'read-pasted' | 'read-file'; text: string };
  };
  'list-preview': {
    state: ListRequest & { listRows: ListRows; index: number; column: number };
    action:
      | { type: 'move-across'; by: number }
      | { type: 'toggle-row' | 'toggle-below' | 'toggle-headings' | 'next-encoding' }
      | { type: 'use-column' | 'add-column' | 'call-column' | 'swap-columns' }
      | { type: 'keep-list'; replaces?: boolean }
      | { type: 'name-list'; text: string }
      | { type: 'add-to-list' };
  };
};

/** What a list is being read for. `title` is what to call it, and `replaces` a list of that name. */
export type ListRequest = { kind: ListKind; title: string; replaces?: boolean };
