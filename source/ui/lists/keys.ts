import type { AppState } from '../../state/core/app-state';
import type { ActionOf, Question } from '../../state/core/screens';
import { ENTRANT_BUTTONS } from '../../state/lists/entrants';
import { columnsOf } from '../../state/lists/list-rows';
import { pickerRows, type PickerRow } from '../../state/lists/picker';
import { listUnderPreview, previewOutcome } from '../../state/lists/preview';
import { editedEntrants, fileQuestion } from '../../state/lists/stored-lists';
import {
  appKey,
  asking,
  keysFor,
  listKeys,
  not,
  only,
  pointerKeys,
  selectKey,
  type Binding,
  type Press,
  type Test,
} from '../binding';
import { back, reorder } from '../common-keys';

const lists = keysFor('lists');
const rowsIn = (state: AppState): PickerRow[] => pickerRows(state, lists.screen(state));
const rowIn = (state: AppState): PickerRow => rowsIn(state)[lists.screen(state).index]!;

const canEdit: Test = (state) => rowIn(state).edit !== undefined;
const isKept: Test = (state) => rowIn(state).kept !== undefined;
const readPasted = ({ text }: Press): ActionOf<'lists'> => ({ type: 'read-pasted', text });

export const LISTS_KEYS: readonly Binding[] = [
  listKeys('choose', 'Choose a list', (state) => rowsIn(state).length),
  selectKey('use', 'Use it'),
  lists.key('e', 'edit', 'Edit it, or tick who is absent', 'edit-list', canEdit),
  lists.key('r', 'rename', 'Rename it', 'ask-to-rename', isKept),
  lists.key('x', 'delete', 'Delete it, after a question', 'ask-to-delete', isKept),
  appKey('o', 'open a file', 'Load a new list from a file', asking(fileQuestion('lists'))),
  lists.key('paste', '', 'Read what is pasted as a new list', readPasted),
  back(),
];

const entrants = keysFor('entrants');
/** The pointer's place: below 0 on a name, 0 in the field, and above it on a button. */
const placeIn = (state: AppState): number =>
  entrants.screen(state).index - editedEntrants(state).length;

const rowCount = (state: AppState): number =>
  editedEntrants(state).length + 1 + ENTRANT_BUTTONS.length;
const isOnName: Test = (state) => placeIn(state) < 0;
const hasDraft: Test = (state) =>
  placeIn(state) === 0 && entrants.screen(state).draft.trim() !== '';

function askForName(state: AppState): Question {
  const { name: value } = editedEntrants(state)[entrants.screen(state).index]!;
  return {
    question: `New name for ${value}`,
    value,
    answer: { screen: 'entrants', type: 'rename' },
  };
}

export const ENTRANTS_KEYS: readonly Binding[] = [
  pointerKeys('choose', 'Choose a name, the field or a button', rowCount),
  entrants.key('enter', 'add', 'Add the name, or several with commas', 'add-draft', hasDraft),
  entrants.key('enter', 'press', 'Press the button', 'press-button', (state) => placeIn(state) > 0),
  ...only(isOnName, [
    appKey('e', 'edit', 'Edit the name', asking(askForName)),
    entrants.key('x', 'remove', 'Remove the name', 'remove-name'),
    entrants.key('space', 'absent', 'Tick someone absent, or present again', 'toggle-absent'),
    entrants.key('[ ]', 'move', 'Move the name up or down', reorder, { label: '[]' }),
  ]),
  back('done', 'enter'),
  appKey('o', 'open a file', 'Outside the field: load a file', asking(fileQuestion('entrants'))),
  appKey('paste', '', 'Read a pasted list of names', ({ text }, state) =>
    placeIn(state) === 0 && !/[\n\t]|<.*@/.test(text)
      ? 'widget'
      : { screen: 'entrants', type: 'read-pasted', text },
  ),
  back(),
];

const { key, screen: preview, leftAndRight } = keysFor('list-preview');
const isOfWords: Test = (state) => preview(state).kind === 'wordLists';
const isWide: Test = (state) => columnsOf(preview(state).listRows).length > 1;
const whyNot = (state: AppState): string | undefined => previewOutcome(preview(state)).problem;

const isFromFile: Test = (state) => preview(state).listRows.file !== undefined;

const canSwap: Test = (state) => {
  const { columns, clueColumn } = preview(state).listRows;
  return columns.length === 1 && clueColumn !== undefined;
};

export const PREVIEW_KEYS: readonly Binding[] = [
  key('enter', 'keep', 'Keep it as a list of its own', 'keep-list', { whyNot }),
  key('a', 'add to the open list', 'Add the names to the list being edited', 'add-to-list', {
    when: (state) => listUnderPreview(state) !== undefined,
    whyNot,
  }),
  key('space', 'tick', 'Untick the row, or tick it', 'toggle-row'),
  ...only(isWide, [
    leftAndRight('column', 'Go to another column', (by) => ({ type: 'move-across', by })),
    key('n', 'names', 'They are in this column', 'use-column', not(isOfWords)),
    key('w', 'word', 'This column goes on the cards', 'use-column', isOfWords),
    key('c', 'clue', 'This column is called, or no longer is', 'call-column', isOfWords),
    key('s', 'swap', 'Swap the words and the clues', 'swap-columns', canSwap),
  ]),
  key('h', 'headings', 'The first row is headings, or is not', 'toggle-headings'),
  key('+', 'column too', 'Use this column too, as for a surname', 'add-column', isWide),
  key('b', 'all below', 'Untick this row and all below it, or tick them', 'toggle-below'),
  key('e', 'other letters', 'Wrong letters? Try another encoding', 'next-encoding', isFromFile),
  pointerKeys('', 'Go to another row', (state) => preview(state).listRows.rows.length),
  back('cancel'),
];
