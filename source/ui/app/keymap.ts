import { leadsOn } from '../../state/app/prompt';
import { isTyping } from '../../state/app/text-entry';
import { closeScreen, topScreen, type AppState } from '../../state/core/app-state';
import type { Action, OtherAnswer, ScreenName } from '../../state/core/screens';
import { offersFor } from '../../state/games/results';
import { memoizeLatest } from '../../text/memoize';
import {
  ANY_TEXT,
  appKey,
  keysFor,
  listKeys,
  scrollKeys,
  selectKey,
  type Binding,
  type Press,
  type Test,
} from '../binding';
import { BINGO_KEYS } from '../bingo/keys';
import { back, EVERYWHERE, FIELD_KEYS, HELP, REDO, SAVE_RESULTS, warning } from '../common-keys';
import { insideBorder } from '../display';
import { OVERVIEW_KEYS, SERIES_KEYS } from '../formats/keys';
import { ENTRANTS_KEYS, LISTS_KEYS, PREVIEW_KEYS } from '../lists/keys';
import { CLAIM_KEYS, HISTORY_KEYS, NIGHT_KEYS, READ_BACK_KEYS } from '../night/keys';
import { PICKER_KEYS, REFEREE_KEYS, REFEREE_OVERVIEW_KEYS } from '../referee/keys';
import { RESULT_KEYS } from '../referee/result-keys';
import { FORM_KEYS, MENU_KEYS, SAVES_KEYS, SEEDING_KEYS } from '../setup/keys';
import { DRAWING_KEYS, PATTERNS_KEYS, PROGRAMME_KEYS } from '../setup/programme-keys';
import { MATCH_KEYS, TOURNAMENT_KEYS, TOURNAMENT_OVERVIEW_KEYS } from '../tournament/keys';
import { helpLines } from './help-lines';

type Page = { title: string; bindings: readonly Binding[] };

const page = (title: string, bindings: readonly Binding[]): Page => ({
  title,
  bindings: [...bindings, HELP],
});

const prompt = keysFor('prompt');
const confirm = keysFor('confirm');
const hasFields: Test = (state) => prompt.screen(state).fields !== undefined;

const HELP_KEYS = [
  scrollKeys('scroll', 'Scroll', (body, state) => {
    const below = closeScreen(state);
    return helpLines(below, bindingsHere(below), body.width - 4).length - insideBorder(body).height;
  }),
  back('back', 'esc ? enter'),
];

const PROMPT_KEYS = [
  prompt.key('enter', 'next', 'Go on to the next field', 'answer', (state) =>
    leadsOn(prompt.screen(state)),
  ),
  prompt.key('enter', 'done', 'Give the answer', 'answer'),
  prompt.upAndDown('field', 'Go to another field', (by) => ({ type: 'move-focus', by }), hasFields),
  appKey('paste', '', '', ({ text }, state) =>
    prompt.screen(state).takesList && /[\n\t]/.test(text)
      ? { screen: 'prompt', type: 'answer', pasted: text }
      : 'widget',
  ),
  back('cancel'),
];

const otherAnswer = (key: OtherAnswer['key'], help: string): Binding =>
  confirm.key(
    key,
    '',
    help,
    'answer-otherwise',
    (state) => confirm.screen(state).other?.key === key,
  );

const CONFIRM_KEYS = [
  confirm.key('y', 'yes', 'Yes', 'agree'),
  otherAnswer('k', 'Keep both files or lists, or keep the draw after a correction'),
  otherAnswer('p', 'Correcting a Swiss result: pair the next round again'),
  otherAnswer('x', 'Finishing early: have no champion'),
  // Enter answers nothing, in case it was pressed twice.
  warning('enter', 'Press y for yes, or n for no.'),
  back('no', 'n esc'),
];

const SAVE_RESULTS_KEYS = [
  listKeys('choose', '', (state) => offersFor(state).length),
  selectKey('save', ''),
  back('cancel'),
];

const HOST = keysFor('printed').key('h', 'host these cards', 'Set up a night with them', 'host');
const CLOSE = back('close', 'enter esc');

