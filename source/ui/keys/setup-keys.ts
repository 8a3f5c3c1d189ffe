import { type AppState, screenNamed } from '../../state/app-state';
import { focusedField, FORMS } from '../../state/forms/reducer';
import { MENU } from '../../state/menu';
import { programmeRows } from '../../state/night/programme-editor';
import { isTyping } from '../../state/text-entry';
import {
  type Binding,
  CHOOSE,
  DIGITS,
  key,
  leftAndRight,
  not,
  only,
  type Test,
  upAndDown,
} from './binding';
import { back } from './common';

export const MENU_KEYS: readonly Binding[] = [
  upAndDown('choose', 'Choose an item'),
  key('enter', 'open', 'Open it', CHOOSE),
  key(
    `1-${MENU.length}`,
    'open by number',
    'Open an item by its number',
    (press) => ({ type: 'pick', index: Number(press.key) - 1 }),
    {
      keys: DIGITS.slice(1, MENU.length + 1),
    },
  ),
];

export const SAVES_KEYS: readonly Binding[] = [
  ...only(
    ({ saves }) => saves.length > 0,
    [
      upAndDown('choose', 'Choose a game'),
      key('enter', 'open', 'Resume it, or step through it again if it is finished', CHOOSE),
      key('x', 'delete', 'Delete it, after a question', { type: 'remove' }),
    ],
  ),
  back('menu'),
];

const fieldKind = (state: AppState): string => focusedField(state, screenNamed(state, 'form')).kind;
const submitsWith =
  (label: string): Test =>
  (state) =>
    fieldKind(state) !== 'button' && FORMS[screenNamed(state, 'form').form].submit?.label === label;

export const FORM_KEYS: readonly Binding[] = only(
  ({ task }) => task?.type !== 'print-cards',
  [
    key('enter', 'start', 'A game: start it, from any field', CHOOSE, {
      when: submitsWith('start'),
    }),
    key('enter', 'make the PDF', 'Cards: make the PDF, from any field', CHOOSE, {
      when: submitsWith('make the PDF'),
    }),
    key('enter', 'open', 'On a row that ends in dots: open it', CHOOSE, {
      when: (state) => fieldKind(state) === 'button',
    }),
    upAndDown('field', 'Go to another field (Tab does too)'),
    {
      ...leftAndRight('change', 'Change a choice (Space does too)', (by) => ({
        type: 'shift',
        by,
      })),
      keys: ['left', 'right', 'space'],
      when: (state) => fieldKind(state) === 'choice',
    },
    key(
      'paste',
      undefined,
      'Paste names into your list',
      { type: 'warn', text: 'To paste names, go to a text field or open your own list.' },
      { when: not(isTyping) },
    ),
    back('menu'),
  ],
);

const isOnName: Test = (state) => screenNamed(state, 'entrants').index < state.entrants.length;
const hasTypedName: Test = (state) =>
  screenNamed(state, 'entrants').index === state.entrants.length &&
  screenNamed(state, 'entrants').typed.trim() !== '';
const isOnButton: Test = (state) => screenNamed(state, 'entrants').index > state.entrants.length;

export const ENTRANTS_KEYS: readonly Binding[] = [
  upAndDown('choose', 'Choose a name, the field or a button'),
  key('enter', 'add', 'Add the name, or several with commas between', CHOOSE, {
    when: hasTypedName,
  }),
  key('enter', 'press', 'Press the button', CHOOSE, { when: isOnButton }),
  ...only(isOnName, [
    key('e', 'edit', 'Edit the name', { type: 'edit' }),
    key('x', 'remove', 'Remove the name', { type: 'remove' }),
    key('space', 'absent', 'Tick someone absent, or present again', { type: 'toggle-absent' }),
    key(
      '[]',
      'move',
      'Move the name up or down',
      (press) => ({ type: 'reorder', by: press.key === '[' ? -1 : 1 }),
      { keys: ['[', ']'] },
    ),
  ]),
  key('enter', 'done', 'With nothing typed: finish', CHOOSE),
  key('o', 'open a file', 'Outside the field: add the names from a file', { type: 'open-file' }),
  key('paste', undefined, 'Add a pasted list of names', ({ text }) => ({ type: 'paste', text })),
  back(),
];

const hasStages: Test = (state) => programmeRows(state, screenNamed(state, 'programme')).length > 0;

export const PROGRAMME_KEYS: readonly Binding[] = [
  ...only(hasStages, [
    upAndDown(undefined, 'Choose a stage'),
    key('enter', 'pattern', 'Pick its pattern', CHOOSE),
    key('e', 'prize', 'Edit its prize', { type: 'edit' }),
    key('s', 'add stage', 'Add a stage after it, on the same draw', { type: 'add-stage' }),
  ]),
  key('n', 'new game', 'Add a new game at the end', { type: 'add-game' }),
  back('done'),
  key('x', 'remove', 'Remove the stage', { type: 'remove' }, { when: hasStages }),
  key('o', 'open a file', 'Read the programme from a file', { type: 'open-file' }),
  key('P', 'write a file', 'Write the programme to a file', { type: 'write-file' }),
];

export const PATTERNS_KEYS: readonly Binding[] = [
  upAndDown('choose', 'Choose a pattern'),
  key('enter', 'use it', 'Use it', CHOOSE),
  key('o', 'open a file', 'Read a pattern of your own from a file', { type: 'open-file' }),
  back(),
];
