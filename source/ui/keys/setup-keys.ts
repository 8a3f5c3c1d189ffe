import type { AppState } from '../../state/app-state';
import { MENU, menuItems } from '../../state/app/menu';
import { isTournament } from '../../state/app/saved-games';
import { isTyping } from '../../state/app/text-entry';
import { type Field, focusedField } from '../../state/setup/fields';
import type { FormName } from '../../state/setup/tables';
import { type Binding, Keys, listKeys, not, only, selectKey, type Test } from './binding';
import { back, warning } from './common';

const menu = new Keys('menu');

export const MENU_KEYS: readonly Binding[] = [
  listKeys({ footer: 'choose', help: 'Choose an item', count: (state) => menuItems(state).length }),
  selectKey({ footer: 'open', help: 'Open it' }),
  menu.key({
    keys: MENU.map(({ digit }) => digit).join(' '),
    footer: 'open by number',
    help: 'Open an item by its number',
    label: `1-${MENU.length}`,
    action: ({ key }, state) => ({
      type: 'open-item',
      index: menuItems(state).findIndex(({ digit }) => digit === Number(key)),
    }),
  }),
];

const saves = new Keys('saves');
const saveCount = (state: AppState): number => saves.screen(state).saves.length;

export const SAVES_KEYS: readonly Binding[] = [
  ...only(
    (state) => saveCount(state) > 0,
    [
      listKeys({ footer: 'choose', help: 'Choose a game', count: saveCount }),
      selectKey({ footer: 'open', help: 'Resume it, or step through it again if it is finished' }),
      saves.key({
        keys: 'y',
        footer: 'again',
        help: 'Set up a new game like it',
        action: 'run-again',
      }),
      saves.key({
        keys: 'h',
        footer: 'series',
        help: 'Show the table of all the tournaments with its title',
        when: (state) => isTournament(saves.screen(state).saves[saves.screen(state).index]!),
        action: 'open-series',
      }),
      saves.key({
        keys: 'x',
        footer: 'delete',
        help: 'Delete it, after a question',
        action: 'ask-to-delete',
      }),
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
    form.key({
      keys: 'enter',
      footer: 'open',
      help: 'On a row that ends in dots: open it',
      when: (state) => focusedField(state, form.screen(state)).open !== undefined,
      action: 'press-button',
    }),
    form.key({
      keys: 'enter',
      footer: 'start',
      help: 'Start the game, from any other row',
      when: not(isForm('cards', 'odds')),
      action: 'submit',
    }),
    form.key({
      keys: 'enter',
      footer: 'make the cards',
      help: 'Make the cards, from any other row',
      when: isForm('cards'),
      action: 'submit',
    }),
    form.upAndDown({
      footer: 'field',
      help: 'Go to another row (Tab does too)',
      step: (by) => ({
        type: 'move-focus',
        by,
      }),
    }),
    form.key({
      keys: 'left right space',
      footer: 'change',
      help: 'Change a choice (Space does too)',
      label: '←→',
      when: isOn('choice'),
      action: ({ key }) => ({ type: 'cycle-choice', by: key === 'left' ? -1 : 1 }),
    }),
    form.key({
      keys: '1 2 3 4 5 6 7 8 9',
      when: isOn('choice'),
      action: ({ key }) => ({ type: 'pick-number', number: Number(key) }),
    }),
    ...only(not(isTyping), [
      warning('paste', 'To paste a list, go to its row and press Enter first.'),
    ]),
    form.key({
      keys: 'esc',
      footer: 'fewer options',
      help: 'Close More options',
      when: (state) => form.screen(state).showsMore,
      action: 'close-more',
    }),
    ...only(isForm('odds'), [back()]),
    back('menu'),
  ],
);
