import type { TextEdit } from '../../state/actions';
import { isFinished } from '../../state/record';
import { whyNoRedo, whyNoUndo } from '../../state/session';
import { isTyping, isTypingPath, typedText } from '../../state/text-entry';
import { type Binding, key, only, type Test } from './binding';

export const isReplay: Test = ({ session }) => session!.isReplay;

/** A replay that has moves still to show. At its end it is the finished game. */
export const isRewound: Test = (state) =>
  isReplay(state) && state.session!.record.cursor < state.session!.record.moves.length;

export const back = (word = 'back'): Binding =>
  key('esc', word, word === 'menu' ? 'Back to the menu' : 'Go back', { type: 'back' });

export const UNDO = key(
  'u',
  'undo',
  'Undo',
  { type: 'undo' },
  { whyNot: ({ session }) => whyNoUndo(session!.record, session!.isReplay) },
);
export const REDO = key(
  'U',
  'redo',
  'Redo',
  { type: 'redo' },
  { whyNot: ({ session }) => whyNoRedo(session!.record, session!.isReplay) },
);

const PACE_KEYS = ['+', '=', '-', '_'];
const changePace: Binding['action'] = (press) => ({
  type: 'change-pace',
  by: '+='.includes(press.key) ? 1 : -1,
});

export function autoplay(whyNot?: Binding['whyNot']): Binding[] {
  const toggle = { type: 'toggle-autoplay' } as const;
  return [
    key('a', 'auto', 'Start autoplay', toggle, { when: (state) => !state.isAutoplaying, whyNot }),
    key('a', 'pause', 'Pause autoplay', toggle, { when: (state) => state.isAutoplaying }),
    key('+-', 'pace', 'Make autoplay faster or slower', changePace, {
      keys: PACE_KEYS,
      when: (state) => state.isAutoplaying,
    }),
    key('+-', undefined, 'Make autoplay faster or slower', changePace, {
      keys: PACE_KEYS,
      when: (state) => !state.isAutoplaying,
    }),
  ];
}

export const REPLAY: readonly Binding[] = [
  key(
    'space',
    'next move',
    'Replay: show the next move (Enter does too)',
    { type: 'redo' },
    { keys: ['space', 'enter'] },
  ),
  key('g', 'go to the end', 'Replay: go to the end', { type: 'skip-to-end' }),
  ...autoplay(),
];

export const EXPORT = key(
  'X',
  'CSV',
  'At the end: write the results to a CSV file',
  (_, { session }) => ({ type: 'run', task: { type: 'write-standings', record: session!.record } }),
  { when: ({ session }) => isFinished(session!.record) },
);

export const HELP = key('?', 'help', 'Show the keys for this screen', { type: 'help' });

export const EVERYWHERE: readonly Binding[] = [
  key('q', 'quit', 'Quit', { type: 'quit' }),
  key('ctrl+c', 'quit', 'Quit, also from a text field', { type: 'quit' }),
];

const TEXT_EDITS = [
  'left',
  'right',
  'word-left',
  'word-right',
  'home',
  'end',
  'backspace',
  'delete',
] as const;

export const FIELD_KEYS = only(isTyping, [
  key(
    '←→',
    undefined,
    'Move in the text (Home, End and Alt+arrow too)',
    (press) => ({ type: 'edit-text', edit: press.key as TextEdit }),
    { keys: TEXT_EDITS },
  ),
  key('ctrl+u', undefined, 'Clear a text field', { type: 'edit-text', edit: 'clear' }),
  key(
    'tab',
    'complete',
    'Complete the name of a file',
    (_, state) => ({ type: 'run', task: { type: 'complete-path', typed: typedText(state) } }),
    { when: isTypingPath },
  ),
]);
