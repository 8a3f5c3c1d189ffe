import { type AppState, screenNamed, topScreen } from '../state/core/app-state';
import type {
  Action,
  ActionOf,
  AppAction,
  Question,
  ScreenAction,
  ScreenName,
  ScreenOf,
} from '../state/core/screens';
import { printable } from '../text/clean';
import { moved, withinList } from '../text/numbers';
import { graphemes } from '../text/width';
import type { Area } from './display';

/**
 * A key that was pressed. `key` is a character, or a name such as `enter`, `up` or `paste`. `at` is
 * in milliseconds.
 */
export type Keystroke = { key: string; text: string; at: number };
export type Press = Keystroke & { body: Area; isAfterTab?: boolean };
export type Test = (state: AppState) => boolean;

/** What some keys do, and how the footer, the help page and the manual show it. */
export type Binding = {
  keys: readonly string[];
  /** How the keys are written. */
  label: string;
  /** A word or two for the footer. If it is empty, the keys are only on the help page. */
  footer: string;
  /** A sentence for the help page. If it is empty, they are not listed there. */
  help: string;
  /** The heading that it goes under on the help page, unless it is among the screen's main keys. */
  group?: string;
  /** Whether the keys belong on the screen as it is now. */
  when?: Test;
  /** Why they are off for the moment, which is said when one is pressed. */
  whyNot?: (state: AppState) => string | undefined;
  /** What the key does. `widget` leaves it to the focused list or text field. */
  action: (press: Press, state: AppState) => Action | 'widget' | undefined;
};

/** What a row can add. A test alone is its `when`. */
type More = Test | Partial<Pick<Binding, 'label' | 'group' | 'when' | 'whyNot'>>;
/** A row of a table of keys. `keys` has spaces between its names, and the first is the label. */
type Row<Does> = [keys: string, ...Unkeyed<Does>];
type Unkeyed<Does> = [footer: string, help: string, does: Does, more?: More];
/** An action with nothing but a type can be given as that type. */
type TypeAlone<A> = A extends { type: infer Type }
  ? { type: Type } extends A
    ? Type
    : never
  : never;
type Sends<A, Made = A> = TypeAlone<A> | A | ((press: Press, state: AppState) => Made);
type Step<A> = (by: number, body: Area, state: AppState) => A;

export const DIGITS = '0 1 2 3 4 5 6 7 8 9';

/** The name of any character, or a paste, that no other key on the screen has. */
export const ANY_TEXT = 'text';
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
export function appKey(...row: Row<Sends<AppAction, ReturnType<Binding['action']>>>): Binding {
  const [written, footer, help, does, more] = row;
  const keys = written.split(' ');
  const fixed = typeof does === 'string' ? ({ type: does } as AppAction) : does;
  const action = typeof fixed === 'function' ? fixed : () => fixed;
  const rest = typeof more === 'function' ? { when: more } : more;
  return { keys, label: keys[0]!, footer, help, action, ...rest };
}

/** Gives the makers of one screen's bindings, which can send only that screen's actions. */
export function keysFor<Name extends ScreenName>(name: Name): ScreenKeys<Name> {
  const send = (action: object | string): Action =>
    ({ screen: name, ...(typeof action === 'string' ? { type: action } : action) }) as ScreenAction;
  return {
    screen: (state) => screenNamed(state, name),
    key(keys, footer, help, does, more) {
      const action: Binding['action'] = (...at) =>
        send(typeof does === 'function' ? does(...at) : does);
      return appKey(keys, footer, help, action, more);
    },
    upAndDown: (footer, help, step, more) =>
      upAndDown(footer, help, (...at) => send(step(...at)), more),
    leftAndRight: (footer, help, step, more) =>
      leftAndRight(footer, help, (...at) => send(step(...at)), more),
  };
}

type ScreenKeys<Name extends ScreenName> = {
  screen: (state: AppState) => ScreenOf<Name>;
  key: (...row: Row<Sends<ActionOf<Name>>>) => Binding;
} & Record<'upAndDown' | 'leftAndRight', (...row: Unkeyed<Step<ActionOf<Name>>>) => Binding>;

/** The action of a key that opens a prompt. */
export function asking(question: Question | ((state: AppState) => Question)): Binding['action'] {
  return (_, state) => ({
    type: 'ask',
    question: typeof question === 'function' ? question(state) : question,
  });
}

/** Enter, which the focused list answers through `onSelect`. */
export const selectKey = (footer: string, help: string): Binding =>
  appKey('enter', footer, help, () => 'widget');

