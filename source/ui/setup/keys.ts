import { MENU, menuItems } from '../../state/app/menu';
import { isTournament } from '../../state/app/saved-games';
import { isTyping } from '../../state/app/text-entry';
import type { AppState } from '../../state/core/app-state';
import type { Action, ActionOf } from '../../state/core/screens';
import { focusedField, type Field } from '../../state/setup/fields';
import type { FormName } from '../../state/setup/form-settings';
import { plannedTournament } from '../../state/setup/seeding';
import {
  appKey,
  DIGITS,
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
import { back, BACK_TO_MENU, reorder, warning } from '../common-keys';

const menu = keysFor('menu');

const NUMBERS = MENU.map(({ digit }) => digit).join(' ');

const openByNumber = ({ key }: Press, state: AppState): ActionOf<'menu'> => ({
  type: 'open-item',
  index: menuItems(state).findIndex(({ digit }) => digit === Number(key)),
});

export const MENU_KEYS: readonly Binding[] = [
  listKeys('choose', 'Choose an item', (state) => menuItems(state).length),
  selectKey('open', 'Open it'),
  menu.key(NUMBERS, 'open by number', 'Open an item by its number', openByNumber, {
    label: `1-${MENU.length}`,
  }),
];

const saves = keysFor('saves');
const saveCount = (state: AppState): number => saves.screen(state).saves.length;

const hasSaves: Test = (state) => saveCount(state) > 0;
const hasSeason: Test = (state) =>
  isTournament(saves.screen(state).saves[saves.screen(state).index]!);

export const SAVES_KEYS: readonly Binding[] = [
  ...only(hasSaves, [
    listKeys('choose', 'Choose a game', saveCount),
    selectKey('open', 'Resume it, or see its results if it is finished'),
    saves.key('y', 'again', 'Set up a new game like it', 'run-again'),
    saves.key(
      'h',
      'season',
      'Show the season of the events with its title',
      'open-series',
      hasSeason,
    ),
    saves.key('x', 'delete', 'Delete it, after a question', 'ask-to-delete'),
  ]),
  BACK_TO_MENU,
];

const form = keysFor('form');
const isOn =
  (kind: Field['kind']): Test =>
  (state) =>
    focusedField(state, form.screen(state)).kind === kind;
const isOnNumber: Test = (state) => isOn('text')(state) && !isTyping(state);

const NOT_A_NUMBER = {
  type: 'warn',
  text: 'This row takes a whole number, in digits alone.',
} as const;

const isForm =
  (name: FormName): Test =>
  (state) =>
    form.screen(state).form === name;
const isIdle: Test = ({ task }) => task?.type !== 'print-cards';
const canOpen: Test = (state) => focusedField(state, form.screen(state)).open !== undefined;
const canCycle: Test = (state) => isOn('choice')(state) || isOnNumber(state);
const showsMore: Test = (state) => form.screen(state).showsMore;

const cycle = ({ key }: Press): ActionOf<'form'> => ({
  type: 'cycle-choice',
  by: key === 'left' ? -1 : 1,
});
const typeNumber = ({ text }: Press): Action =>
  /^\s*\d+\s*$/.test(text) ? { type: 'type-text', text: text.trim() } : NOT_A_NUMBER;

export const FORM_KEYS: readonly Binding[] = only(isIdle, [
  form.key('enter', 'open', 'Open it', 'press-button', canOpen),
  ...only(isOn('start'), [
    form.key('enter', 'make the cards', 'Make the cards', 'submit', isForm('cards')),
    form.key('enter', 'start', 'Start', 'submit'),
  ]),
  form.key('enter', 'next', 'Go on to the next row', 'accept'),
  form.upAndDown('field', 'Go to another row (Tab does too)', (by) => ({ type: 'move-focus', by })),
  form.key('left right space', 'change', 'Change a choice or a number', cycle, {
    label: '←→',
    when: canCycle,
  }),
  ...only(isOnNumber, [
    appKey(`${DIGITS} paste`, 'type', 'Type a number', typeNumber, { label: '0-9' }),
    appKey('backspace delete', '', '', { type: 'edit-text', edit: 'backspace' }),
    appKey('ctrl+u', '', '', { type: 'edit-text', edit: 'clear' }),
    appKey('- . ,', '', '', NOT_A_NUMBER),
  ]),
  form.key('1 2 3 4 5 6 7 8 9', '', '', ({ key }) => ({
    type: 'pick-number',
    number: Number(key),
  })),
  ...only(not(isTyping), [
    warning('paste', 'To paste a list, go to its row and press Enter first.'),
  ]),
  form.key('esc', 'fewer options', 'Close More options', 'close-more', showsMore),
  { ...back(), when: isForm('odds') },
  BACK_TO_MENU,
]);

const seeding = keysFor('seeding');

export const SEEDING_KEYS: readonly Binding[] = [
  pointerKeys(
    'choose',
    'Choose a player',
    (state) => plannedTournament(state).setup.entrants.length,
  ),
  seeding.key('[ ]', 'move', 'Move that player up or down the seeds', reorder, { label: '[]' }),
  seeding.key('s', 'shuffle', 'Draw again at random', 'shuffle'),
  back('done', 'enter esc'),
];
