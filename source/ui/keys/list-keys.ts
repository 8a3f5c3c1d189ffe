import type { AppState } from '../../state/app-state';
import { ENTRANT_BUTTONS } from '../../state/lists/entrants';
import { columnsOf } from '../../state/lists/list-table';
import { type ListRow, listRows } from '../../state/lists/picker';
import { listUnderPreview, previewOutcome } from '../../state/lists/preview';
import { editedEntrants, fileQuestion } from '../../state/lists/shelves';
import {
  appKey,
  type Binding,
  Keys,
  listKeys,
  not,
  only,
  pointerKeys,
  promptKey,
  selectKey,
  type Test,
} from './binding';
import { back } from './common';

const lists = new Keys('lists');
const rowsIn = (state: AppState): ListRow[] => listRows(state, lists.screen(state).shelf);
const rowIn = (state: AppState): ListRow => rowsIn(state)[lists.screen(state).index]!;

export const LISTS_KEYS: readonly Binding[] = [
  listKeys({ footer: 'choose', help: 'Choose a list', count: (state) => rowsIn(state).length }),
  selectKey({ footer: 'use', help: 'Use it' }),
  lists.key({
    keys: 'e',
    footer: 'edit',
    help: 'Edit it, or tick who is absent',
    when: (state) => rowIn(state).edit !== undefined,
    action: 'edit-list',
  }),
  ...only(
    (state) => rowIn(state).kept !== undefined,
    [
      lists.key({ keys: 'r', footer: 'rename', help: 'Rename it', action: 'ask-to-rename' }),
      lists.key({
        keys: 'x',
        footer: 'delete',
        help: 'Delete it, after a question',
        action: 'ask-to-delete',
      }),
    ],
  ),
  promptKey({
    keys: 'o',
    footer: 'open a file',
    help: 'Load a new list from a file',
    prompt: fileQuestion('lists'),
  }),
  lists.key({
    keys: 'paste',
    help: 'Read what is pasted as a new list',
    action: ({ text }) => ({ type: 'read-pasted', text }),
  }),
  back(),
];

const entrants = new Keys('entrants');
/** Below 0 on a name, 0 in the field, and above it on a button. */
const placeIn = (state: AppState): number =>
  entrants.screen(state).index - editedEntrants(state).length;

export const ENTRANTS_KEYS: readonly Binding[] = [
  pointerKeys({
    footer: 'choose',
    help: 'Choose a name, the field or a button',
    count: (state) => editedEntrants(state).length + 1 + ENTRANT_BUTTONS.length,
  }),
  entrants.key({
    keys: 'enter',
    footer: 'add',
    help: 'Add the name, or several with commas between',
    when: (state) => placeIn(state) === 0 && entrants.screen(state).draft.trim() !== '',
    action: 'add-draft',
  }),
  entrants.key({
    keys: 'enter',
    footer: 'press',
    help: 'Press the button',
    when: (state) => placeIn(state) > 0,
    action: 'press-button',
  }),
  ...only(
    (state) => placeIn(state) < 0,
    [
      promptKey({
        keys: 'e',
        footer: 'edit',
        help: 'Edit the name',
        prompt: (state) => {
          const { name } = editedEntrants(state)[entrants.screen(state).index]!;
          return {
            question: `New name for ${name}`,
            value: name,
            answer: { screen: 'entrants', type: 'rename' },
          };
        },
      }),
      entrants.key({ keys: 'x', footer: 'remove', help: 'Remove the name', action: 'remove-name' }),
      entrants.key({
        keys: 'space',
        footer: 'absent',
        help: 'Tick someone absent, or present again',
        action: 'toggle-absent',
      }),
      entrants.key({
        keys: '[ ]',
        footer: 'move',
        help: 'Move the name up or down',
        label: '[]',
        action: ({ key }) => ({ type: 'reorder', by: key === '[' ? -1 : 1 }),
      }),
    ],
  ),
  back('done', 'enter'),
  promptKey({
    keys: 'o',
    footer: 'open a file',
    help: 'Outside the field: load names from a file',
    prompt: fileQuestion('entrants'),
  }),
  appKey({
    keys: 'paste',
    help: 'Read a pasted list of names',
    action: ({ text }, state) =>
      placeIn(state) === 0 && !/[\n\t]|<.*@/.test(text)
        ? 'widget'
        : { screen: 'entrants', type: 'read-pasted', text },
  }),
  back(),
];

const preview = new Keys('list-preview');
const isOfWords: Test = (state) => preview.screen(state).shelf === 'wordLists';
const isWide: Test = (state) => columnsOf(preview.screen(state).table).length > 1;
const whyNot = (state: AppState): string | undefined =>
  previewOutcome(preview.screen(state)).problem;

export const PREVIEW_KEYS: readonly Binding[] = [
  preview.key({
    keys: 'enter',
    footer: 'keep',
    help: 'Keep it as a list of its own',
    whyNot,
    action: 'keep-list',
  }),
  preview.key({
    keys: 'a',
    footer: 'add to the open list',
    help: 'Add the names to the list that you were editing',
    when: (state) => listUnderPreview(state) !== undefined,
    whyNot,
    action: 'add-to-list',
  }),
  preview.key({
    keys: 'space',
    footer: 'tick',
    help: 'Untick the row, or tick it',
    action: 'toggle-row',
  }),
  ...only(isWide, [
    preview.leftAndRight({
      footer: 'column',
      help: 'Go to another column',
      step: (by) => ({ type: 'move-across', by }),
    }),
    preview.key({
      keys: 'n',
      footer: 'names',
      help: 'Names: they are in this column',
      when: not(isOfWords),
      action: 'use-column',
    }),
    ...only(isOfWords, [
      preview.key({
        keys: 'w',
        footer: 'word',
        help: 'Words: this column goes on the cards',
        action: 'use-column',
      }),
      preview.key({
        keys: 'c',
        footer: 'clue',
        help: 'Words: this column is called, or no longer is',
        action: 'call-column',
      }),
      preview.key({
        keys: 's',
        footer: 'swap',
        help: 'Words: swap the words and the clues',
        when(state) {
          const { columns, clueColumn } = preview.screen(state).table;
          return columns.length === 1 && clueColumn !== undefined;
        },
        action: 'swap-columns',
      }),
    ]),
  ]),
  preview.key({
    keys: 'h',
    footer: 'headings',
    help: 'The first row is headings, or is not',
    action: 'toggle-headings',
  }),
  preview.key({
    keys: '+',
    footer: 'column too',
    help: 'Use this column too, as for a surname or a grid of words',
    when: isWide,
    action: 'add-column',
  }),
  preview.key({
    keys: 'b',
    footer: 'all below',
    help: 'Untick this row and all below it, or tick them',
    action: 'toggle-below',
  }),
  pointerKeys({
    help: 'Go to another row',
    count: (state) => preview.screen(state).table.rows.length,
  }),
  back('cancel'),
];
