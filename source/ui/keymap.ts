import type { Action } from '../state/actions';
import { type AppState, closeScreen, screenNamed, topScreen } from '../state/app-state';
import type { ScreenName } from '../state/screens';
import { isTyping } from '../state/text-entry';
import { clamp } from '../text/numbers';
import { type Binding, CHOOSE, key, type Press, upAndDown } from './keys/binding';
import { BINGO_KEYS } from './keys/bingo-keys';
import { back, EVERYWHERE, FIELD_KEYS, HELP } from './keys/common';
import { CLAIM_KEYS, HISTORY_KEYS, NIGHT_KEYS } from './keys/night-keys';
import {
  ENTRANTS_KEYS,
  FORM_KEYS,
  MENU_KEYS,
  PATTERNS_KEYS,
  PROGRAMME_KEYS,
  SAVES_KEYS,
} from './keys/setup-keys';
import { MATCH_KEYS, PICKER_KEYS, TOURNAMENT_KEYS } from './keys/tournament-keys';

const BACK = { type: 'back' } as const;

const scrollHelp = upAndDown('scroll', 'Scroll', (by, { body }, state) => ({
  type: 'scroll-to',
  index: clamp(
    screenNamed(state, 'help').scroll + by,
    0,
    bindingsHere(closeScreen(state)).length - (body.height - 2),
  ),
}));

/** The one table of keys. It drives the input, the footer, the help page and the manual. Earlier rows come first. */
export const KEYMAP: Record<ScreenName, { title: string; bindings: readonly Binding[] }> = {
  menu: { title: 'Menu', bindings: [...MENU_KEYS, HELP] },
  form: { title: 'Set-up', bindings: [...FORM_KEYS, { ...HELP, when: ({ task }) => !task }] },
  entrants: { title: 'Your list', bindings: [...ENTRANTS_KEYS, HELP] },
  roster: {
    title: 'A list that has been read',
    bindings: [
      upAndDown('scroll', 'Scroll the names'),
      key('enter', 'add them', 'Add these names', CHOOSE),
      back('cancel'),
      HELP,
    ],
  },
  tournament: { title: 'Paper, Scissors, Rock', bindings: [...TOURNAMENT_KEYS, HELP] },
  match: { title: "A person's game", bindings: [...MATCH_KEYS, HELP] },
  picker: { title: 'Corrections', bindings: [...PICKER_KEYS, HELP] },
  bingo: { title: 'Bingo', bindings: [...BINGO_KEYS, HELP] },
  night: { title: 'Bingo night', bindings: [...NIGHT_KEYS, HELP] },
  claim: { title: 'A claim', bindings: [...CLAIM_KEYS, HELP] },
  history: { title: 'History', bindings: [...HISTORY_KEYS, HELP] },
  programme: { title: 'Programme', bindings: [...PROGRAMME_KEYS, HELP] },
  patterns: { title: 'Patterns', bindings: [...PATTERNS_KEYS, HELP] },
  saves: { title: 'Saved games', bindings: [...SAVES_KEYS, HELP] },
  help: { title: 'Help', bindings: [scrollHelp, { ...back(), keys: ['esc', '?', 'enter'] }] },
  prompt: {
    title: 'A question',
    bindings: [key('enter', 'done', 'Give the answer', CHOOSE), back('cancel')],
  },
  confirm: {
    title: 'Yes or no',
    bindings: [
      key('y', 'yes', 'Yes', { type: 'agree' }),
      key('enter', undefined, 'Enter answers nothing, in case it was pressed twice', {
        type: 'warn',
        text: 'Press y for yes, or n for no.',
      }),
      key('n', 'no', 'No (Esc too)', BACK, { keys: ['n', 'esc'] }),
    ],
  },
  message: {
    title: 'A message',
    bindings: [key('enter', 'close', 'Close it (Esc does too)', BACK, { keys: ['enter', 'esc'] })],
  },
};

/** The keys of the screen on top. Of two with the same key, the earlier one has it. */
export function bindingsHere(state: AppState): Binding[] {
  const isInField = isTyping(state);
  const taken = new Set<string>();
  return [...FIELD_KEYS, ...KEYMAP[topScreen(state).name].bindings, ...EVERYWHERE].flatMap(
    (binding) => {
      if (binding.when?.(state) === false) return [];
      const keys = binding.keys.filter(
        (name) => !taken.has(name) && !(isInField && (name.length === 1 || name === 'space')),
      );
      for (const name of keys) taken.add(name);
      return keys.length > 0 ? [{ ...binding, keys }] : [];
    },
  );
}

export function workingBindings(state: AppState): Binding[] {
  return bindingsHere(state).filter(({ whyNot }) => whyNot?.(state) === undefined);
}

export function actionFor(state: AppState, press: Press): Action | undefined {
  const bindings = bindingsHere(state);
  // A capital with no meaning of its own is its small letter, so Caps Lock does no harm.
  const names = [press.key, press.key.toLowerCase().replace('word-', '')];
  const name = names.find((each) => bindings.some(({ keys }) => keys.includes(each))) ?? press.key;
  const binding = bindings.find(({ keys }) => keys.includes(name));
  const obstacle = binding?.whyNot?.(state);
  return obstacle === undefined
    ? binding?.action({ ...press, key: name }, state)
    : { type: 'warn', text: obstacle };
}
