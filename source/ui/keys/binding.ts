import { type AppState, screenNamed, topScreen } from '../../state/app-state';
import type {
  Action,
  ActionOf,
  AppAction,
  Question,
  ScreenAction,
  ScreenName,
  ScreenOf,
} from '../../state/screens';
import { moved, withinList } from '../../text/numbers';
import type { Area } from '../display';

/** `key` is a character, or a name such as `enter`, `up` or `paste`. `at` is in milliseconds. */
export type Keystroke = { key: string; text: string; at: number };
export type Press = Keystroke & { body: Area };
export type Test = (state: AppState) => boolean;

/** What some keys do, and how the footer, the help page and the manual show it. */
export type Binding = {
  keys: readonly string[];
  /** How the keys are written. */
  label: string;
  /** A word or two for the footer. Without one, it is only on the help page. */
  footer?: string;
  /** A sentence for the help page. Without one, it is not listed. */
  help?: string;
  /** Whether the keys belong on the screen as it is now. */
  when?: Test;
  /** Why they are off for the moment, which is said when one is pressed. */
  whyNot?: (state: AppState) => string | undefined;
  /** `widget` leaves the key to the focused list or text field. */
  action: (press: Press, state: AppState) => Action | 'widget' | undefined;
};

type Description = Pick<Binding, 'footer' | 'help' | 'when' | 'whyNot'>;
/** `keys` has spaces between its names, and the first is the label unless one is given. */
type KeyRow = Description & { keys: string; label?: string };
/** An action with nothing but a type can be given as that type. */
type TypeAlone<A> = A extends { type: infer Type }
  ? { type: Type } extends A
    ? Type
    : never
  : never;
type Sends<A, Made = A> = TypeAlone<A> | A | ((press: Press, state: AppState) => Made);
type Step<A> = Description & { step: (by: number, body: Area, state: AppState) => A };

export const DIGITS = '0 1 2 3 4 5 6 7 8 9';
const FAR = 1e6;
const STEPS: Record<string, number> = {
  up: -1,
  k: -1,
  down: 1,
  j: 1,
  K: -1,
  J: 1,
  'shift+tab': -1,
  tab: 1,
  pageup: -10,
  pagedown: 10,
  home: -FAR,
  end: FAR,
};
const SELECT_INPUT_KEYS = ['up', 'down', 'j', 'k'];

/** A key whose action means the same on every screen. */
export function appKey({
  keys,
  action,
  ...row
}: KeyRow & { action: Sends<AppAction, ReturnType<Binding['action']>> }): Binding {
  const names = keys.split(' ');
  const fixed = typeof action === 'string' ? ({ type: action } as AppAction) : action;
  return {
    keys: names,
    label: names[0]!,
    ...row,
    action: typeof fixed === 'function' ? fixed : () => fixed,
  };
}

/** Makes the bindings of one screen, which can send only that screen's actions. */
export class Keys<Name extends ScreenName> {
  readonly #name: Name;

  constructor(name: Name) {
    this.#name = name;
  }

  readonly screen = (state: AppState): ScreenOf<Name> => screenNamed(state, this.#name);

  readonly key = ({ action, ...row }: KeyRow & { action: Sends<ActionOf<Name>> }): Binding =>
    appKey({
      ...row,
      action: (press, state) =>
        this.#addressed(typeof action === 'function' ? action(press, state) : action),
    });

  upAndDown({ step, ...row }: Step<ActionOf<Name>>): Binding {
    return upAndDown({ ...row, step: (...where) => this.#addressed(step(...where)) });
  }

  leftAndRight({ step, ...row }: Step<ActionOf<Name>>): Binding {
    return leftAndRight({ ...row, step: (...where) => this.#addressed(step(...where)) });
  }

  #addressed(action: object | string): Action {
    return {
      screen: this.#name,
      ...(typeof action === 'string' ? { type: action } : action),
    } as ScreenAction;
  }
}

/** A key that opens a prompt. */
export function promptKey({
  prompt,
  ...row
}: KeyRow & { prompt: Question | ((state: AppState) => Question) }): Binding {
  return appKey({
    ...row,
    action: (_, state) => ({
      type: 'ask',
      question: typeof prompt === 'function' ? prompt(state) : prompt,
    }),
  });
}

/** Enter, which the focused list answers through `onSelect`. */
export function selectKey(row: Description): Binding {
  return appKey({ keys: 'enter', ...row, action: () => 'widget' });
}

export function upAndDown({ step, ...row }: Step<Action>): Binding {
  return appKey({
    keys: Object.keys(STEPS).join(' '),
    label: '↑↓',
    ...row,
    action: ({ key, body }, state) => step(STEPS[key]!, body, state),
  });
}

export function leftAndRight({ step, ...row }: Step<Action>): Binding {
  return appKey({
    keys: 'left right',
    label: '←→',
    ...row,
    action: ({ key, body }, state) => step(key === 'left' ? -1 : 1, body, state),
  });
}

type Pointer = Description & {
  count: (state: AppState) => number;
  highlight?: (index: number) => Action;
};

/** Moves the pointer of the top screen through `count` rows. */
export function pointerKeys({
  count,
  highlight = (index) => ({ type: 'highlight', index }),
  ...row
}: Pointer): Binding {
  return upAndDown({
    ...row,
    step: (by, _, state) => highlight(moved(positionIn(state).index, by, count(state))),
  });
}

/** The same for a `<List>`, which answers the arrows itself and is told only of longer jumps. */
export function listKeys(row: Pointer): Binding {
  const jump = pointerKeys(row);
  return {
    ...jump,
    action: (press, state) =>
      SELECT_INPUT_KEYS.includes(press.key) ? 'widget' : jump.action(press, state),
  };
}

export function scrollKeys({
  hiddenRows,
  ...row
}: Description & { hiddenRows: (body: Area, state: AppState) => number }): Binding {
  return upAndDown({
    ...row,
    step: (by, body, state) => ({
      type: 'scroll-to',
      row: withinList(positionIn(state).scroll + by, hiddenRows(body, state) + 1),
    }),
  });
}

type Typing = Description & {
  keys?: string;
  /** What is dropped from a paste: anything but digits, unless this says otherwise. */
  dropped?: RegExp;
  longest: number;
  onTyped?: (typed: string) => Action;
};

/** Typing a number straight on a screen, while all its other keys go on working. */
export function digitKeys({
  keys = DIGITS,
  dropped = /\D/g,
  longest,
  onTyped = (typed) => ({ type: 'set-typed', typed }),
  ...row
}: Typing): Binding[] {
  const firstLineOf = (text: string): string => (text === ' ' ? text : text.trim().split('\n')[0]!);
  return [
    appKey({
      keys: `${keys} paste`,
      label: '0-9',
      ...row,
      action: ({ text }, state) =>
        onTyped(
          (positionIn(state).typed + firstLineOf(text).replace(dropped, '').toUpperCase()).slice(
            0,
            longest,
          ),
        ),
    }),
    appKey({
      keys: 'backspace delete',
      help: 'Rub out the last character',
      action: (_, state) => onTyped(positionIn(state).typed.slice(0, -1)),
    }),
  ];
}

function positionIn(state: AppState): { index: number; scroll: number; typed: string } {
  return { index: 0, scroll: 0, typed: '', ...topScreen(state) };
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

/** Where a click fell, counted from 0 at the corner of the window. */
export function clickIn(text: string): { x: number; y: number } | undefined {
  const [, x, y] = /^\[<0;(\d+);(\d+)M$/.exec(text) ?? [];
  return x === undefined ? undefined : { x: Number(x) - 1, y: Number(y) - 1 };
}
