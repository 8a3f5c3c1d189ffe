import { type AppState, screenNamed } from '../../state/app-state';
import type { Highlight, ScrollTo, TypeNumber } from '../../state/games/actions';
import type {
  Action,
  ActionOf,
  AppAction,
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
type Make<A> = (press: Press, state: AppState) => A;

export type Binding = {
  keys: readonly string[];
  label: string;
  /** Its name in the footer. With an empty one, it is only on the help page. */
  word: string;
  help: string;
  /** `widget` leaves the key to the focused list. */
  action: Make<Action | 'widget' | undefined>;
  /** Whether the key belongs here at all. */
  when?: Test;
  /** Why it is off for now. */
  whyNot?: (state: AppState) => string | undefined;
};

type More = Partial<Pick<Binding, 'label' | 'when' | 'whyNot'>>;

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
const LIST_KEYS = ['up', 'down', 'j', 'k'];

/** `keys` has spaces between its names, and the first is the label. */
export function appKey(
  keys: string,
  word: string,
  help: string,
  action: AppAction | Binding['action'],
  more?: More,
): Binding {
  const names = keys.split(' ');
  return {
    keys: names,
    label: names[0]!,
    word,
    help,
    action: typeof action === 'function' ? action : () => action,
    ...more,
  };
}

/** Enter, which the focused list answers through `onSelect`. */
export function selectKey(word: string, help: string): Binding {
  return appKey('enter', word, help, () => 'widget');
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

/** Makes the bindings of one screen, which can send only that screen's actions. */
export class Keys<Name extends ScreenName> {
  readonly #name: Name;

  constructor(name: Name) {
    this.#name = name;
  }

  readonly screen = (state: AppState): ScreenOf<Name> => screenNamed(state, this.#name);

  readonly key = (
    keys: string,
    word: string,
    help: string,
    action: ActionOf<Name> | Make<ActionOf<Name>>,
    more?: More,
  ): Binding =>
    appKey(
      keys,
      word,
      help,
      (press, state) =>
        this.#addressed(typeof action === 'function' ? action(press, state) : action),
      more,
    );

  upAndDown(
    word: string,
    help: string,
    step: (by: number, body: Area, state: AppState) => ActionOf<Name>,
  ): Binding {
    return this.key(
      Object.keys(STEPS).join(' '),
      word,
      help,
      ({ key, body }, state) => step(STEPS[key]!, body, state),
      { label: '↑↓' },
    );
  }

  leftAndRight(
    word: string,
    help: string,
    step: (by: number, body: Area, state: AppState) => ActionOf<Name>,
  ): Binding {
    return this.key(
      'left right',
      word,
      help,
      ({ key, body }, state) => step(key === 'left' ? -1 : 1, body, state),
      { label: '←→' },
    );
  }

  #addressed(action: ActionOf<Name>): Action {
    return { screen: this.#name, ...action } as ScreenAction;
  }
}

type Taking<A> = { [Name in ScreenName]: [A] extends [ActionOf<Name>] ? Name : never }[ScreenName];

/** The arrows of a list, which it answers through `onHighlight`, and the jumps that it does not know. */
export function listKeys(
  name: Taking<Highlight>,
  word: string,
  help: string,
  count: (state: AppState) => number,
): Binding {
  const keys = new Keys(name);
  const jump = keys.upAndDown(word, help, (by, _, state) => ({
    type: 'highlight',
    index: moved(keys.screen(state).index, by, count(state)),
  }));
  return {
    ...jump,
    action: (press, state) =>
      LIST_KEYS.includes(press.key) ? 'widget' : jump.action(press, state),
  };
}

/** `hidden` is how many rows are out of view. */
export function scrollKeys(
  name: Taking<ScrollTo>,
  word: string,
  help: string,
  hidden: (body: Area, state: AppState) => number,
): Binding {
  const keys = new Keys(name);
  return keys.upAndDown(word, help, (by, body, state) => ({
    type: 'scroll-to',
    row: withinList(keys.screen(state).scroll + by, hidden(body, state) + 1),
  }));
}

/** A prompt that takes only these keys, so that all the others go on working. */
export function digitKeys(
  name: Taking<TypeNumber>,
  word: string,
  help: string,
  digits = DIGITS,
): Binding[] {
  const { key } = new Keys(name);
  return [
    key(
      `${digits} paste`,
      word,
      help,
      ({ text }) => ({ type: 'type-digits', text: text.trim().split('\n')[0]! }),
      { label: '0-9' },
    ),
    key('backspace delete', '', 'Rub out the last character', { type: 'erase-digit' }),
  ];
}

/** Where a click fell, counted from 0 at the corner of the window. */
export function clickIn(text: string): { x: number; y: number } | undefined {
  const [, x, y] = /^\[<0;(\d+);(\d+)M$/.exec(text) ?? [];
  return x === undefined ? undefined : { x: Number(x) - 1, y: Number(y) - 1 };
}
