import type { AppState } from '../../state/app-state';
import { MENU, menuItems } from '../../state/app/menu';
import { isTyping } from '../../state/app/text-entry';
import type { Field } from '../../state/setup/form';
import { focusedField } from '../../state/setup/reducer';
import type { FormName } from '../../state/setup/screens';
import { insideBorder } from '../display';
import {
  appKey,
  type Binding,
  Keys,
  listKeys,
  not,
  only,
  scrollKeys,
  selectKey,
  type Test,
} from './binding';
import { back, warning } from './common';

const menu = new Keys('menu');

export const MENU_KEYS: readonly Binding[] = [
  listKeys('menu', 'choose', 'Choose an item', (state) => menuItems(state).length),
  selectKey('open', 'Open it'),
  menu.key(
    MENU.map(({ digit }) => digit).join(' '),
    'open by number',
    'Open an item by its number',
    ({ key }, state) => ({
      type: 'open-item',
      index: menuItems(state).findIndex(({ digit }) => digit === Number(key)),
    }),
    { label: `1-${MENU.length}` },
  ),
];

const saves = new Keys('saves');
const saveCount = (state: AppState): number => saves.screen(state).saves.length;

export const SAVES_KEYS: readonly Binding[] = [
  ...only(
    (state) => saveCount(state) > 0,
    [
      listKeys('saves', 'choose', 'Choose a game', saveCount),
      selectKey('open', 'Resume it, or step through it again if it is finished'),
      saves.key('x', 'delete', 'Delete it, after a question', { type: 'ask-to-delete' }),
    ],
  ),
  back('menu'),
];

const form = new Keys('form');
const isOn =
  (kind: Field['kind']): Test =>
  (state) =>
    focusedField(state, form.screen(state)).kind === kind;
const isForm =
  (...names: FormName[]): Test =>
  (state) =>
    names.includes(form.screen(state).form);

export const FORM_KEYS: readonly Binding[] = only(
  ({ task }) => task?.type !== 'print-cards',
  [
    form.key(
      'enter',
      'open',
      'On a row that ends in dots: open it',
      { type: 'press-button' },
      { when: isOn('button') },
    ),
    form.key(
      'enter',
      'start',
      'Start the game, from any other row',
      { type: 'submit' },
      { when: not(isForm('cards', 'odds')) },
    ),
    form.key(
      'enter',
      'make the cards',
      'Make the cards, from any other row',
      { type: 'submit' },
      { when: isForm('cards') },
    ),
    form.key(
      '/',
      'find a pattern',
      'On the pattern: find one by name, or draw your own',
      { type: 'find-pattern' },
      { when: (state) => focusedField(state, form.screen(state)).id === 'pattern' },
    ),
    form.upAndDown('field', 'Go to another row (Tab does too)', (by) => ({
      type: 'move-focus',
      by,
    })),
    form.key(
      'left right space',
      'change',
      'Change a choice (Space does too)',
      ({ key }) => ({ type: 'cycle-choice', by: key === 'left' ? -1 : 1 }),
      { label: '←→', when: isOn('choice') },
    ),
    ...only(not(isTyping), [
      warning('paste', 'To paste names, go to a text field or open your own list.'),
    ]),
    back('menu'),
  ],
);

const entrants = new Keys('entrants');
/** Below 0 on a name, 0 in the field, and above it on a button. */
const placeIn = (state: AppState): number => entrants.screen(state).index - state.entrants.length;

export const ENTRANTS_KEYS: readonly Binding[] = [
  entrants.upAndDown('choose', 'Choose a name, the field or a button', (by) => ({
    type: 'move-focus',
    by,
  })),
  entrants.key(
    'enter',
    'add',
    'Add the name, or several with commas between',
    { type: 'add-draft' },
    { when: (state) => placeIn(state) === 0 && entrants.screen(state).draft.trim() !== '' },
  ),
  entrants.key(
    'enter',
    'press',
    'Press the button',
    { type: 'press-button' },
    { when: (state) => placeIn(state) > 0 },
  ),
  ...only(
    (state) => placeIn(state) < 0,
    [
      entrants.key('e', 'edit', 'Edit the name', { type: 'ask-for-name' }),
      entrants.key('x', 'remove', 'Remove the name', { type: 'remove-name' }),
      entrants.key('space', 'absent', 'Tick someone absent, or present again', {
        type: 'toggle-absent',
      }),
      entrants.key(
        '[ ]',
        'move',
        'Move the name up or down',
        ({ key }) => ({ type: 'reorder', by: key === '[' ? -1 : 1 }),
        { label: '[]' },
      ),
    ],
  ),
  back('done', 'enter'),
  entrants.key('o', 'open a file', 'Outside the field: add the names from a file', {
    type: 'ask-for-file',
  }),
  appKey('paste', '', 'Add a pasted list of names', ({ text }, state) =>
    placeIn(state) === 0 && !/[\n\t]|<.*@/.test(text)
      ? 'widget'
      : { screen: 'entrants', type: 'read-pasted', text },
  ),
  back(),
];

const roster = new Keys('roster');

export const ROSTER_KEYS: readonly Binding[] = [
  roster.key('enter', 'add them', 'Add these names', { type: 'add-names' }),
  scrollKeys(
    'roster',
    'scroll',
    'Scroll the names',
    (body, state) => roster.screen(state).names.length - insideBorder(body).height,
  ),
  back('cancel'),
];
