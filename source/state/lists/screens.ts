import type { ListTable } from './list-table';

/** The two kinds of list, by where the state keeps them. */
export type Shelf = 'nameLists' | 'wordLists';

export type ListScreens = {
  lists: {
    state: { shelf: Shelf; index: number };
    action:
      | { type: 'pick-list' | 'edit-list' | 'ask-to-rename' | 'ask-to-delete' | 'delete-list' }
      | { type: 'rename-list' | 'read-file' | 'read-pasted' | 'read-changed'; text: string };
  };
  entrants: {
    /** `list` is the name of the one being edited, which is kept once it has somebody in it. */
    state: { list: string; index: number; draft: string };
    action:
      | { type: 'reorder'; by: number }
      | { type: 'add-draft' | 'press-button' | 'toggle-absent' | 'remove-name' }
      | { type: 'rename' | 'rename-list' | 'read-pasted' | 'read-file'; text: string };
  };
  'list-preview': {
    state: ListRequest & { table: ListTable; index: number; column: number };
    action:
      | { type: 'move-across'; by: number }
      | { type: 'toggle-row' | 'toggle-below' | 'toggle-headings' }
      | { type: 'use-column' | 'add-column' | 'call-column' | 'swap-columns' }
      | { type: 'keep-list'; replaces?: boolean }
      | { type: 'add-to-list' };
  };
};

/** What a list is being read for. `title` is what to call it, and `replaces` a list of that name. */
export type ListRequest = { shelf: Shelf; title: string; replaces?: boolean };
