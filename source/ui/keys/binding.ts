import type { Action } from '../../state/actions';
import type { AppState } from '../../state/app-state';
import type { Area } from '../display';

/** `key` is a character, or a name such as `enter`, `up` or `paste`. `at` is in milliseconds. */
export type Keystroke = { key: string; text: string; at: number };
export type Press = Keystroke & { body: Area };

export type Test = (state: AppState) => boolean;

export type Binding = {
  keys: readonly string[];
  label: string;
  /** Its name in the footer. Without one, it is only on the help page. */
  word?: string;
  help: string;
  action: (press: Press, state: AppState) => Action;
  /** Whether the key belongs here at all. */
  when?: Test;
  /** Why it is off for now. */
  whyNot?: (state: AppState) => string | undefined;
};

export const CHOOSE: Action = { type: 'choose' };
export const DIGITS = [...'0123456789'];

export function key(
  name: string,
  word: string | undefined,
  help: string,
  action: Action | Binding['action'],
  more: Partial<Binding> = {},
): Binding {
  return {
    keys: [name],
    label: name,
    word,
    help,
    action: typeof action === 'function' ? action : () => action,
    ...more,
  };
}

export function only(when: Test, bindings: readonly Binding[]): Binding[] {
  return bindings.map((binding) => ({
    ...binding,
    when: (state) => when(state) && (binding.when?.(state) ?? true),
  }));
}

export function not(test: Test): Test {
  return (state) => !test(state);
}

type Step = (by: number, press: Press, state: AppState) => Action;

const FAR = 1e6;
const VERTICAL: Record<string, number> = {
  up: -1,
  k: -1,
  down: 1,
  j: 1,
  'shift+tab': -1,
  tab: 1,
  pageup: -10,
  pagedown: 10,
  home: -FAR,
  end: FAR,
};

export function upAndDown(
  word: string | undefined,
  help: string,
  step: Step = (by) => ({ type: 'move', by }),
): Binding {
  return key('↑↓', word, help, (press, state) => step(VERTICAL[press.key]!, press, state), {
    keys: Object.keys(VERTICAL),
  });
}

export function leftAndRight(word: string | undefined, help: string, step: Step): Binding {
  return key(
    '←→',
    word,
    help,
    (press, state) => step(press.key === 'left' ? -1 : 1, press, state),
    { keys: ['left', 'right'] },
  );
}

/** A prompt that takes only these keys, so that all the others go on working. */
export function typing(
  label: string,
  word: string,
  help: string,
  keys: readonly string[],
): Binding[] {
  const type = ({ text }: Press): Action => ({ type: 'type', text: text.trim().split('\n')[0]! });
  return [
    key(label, word, help, type, { keys: [...keys, 'paste'] }),
    key(
      'backspace',
      undefined,
      'Rub out the last character',
      { type: 'erase' },
      { keys: ['backspace', 'delete'] },
    ),
  ];
}
