import type { AppState } from '../../state/app-state';
import { MENU, menuItems } from '../../state/app/menu';
import { isTyping } from '../../state/app/text-entry';
import { ENTRANT_BUTTONS, ROSTER_QUESTION } from '../../state/setup/entrants';
import { type Field, focusedField } from '../../state/setup/fields';
import type { FormName } from '../../state/setup/tables';
import { insideBorder } from '../display';
import {
  appKey,
  type Binding,
  Keys,
  listKeys,
  not,
  only,
  pointerKeys,
  promptKey,
  scrollKeys,
  selectKey,
  type Test,
} from './binding';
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
      when: isOn('button'),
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
    form.key({
      keys: '/',
      footer: 'find a pattern',
      help: 'On the pattern: find one by name, or draw your own',
      when: (state) => focusedField(state, form.screen(state)).label === 'Pattern',
      action: 'find-pattern',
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
  pointerKeys({
    footer: 'choose',
    help: 'Choose a name, the field or a button',
    count: (state) => state.entrants.length + 1 + ENTRANT_BUTTONS.length,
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
          const { name } = state.entrants[entrants.screen(state).index]!;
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
    help: 'Outside the field: add the names from a file',
    prompt: ROSTER_QUESTION,
  }),
  appKey({
    keys: 'paste',
    help: 'Add a pasted list of names',
    action: ({ text }, state) =>
      placeIn(state) === 0 && !/[\n\t]|<.*@/.test(text)
        ? 'widget'
        : { screen: 'entrants', type: 'read-pasted', text },
  }),
  back(),
];

const roster = new Keys('roster');

export const ROSTER_KEYS: readonly Binding[] = [
  roster.key({ keys: 'enter', footer: 'add them', help: 'Add these names', action: 'add-names' }),
  scrollKeys({
    footer: 'scroll',
    help: 'Scroll the names',
    hiddenRows: (body, state) => roster.screen(state).names.length - insideBorder(body).height,
  }),
  back('cancel'),
];
