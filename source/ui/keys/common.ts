import type { ResultsTask } from '../../state/app/tasks';
import { isTyping, isTypingPath, typedText } from '../../state/app/text-entry';
import type { Direction } from '../../state/games/actions';
import { isFinished } from '../../state/games/games';
import { whyNoRedo, whyNoUndo } from '../../state/games/session';
import type { TextEdit } from '../../state/screens';
import { appKey, type Binding, only, type Test } from './binding';

export const isReplay: Test = ({ session }) => session!.isReplay;

/** A replay that has moves still to show. At its end it is the finished game. */
export const isRewound: Test = (state) =>
  isReplay(state) && state.session!.record.cursor < state.session!.record.moves.length;

const WAYS_BACK: Record<string, string> = {
  menu: 'Back to the menu',
  done: 'Finish here',
  no: 'No',
};

export const back = (word = 'back', keys = 'esc'): Binding =>
  appKey(keys, word, WAYS_BACK[word] ?? 'Go back', { type: 'go-back' });

export const warning = (keys: string, text: string): Binding =>
  appKey(keys, '', '', { type: 'warn', text });

const travelling =
  (direction: Direction): Binding['action'] =>
  (_, { session }) => ({ screen: session!.record.kind, type: 'travel', direction });

export const UNDO = appKey('u', 'undo', 'Undo', travelling('undo'), {
  whyNot: ({ session }) => whyNoUndo(session!.record, session!.isReplay),
});
export const REDO = appKey('U', 'redo', 'Redo', travelling('redo'), {
  whyNot: ({ session }) => whyNoRedo(session!.record, session!.isReplay),
});

export function autoplay(whyNot?: Binding['whyNot']): Binding[] {
  const isOn: Test = ({ isAutoplaying }) => isAutoplaying;
  const pace = appKey(
    '+ = - _',
    'pace',
    'Make autoplay faster or slower',
    ({ key }) => ({ type: 'change-pace', by: '+='.includes(key) ? 1 : -1 }),
    { label: '+-' },
  );
  return [
    ...only(isOn, [
      appKey('a', 'pause', 'Start or pause autoplay', { type: 'toggle-autoplay' }),
      pace,
    ]),
    appKey('a', 'auto', 'Start or pause autoplay', { type: 'toggle-autoplay' }, { whyNot }),
    { ...pace, word: '' },
  ];
}

export const REPLAY = only(isRewound, [
  appKey('space enter', 'next move', 'Replay: show the next move', travelling('redo')),
  appKey('g', 'go to the end', 'Replay: go to the end', travelling('skip-to-end')),
  ...autoplay(),
]);

const writing =
  (type: ResultsTask): Binding['action'] =>
  (_, { session }) => ({ type: 'start-task', task: { type, record: session!.record } });

export const EXPORT = appKey(
  'X',
  'CSV',
  'At the end: write the results as CSV',
  writing('write-standings'),
  { when: ({ session }) => isFinished(session!.record) },
);
export const PRINT = appKey(
  'P',
  'PDF',
  'Write the results as a PDF to print',
  writing('print-results'),
);
export const SHARE = appKey(
  'M',
  'Markdown',
  'Write the results as Markdown, to paste into a chat',
  writing('write-markdown'),
);

export const HELP = appKey(
  '?',
  'help',
  'Show the keys for this screen',
  { type: 'show-help' },
  { when: ({ task }) => task?.type !== 'print-cards' },
);

export const EVERYWHERE: readonly Binding[] = [
  appKey('q', 'quit', 'Quit', { type: 'quit' }),
  appKey('ctrl+c', 'quit', 'Quit, also from a text field', { type: 'quit' }),
];

export const FIELD_KEYS = only(isTyping, [
  appKey(
    'left right word-left word-right home end backspace delete',
    '',
    'Move in a text field, as Home, End and Alt+arrow do',
    ({ key }) => ({ type: 'edit-text', edit: key as TextEdit }),
    { label: '←→' },
  ),
  appKey('ctrl+u', '', 'Clear a text field', { type: 'edit-text', edit: 'clear' }),
  appKey(
    'tab',
    'complete',
    'Complete the name of a file',
    (_, state) => ({ type: 'start-task', task: { type: 'complete-path', path: typedText(state) } }),
    { when: isTypingPath },
  ),
]);

export const CONTRAST = appKey('d', '', 'Turn high contrast on or off', {
  type: 'toggle-contrast',
});

export const WATCH = appKey('w', 'second screen', 'How to show the room a screen of its own', {
  type: 'show-message',
  title: 'A screen for the room',
  lines: [
    'Open a second terminal, drag it to the projector or share it in your call, and run: parlour-tui watch',
    'It follows this game, and shows nothing that is only for you. Enlarge its font until the back row can read it, and keep the laptop awake and plugged in.',
  ],
});