/** The one table of keys. It drives the input, the footer, the help page and the manual. Earlier rows come first. */
export const KEYMAP: Record<ScreenName, Page> = {
  menu: page('Menu', MENU_KEYS),
  form: page('Set-up', FORM_KEYS),
  lists: page('Your lists', LISTS_KEYS),
  entrants: page('A list of names', ENTRANTS_KEYS),
  'list-preview': page('A list that has been read', PREVIEW_KEYS),
  tournament: page('Paper, Scissors, Rock', TOURNAMENT_KEYS),
  match: page("A person's game", MATCH_KEYS),
  overview: page('The whole screen', [
    ...OVERVIEW_KEYS,
    ...TOURNAMENT_OVERVIEW_KEYS,
    ...REFEREE_OVERVIEW_KEYS,
    REDO,
    SAVE_RESULTS,
  ]),
  referee: page('Running a tournament', REFEREE_KEYS),
  result: page('A result', RESULT_KEYS),
  picker: page('Corrections', PICKER_KEYS),
  series: page('A season', SERIES_KEYS),
  seeding: page('The draw', SEEDING_KEYS),
  bingo: page('Bingo', BINGO_KEYS),
  night: page('Bingo night', NIGHT_KEYS),
  claim: page('A claim', CLAIM_KEYS),
  'read-back': page('A claim on a shop-bought card', READ_BACK_KEYS),
  history: page('History', HISTORY_KEYS),
  programme: page('Programme', PROGRAMME_KEYS),
  patterns: page('Patterns', PATTERNS_KEYS),
  drawing: page('Drawing a pattern', DRAWING_KEYS),
  saves: page('Saved games', SAVES_KEYS),
  help: { title: 'Help', bindings: HELP_KEYS },
  prompt: { title: 'A question', bindings: PROMPT_KEYS },
  confirm: { title: 'Yes or no', bindings: CONFIRM_KEYS },
  printed: { title: 'Cards that have been made', bindings: [HOST, CLOSE] },
  'save-results': { title: 'Print or save', bindings: SAVE_RESULTS_KEYS },
  chat: { title: 'Results for a chat', bindings: [CLOSE] },
  message: { title: 'A message', bindings: [CLOSE] },
};

const isLetterOrDigit = (key: string): boolean => /^([a-z\d]|space)$/i.test(key);

/** The keys of the screen on top. Of two with the same key, the earlier one has it. */
export const bindingsHere = memoizeLatest((state: AppState): readonly Binding[] => {
  const isInField = isTyping(state);
  const taken = new Set<string>();
  const isText = (key: string): boolean =>
    isInField ? key.length === 1 || key === 'space' : taken.has(ANY_TEXT) && isLetterOrDigit(key);
  return [...FIELD_KEYS, ...KEYMAP[topScreen(state).name].bindings, ...EVERYWHERE].flatMap(
    (listed) => {
      if (listed.when?.(state) === false) return [];
      const binding = !isInField && isText(listed.keys[0]!) ? afterTab(listed) : listed;
      const keys = binding.keys.filter((key) => !taken.has(key) && !isText(key));
      for (const key of keys) taken.add(key);
      if (keys.length === 0) return [];
      return keys.length === binding.keys.length ? binding : { ...binding, keys };
    },
  );
});

function afterTab(binding: Binding): Binding {
  const keys = binding.keys.map((key) => (isLetterOrDigit(key) ? `tab+${key}` : key));
  return { ...binding, keys, label: `tab ${binding.label}` };
}

/** What a key does now. `'widget'` leaves it to the focused list or text field. */
export function actionFor(state: AppState, press: Press): Action | 'widget' | undefined {
  const bindings = bindingsHere(state);
  // A capital with no meaning of its own is its small letter, so Caps Lock does no harm.
  const spellings = [press.key, press.key.toLowerCase().replace('word-', '')];
  const isText = [...press.key].length === 1 || press.key === 'space' || press.key === 'paste';
  const names = [
    ...(press.isAfterTab ? spellings.map((key) => `tab+${key}`) : []),
    ...spellings,
    ...(isText ? [ANY_TEXT] : []),
  ];
  for (const name of names) {
    const binding = bindings.find(({ keys }) => keys.includes(name));
    const obstacle = binding?.whyNot?.(state);
    if (binding) {
      return obstacle === undefined
        ? binding.action({ ...press, key: name.replace(/^tab\+/, '') }, state)
        : { type: 'warn', text: obstacle };
    }
  }
  return isTyping(state) && !/^(ctrl\+|click)/.test(press.key) ? 'widget' : undefined;
}
