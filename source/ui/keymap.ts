import { uniqBy } from 'es-toolkit';
import { type AppState, closeScreen, screenNamed, topScreen } from '../state/app-state';
import { isTyping } from '../state/app/text-entry';
import { offersFor } from '../state/games/save-results';
import type { Action, ScreenName } from '../state/screens';
import { memoizeLatest } from '../text/memoize';
import { insideBorder } from './display';
import {
  appKey,
  type Binding,
  Keys,
  listKeys,
  type Press,
  scrollKeys,
  selectKey,
} from './keys/binding';
import { BINGO_KEYS } from './keys/bingo-keys';
import { back, EVERYWHERE, FIELD_KEYS, HELP, warning } from './keys/common';
import { ENTRANTS_KEYS, LISTS_KEYS, PREVIEW_KEYS } from './keys/list-keys';
import { MATCH_KEYS } from './keys/match-keys';
import { CLAIM_KEYS, HISTORY_KEYS, NIGHT_KEYS, READ_BACK_KEYS } from './keys/night-keys';
import { DRAWING_KEYS, PATTERNS_KEYS, PROGRAMME_KEYS } from './keys/programme-keys';
import { FORM_KEYS, MENU_KEYS, SAVES_KEYS } from './keys/setup-keys';
import { DRAW_KEYS, PICKER_KEYS, SERIES_KEYS, TOURNAMENT_KEYS } from './keys/tournament-keys';

type Page = { title: string; bindings: readonly Binding[] };

const page = (title: string, bindings: readonly Binding[]): Page => ({
  title,
  bindings: [...bindings, HELP],
});

/** The one table of keys. It drives the input, the footer, the help page and the manual. Earlier rows come first. */
export const KEYMAP: Record<ScreenName, Page> = {
  menu: page('Menu', MENU_KEYS),
  form: page('Set-up', FORM_KEYS),
  lists: page('Your lists', LISTS_KEYS),
  entrants: page('A list of names', ENTRANTS_KEYS),
  'list-preview': page('A list that has been read', PREVIEW_KEYS),
  tournament: page('A tournament', TOURNAMENT_KEYS),
  match: page("A person's game", MATCH_KEYS),
  picker: page('Corrections', PICKER_KEYS),
  series: page('A series', SERIES_KEYS),
  draw: page('The draw', DRAW_KEYS),
  bingo: page('Bingo', BINGO_KEYS),
  night: page('Bingo night', NIGHT_KEYS),
  claim: page('A claim', CLAIM_KEYS),
  'read-back': page('A claim on a shop-bought card', READ_BACK_KEYS),
  history: page('History', HISTORY_KEYS),
  programme: page('Programme', PROGRAMME_KEYS),
  patterns: page('Patterns', PATTERNS_KEYS),
  drawing: page('Drawing a pattern', DRAWING_KEYS),
  saves: page('Saved games', SAVES_KEYS),
  help: {
    title: 'Help',
    bindings: [
      scrollKeys({
        footer: 'scroll',
        help: 'Scroll',
        hiddenRows: (body, state) =>
          explainedBindings(closeScreen(state)).length - insideBorder(body).height,
      }),
      back('back', 'esc ? enter'),
    ],
  },
  prompt: {
    title: 'A question',
    bindings: [
      new Keys('prompt').key({
        keys: 'enter',
        footer: 'done',
        help: 'Give the answer',
        action: 'answer',
      }),
      appKey({
        keys: 'paste',
        action: ({ text }, state) =>
          screenNamed(state, 'prompt').takesList && /[\n\t]/.test(text)
            ? { screen: 'prompt', type: 'answer', pasted: text }
            : 'widget',
      }),
      back('cancel'),
    ],
  },
  confirm: {
    title: 'Yes or no',
    // Enter answers nothing, in case it was pressed twice.
    bindings: [
      new Keys('confirm').key({ keys: 'y', footer: 'yes', help: 'Yes', action: 'agree' }),
      new Keys('confirm').key({
        keys: 'k',
        help: 'Keep both files or lists, or keep the draw after a correction',
        when: (state) => screenNamed(state, 'confirm').other?.key === 'k',
        action: 'answer-otherwise',
      }),
      new Keys('confirm').key({
        keys: 'p',
        help: 'Correcting a Swiss result: pair the next round again',
        when: (state) => screenNamed(state, 'confirm').other?.key === 'p',
        action: 'answer-otherwise',
      }),
      warning('enter', 'Press y for yes, or n for no.'),
      back('no', 'n esc'),
    ],
  },
  printed: {
    title: 'Cards that have been made',
    bindings: [
      new Keys('printed').key({
        keys: 'h',
        footer: 'host these cards',
        help: 'Set up a night with these cards',
        action: 'host',
      }),
      back('close', 'enter esc'),
    ],
  },
  'save-results': {
    title: 'Save results',
    bindings: [
      listKeys({ footer: 'choose', count: (state) => offersFor(state).length }),
      selectKey({ footer: 'save' }),
      back('cancel'),
    ],
  },
  chat: { title: 'Results for a chat', bindings: [back('close', 'enter esc')] },
  message: { title: 'A message', bindings: [back('close', 'enter esc')] },
};

/** The keys of the screen on top. Of two with the same key, the earlier one has it. */
export const bindingsHere = memoizeLatest((state: AppState): readonly Binding[] => {
  const isInField = isTyping(state);
  const taken = new Set<string>();
  return [...FIELD_KEYS, ...KEYMAP[topScreen(state).name].bindings, ...EVERYWHERE].flatMap(
    (binding) => {
      if (binding.when?.(state) === false) return [];
      const keys = binding.keys.filter(
        (name) => !taken.has(name) && !(isInField && (name.length === 1 || name === 'space')),
      );
      for (const name of keys) taken.add(name);
      if (keys.length === 0) return [];
      return keys.length === binding.keys.length ? binding : { ...binding, keys };
    },
  );
});

/** The rows of the help page. */
export function explainedBindings(state: AppState): Binding[] {
  return uniqBy(bindingsHere(state), ({ label, help }) => label + help).filter(({ help }) => help);
}

/** What a key does now. `'widget'` leaves it to the focused list or text field. */
export function actionFor(state: AppState, press: Press): Action | 'widget' | undefined {
  const bindings = bindingsHere(state);
  // A capital with no meaning of its own is its small letter, so Caps Lock does no harm.
  for (const key of [press.key, press.key.toLowerCase().replace('word-', '')]) {
    const binding = bindings.find(({ keys }) => keys.includes(key));
    const obstacle = binding?.whyNot?.(state);
    if (binding) {
      return obstacle === undefined
        ? binding.action({ ...press, key }, state)
        : { type: 'warn', text: obstacle };
    }
  }
  return isTyping(state) && !/^(ctrl\+|click)/.test(press.key) ? 'widget' : undefined;
}