export function upAndDown(...[footer, help, step, more]: Unkeyed<Step<Action>>): Binding {
  const action: Binding['action'] = ({ key, body }, state) => step(STEPS[key]!, body, state);
  return { ...appKey(Object.keys(STEPS).join(' '), footer, help, action, more), label: '↑↓' };
}

export function leftAndRight(...[footer, help, step, more]: Unkeyed<Step<Action>>): Binding {
  const action: Binding['action'] = ({ key, body }, state) =>
    step(key === 'left' ? -1 : 1, body, state);
  return { ...appKey('left right', footer, help, action, more), label: '←→' };
}

type Count = (state: AppState) => number;
type Pointer = [footer: string, help: string, count: Count, highlight?: (index: number) => Action];

/** Moves the pointer of the top screen through `count` rows. */
export function pointerKeys(...[footer, help, count, highlight]: Pointer): Binding {
  return upAndDown(footer, help, (by, _, state) => {
    const index = moved(positionIn(state).index, by, count(state));
    return highlight?.(index) ?? { type: 'highlight', index };
  });
}

/** Moves the pointer of a `<List>`, which answers the arrows itself and is told only of longer jumps. */
export function listKeys(...row: Pointer): Binding {
  const jump = pointerKeys(...row);
  return {
    ...jump,
    action: (press, state) =>
      SELECT_INPUT_KEYS.includes(press.key) ? 'widget' : jump.action(press, state),
  };
}

export function scrollKeys(...row: Unkeyed<(body: Area, state: AppState) => number>): Binding {
  const [footer, help, hiddenRows, more] = row;
  const step: Step<Action> = (by, body, state) => ({
    type: 'scroll-to',
    row: withinList(positionIn(state).scroll + by, hiddenRows(body, state) + 1),
  });
  return upAndDown(footer, help, step, more);
}

type Typing = {
  keys?: string;
  /** What is dropped from a paste: anything but digits, unless this says otherwise. */
  dropped?: RegExp;
  longest: number;
  onTyped?: (typed: string) => Action;
};

/**
 * Typing a word or a name straight on a screen. It takes every letter, so the later bindings' letters
 * then need Tab before them.
 */
export function textKeys(...row: Unkeyed<(text: string, state: AppState) => Action>): Binding {
  const [footer, help, onText, more] = row;
  const action: Binding['action'] = ({ key, text }, state) =>
    key === 'tab' ? undefined : onText(printable(text.split('\n')[0]!), state);
  return { ...appKey(`${ANY_TEXT} tab`, footer, help, action, more), label: 'a-z' };
}

/** Typing part of a name, to narrow the list on the top screen. */
export const NARROWING_KEYS = [
  textKeys('find', 'Type a name to narrow the list', (text, state) => ({
    type: 'narrow',
    typed: positionIn(state).typed + text,
  })),
  appKey('backspace delete', '', '', (_, state) => ({
    type: 'narrow',
    typed: graphemes(positionIn(state).typed).slice(0, -1).join(''),
  })),
];

/** Typing a number straight on a screen, while all its other keys go on working. */
export function digitKeys(footer: string, help: string, typing: Typing): Binding[] {
  const { keys = DIGITS, dropped = /\D/g, longest } = typing;
  const { onTyped = (typed): Action => ({ type: 'set-typed', typed }) } = typing;
  const add: Binding['action'] = ({ text }, state) => {
    const line = text === ' ' ? text : text.trim().split('\n')[0]!;
    return onTyped(
      (positionIn(state).typed + line.replace(dropped, '').toUpperCase()).slice(0, longest),
    );
  };
  return [
    appKey(`${keys} paste`, footer, help, add, { label: '0-9' }),
    appKey('backspace delete', '', '', (_, state) => onTyped(positionIn(state).typed.slice(0, -1))),
  ];
}

function positionIn(state: AppState): { index: number; scroll: number; typed: string } {
  return { index: 0, scroll: 0, typed: '', ...topScreen(state) };
}

/** Rows that are there only when a test passes. */
export function only(when: Test, bindings: readonly Binding[]): Binding[] {
  return bindings.map((binding) => ({
    ...binding,
    when: (state) => when(state) && (binding.when?.(state) ?? true),
  }));
}

export function inGroup(group: string, bindings: readonly Binding[]): Binding[] {
  return bindings.map((binding) => ({ ...binding, group }));
}

export function not(test: Test): Test {
  return (state) => !test(state);
}

/** The place of a click, counted from 0 at the corner of the window. */
export function clickIn(text: string): { x: number; y: number } | undefined {
  const [, x, y] = /^\[<0;(\d+);(\d+)M$/.exec(text) ?? [];
  return x === undefined ? undefined : { x: Number(x) - 1, y: Number(y) - 1 };
}
