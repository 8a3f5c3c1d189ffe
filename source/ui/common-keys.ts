/** The last group of the help page. */
export const ANYWHERE = 'Anywhere';
import { isTyping, isTypingPath, typedText } from '../state/app/text-entry';
import type { Direction } from '../state/core/history';
import type { Action, TextEdit } from '../state/core/screens';
import { gameScreen, whyNoRedo, whyNoUndo } from '../state/core/session';
import { appKey, inGroup, only, type Binding, type Press, type Test } from './binding';

export const isReplay: Test = ({ session }) => session!.isReplay;

/** Whether this is a replay with moves still to show. At its end it behaves as the finished game. */
export const isRewound: Test = (state) =>
  isReplay(state) && state.session!.record.cursor < state.session!.record.moves.length;

export const back = (footer = 'back', keys = 'esc'): Binding =>
  appKey(keys, footer, 'Go back', 'go-back', { group: ANYWHERE });

export const BACK_TO_MENU: Binding = { ...back('menu'), help: 'Back to the menu' };

export const warning = (keys: string, text: string): Binding =>
  appKey(keys, '', '', { type: 'warn', text });

/** The action of `[` and `]`, which move a row up and down. */
export const reorder = ({ key }: Press): { type: 'reorder'; by: number } => ({
  type: 'reorder',
  by: key === '[' ? -1 : 1,
});

const travelling =
  (direction: Direction): Binding['action'] =>
  (_, state) => ({ screen: gameScreen(state).name, type: 'travel', direction });

export const UNDO = appKey('u', 'undo', 'Undo', travelling('undo'), {
  group: 'Undo',
  whyNot: ({ session }) => whyNoUndo(session!.record),
});
export const REDO = appKey('U', 'redo', 'Redo', travelling('redo'), {
  group: 'Undo',
  whyNot: ({ session }) => whyNoRedo(session!.record, session!.isReplay),
});

export function autoplay(whyNot?: Binding['whyNot']): Binding[] {
  const isOn: Test = ({ isAutoplaying }) => isAutoplaying;
  const changePace = ({ key }: Press): Action => ({
    type: 'change-pace',
    by: '+='.includes(key) ? 1 : -1,
  });
  const pace = appKey('+ = - _', '', 'Make autoplay faster or slower', changePace, { label: '+-' });
  const toggle = appKey('a', 'pause', 'Start or pause autoplay', 'toggle-autoplay');
  return inGroup('Autoplay', [
    ...only(isOn, [toggle, { ...pace, footer: 'pace' }]),
    { ...toggle, footer: 'auto', whyNot },
    pace,
  ]);
}

const isAtEndOfReplay: Test = (state) => isReplay(state) && !isRewound(state);

export const REPLAY = [
  ...only(isRewound, [
    appKey('space enter', 'next move', 'Show the next move', travelling('redo')),
    appKey('g', 'go to the end', 'Go to the end', travelling('skip-to-end')),
    ...autoplay(),
  ]),
  appKey('R', 'replay', 'Step through it again from the start', 'replay', isAtEndOfReplay),
];

/** The options of a key that goes under Showing on the help page. */
export const SHOWING = { group: 'Showing' };

export const SAVE_RESULTS = {
  ...appKey('S', 'print or save', 'Print or save a PDF, a spreadsheet or text', 'offer-to-save'),
  ...SHOWING,
};

export const AGAIN = appKey('y', 'again', 'Set up another like it', 'run-again');

export const HELP = appKey('?', 'help', 'Show this page', 'show-help', {
  group: ANYWHERE,
  when: ({ task }) => task?.type !== 'print-cards',
});

export const EVERYWHERE = inGroup(ANYWHERE, [
  appKey('q', 'quit', 'Quit', 'quit'),
  appKey('ctrl+c', 'quit', 'Quit, also from a text field', 'quit'),
]);

const EDITS = 'left right word-left word-right home end backspace delete';
const edit = ({ key }: Press): Action => ({ type: 'edit-text', edit: key as TextEdit });
const complete: Binding['action'] = (_, state) => ({
  type: 'start-task',
  task: { type: 'complete-path', path: typedText(state) },
});

export const FIELD_KEYS = only(isTyping, [
  appKey(EDITS, '', 'Move in a text field, as Home, End and Alt+arrow do', edit, { label: '←→' }),
  appKey('ctrl+u', '', 'Clear a text field', { type: 'edit-text', edit: 'clear' }),
  appKey('tab', 'complete', 'Complete the name of a file', complete, isTypingPath),
]);

export const CONTRAST = appKey('d', '', 'Turn high contrast on or off', 'toggle-contrast', SHOWING);

const explainWatch: Binding['action'] = (_, { command }) => ({
  type: 'show-message',
  title: 'A screen for the room',
  lines: [
    'Open a second terminal, drag it to the projector or share it in your call, and run:',
    `${command} watch`,
    'It follows this game, and shows nothing that is only for you. Enlarge its font until the back row can read it, and keep the laptop awake and plugged in.',
  ],
});

export const WATCH = appKey(
  'w',
  'second screen',
  'How to open a screen for the room',
  explainWatch,
  SHOWING,
);
