import type { ResultsTask } from '../../state/app/tasks';
import { isTyping, isTypingPath, typedText } from '../../state/app/text-entry';
import { isFinished } from '../../state/games/games';
import type { Direction } from '../../state/games/history';
import { whyNoRedo, whyNoUndo } from '../../state/games/session';
import type { TextEdit } from '../../state/screens';
import { appKey, type Binding, only, type Test } from './binding';

export const isReplay: Test = ({ session }) => session!.isReplay;

/** Whether this is a replay with moves still to show. At its end it behaves as the finished game. */
export const isRewound: Test = (state) =>
  isReplay(state) && state.session!.record.cursor < state.session!.record.moves.length;

const WAYS_BACK: Record<string, string> = {
  menu: 'Back to the menu',
  done: 'Finish here',
  no: 'No',
};

export const back = (footer = 'back', keys = 'esc'): Binding =>
  appKey({ keys, footer, help: WAYS_BACK[footer] ?? 'Go back', action: 'go-back' });

export const warning = (keys: string, text: string): Binding =>
  appKey({ keys, action: { type: 'warn', text } });

const travelling =
  (direction: Direction): Binding['action'] =>
  (_, { session }) => ({ screen: session!.record.kind, type: 'travel', direction });

export const UNDO = appKey({
  keys: 'u',
  footer: 'undo',
  help: 'Undo',
  whyNot: ({ session }) => whyNoUndo(session!.record, session!.isReplay),
  action: travelling('undo'),
});
export const REDO = appKey({
  keys: 'U',
  footer: 'redo',
  help: 'Redo',
  whyNot: ({ session }) => whyNoRedo(session!.record, session!.isReplay),
  action: travelling('redo'),
});

export function autoplay(whyNot?: Binding['whyNot']): Binding[] {
  const isOn: Test = ({ isAutoplaying }) => isAutoplaying;
  const pace = appKey({
    keys: '+ = - _',
    footer: 'pace',
    help: 'Make autoplay faster or slower',
    label: '+-',
    action: ({ key }) => ({ type: 'change-pace', by: '+='.includes(key) ? 1 : -1 }),
  });
  return [
    ...only(isOn, [
      appKey({
        keys: 'a',
        footer: 'pause',
        help: 'Start or pause autoplay',
        action: 'toggle-autoplay',
      }),
      pace,
    ]),
    appKey({
      keys: 'a',
      footer: 'auto',
      help: 'Start or pause autoplay',
      whyNot,
      action: 'toggle-autoplay',
    }),
    { ...pace, footer: undefined },
  ];
}

export const REPLAY = only(isRewound, [
  appKey({
    keys: 'space enter',
    footer: 'next move',
    help: 'Replay: show the next move',
    action: travelling('redo'),
  }),
  appKey({
    keys: 'g',
    footer: 'go to the end',
    help: 'Replay: go to the end',
    action: travelling('skip-to-end'),
  }),
  ...autoplay(),
]);

const writing =
  (type: ResultsTask): Binding['action'] =>
  (_, { session }) => ({ type: 'start-task', task: { type, record: session!.record } });

export const SAVE_RESULTS = appKey({
  keys: 'S',
  footer: 'save results',
  help: 'Save the results as a PDF, a spreadsheet or text',
  action: 'offer-to-save',
});

// These go straight to one row of Save results.
export const EXPORT = appKey({
  keys: 'X',
  help: 'At the end: save the results as a spreadsheet (CSV)',
  when: ({ session }) => isFinished(session!.record),
  action: writing('write-standings'),
});
export const PRINT = appKey({
  keys: 'P',
  help: 'Save the results as a PDF',
  action: writing('print-results'),
});
export const SHARE = appKey({
  keys: 'M',
  help: 'Save the results as text (Markdown)',
  action: writing('write-markdown'),
});

export const AGAIN = appKey({
  keys: 'y',
  footer: 'again',
  help: 'At the end: set up another like it',
  action: 'run-again',
});

export const HELP = appKey({
  keys: '?',
  footer: 'help',
  help: 'Show the keys for this screen',
  when: ({ task }) => task?.type !== 'print-cards',
  action: 'show-help',
});

export const EVERYWHERE: readonly Binding[] = [
  appKey({ keys: 'q', footer: 'quit', help: 'Quit', action: 'quit' }),
  appKey({ keys: 'ctrl+c', footer: 'quit', help: 'Quit, also from a text field', action: 'quit' }),
];

export const FIELD_KEYS = only(isTyping, [
  appKey({
    keys: 'left right word-left word-right home end backspace delete',
    help: 'Move in a text field, as Home, End and Alt+arrow do',
    label: '←→',
    action: ({ key }) => ({ type: 'edit-text', edit: key as TextEdit }),
  }),
  appKey({
    keys: 'ctrl+u',
    help: 'Clear a text field',
    action: { type: 'edit-text', edit: 'clear' },
  }),
  appKey({
    keys: 'tab',
    footer: 'complete',
    help: 'Complete the name of a file',
    when: isTypingPath,
    action: (_, state) => ({
      type: 'start-task',
      task: { type: 'complete-path', path: typedText(state) },
    }),
  }),
]);

export const CONTRAST = appKey({
  keys: 'd',
  help: 'Turn high contrast on or off',
  action: 'toggle-contrast',
});

export const WATCH = appKey({
  keys: 'w',
  footer: 'second screen',
  help: 'How to show the room a screen of its own',
  action: (_, { command }) => ({
    type: 'show-message',
    title: 'A screen for the room',
    lines: [
      `Open a second terminal, drag it to the projector or share it in your call, and run: ${command} watch`,
      'It follows this game, and shows nothing that is only for you. Enlarge its font until the back row can read it, and keep the laptop awake and plugged in.',
    ],
  }),
});
