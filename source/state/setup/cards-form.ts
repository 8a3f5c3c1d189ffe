import { compact } from 'es-toolkit';
import { Pack } from '../../engine/bingo/pack';
import { wordsOf } from '../../engine/bingo/variants/variant-of';
import { readCardNumber } from '../../engine/night/card-ranges';
import { Random } from '../../engine/random';
import { readLabel } from '../../text/names';
import { type AppState, run } from '../app-state';
import { readGames } from '../bingo/setup';
import { CARDS_DEFAULTS, CARDS_PER_PAGE, type CardsJob, readBooks } from '../cards/job';
import { freshSeed } from '../games/session';
import { presentNames } from './entrants';
import {
  asText,
  type Field,
  type Form,
  isYes,
  openForm,
  type Option,
  type ReadField,
  textField,
  yesOrNo,
} from './form';
import {
  kindFields,
  kindOfPack,
  OWN_WORDS,
  readVariant,
  USUAL_KIND,
  variantChosen,
} from './kind-fields';
import { packChosen } from './night-choices';
import { readCardCount } from './odds';
import type { Values } from './screens';
import { listFields, usesList } from './shared-fields';

const NEW_PACK = 'new';
const FILE_TYPES: Option[] = [
  { value: 'pdf', label: 'Paper (PDF)' },
  { value: 'html', label: 'Phones (web page)' },
];

function packIn(state: AppState, read: ReadField, values: Values): Pack {
  const code = read('pack', asText) || NEW_PACK;
  if (code !== NEW_PACK) return packChosen(state, values, code);
  const { spec } = read('size', () => readVariant(state, values));
  return read('games', (games) =>
    Pack.create(spec, readGames(games), new Random(freshSeed(state), 'pack')),
  );
}

export function readCardsJob(state: AppState, read: ReadField, values: Values): CardsJob {
  const pack = packIn(state, read, values);
  const names = read('list', asText) === 'mine' ? presentNames(state) : [];
  const first = read('first', (text) => readCardNumber(text || '1'));
  const { cardsPerDeal } = pack.variant;
  return {
    pack: pack.code,
    words: wordsOf(pack.variant.spec),
    ...read('count', (text) =>
      readBooks(String(readCardCount(text) * cardsPerDeal), first, pack, names),
    ),
    perPage: read('perPage', (text) => Number(text) || cardsPerDeal),
    paper: read('paper', (text) => (text === 'letter' ? 'letter' : 'a4')),
    savesInk: read('saveInk', isYes),
    title: read('title', readLabel),
    names,
    font: read('font', (text) => text || undefined),
  };
}

/** It opens on the kind that was printed last, whose pack a latecomer needs. */
export function openCardsForm(state: AppState): AppState {
  const [last] = state.packs;
  const ownWords = state.ownWords ?? last?.words;
  return openForm({ ...state, ownWords }, 'cards', {
    kind: kindOfPack(last?.code) ?? USUAL_KIND,
    ...(ownWords && { words: OWN_WORDS }),
  });
}

export const cardsForm: Form = {
  title: 'Print bingo cards',

  fields(state, values) {
    const variant = variantChosen(state, values);
    const packs = state.packs.filter(
      ({ code }) => kindOfPack(code) === (values.kind ?? USUAL_KIND),
    );
    const reprint = packs.find(({ code }) => code === values.pack);
    const first = (reprint?.cards.at(-1)![1] ?? 0) + 1;
    const isPaper = values.type !== 'html';
    const isStrip = variant.cardsPerDeal > 1;
    return compact([
      ...kindFields(state, values).slice(0, reprint && 1),
      textField(
        'count',
        'Players',
        `Each gets one numbered ${isStrip ? 'strip of six tickets' : 'card'}, or one book of them.`,
        usesList(state, values)
          ? String(presentNames(state).length)
          : reprint
            ? '1'
            : CARDS_DEFAULTS.count,
      ),
      reprint
        ? textField(
            'first',
            'First number',
            'Carry on from the last card that you printed.',
            String(first),
          )
        : textField(
            'games',
            'Games',
            'Daubed cards are used up, so each player gets a book with a card for each game. With counters, 1 lasts all night.',
            '1',
          ),
      isPaper &&
        !isStrip && {
          id: 'perPage',
          kind: 'choice',
          label: 'Cards a page',
          hint: 'One a page is large print.',
          fallback: '4',
          options: CARDS_PER_PAGE.map((count) => ({ value: String(count), label: String(count) })),
        },
      isPaper && {
        id: 'paper',
        kind: 'choice',
        label: 'Paper',
        hint: 'Letter is the usual size in North America.',
        fallback: state.paper,
        options: [
          { value: 'a4', label: 'A4' },
          { value: 'letter', label: 'Letter' },
        ],
      },
      textField('title', 'Title', 'Optional. It is printed on every card.', reprint?.title ?? ''),
      ...listFields(state, 'Names', 'None'),
      packs.length > 0 && {
        id: 'pack',
        kind: 'choice',
        label: 'Pack',
        hint: 'Start a new pack, or print more of an earlier one for latecomers.',
        fallback: NEW_PACK,
        options: [
          { value: NEW_PACK, label: 'A new pack' },
          ...packs.map(({ code }) => ({ value: code, label: `More of ${code}` })),
        ],
      },
      {
        id: 'type',
        kind: 'choice',
        label: 'For',
        hint: 'With no printer, send one web page to the group: each opens their own card and taps to mark.',
        fallback: 'pdf',
        options: FILE_TYPES,
      },
      {
        ...textField(
          'file',
          'Save as',
          'It goes in the current folder, unless you give a path.',
          `${CARDS_DEFAULTS.stem}${reprint ? `-from-${first}` : ''}.${isPaper ? 'pdf' : 'html'}`,
        ),
        isPath: true,
      },
      isPaper &&
        yesOrNo('saveInk', 'Save ink', "Leaves out each game's band of colour.", { isExtra: true }),
      isPaper && {
        ...textField(
          'font',
          'Other letters',
          'Only if some letters cannot be printed: a .ttf or .otf file that has them.',
          '',
        ),
        isPath: true,
        isExtra: true,
      },
    ] satisfies (Field | false)[]);
  },

  submit: (state, read, values) =>
    run(state, {
      type: 'print-cards',
      job: readCardsJob(state, read, values),
      path: read('file', asText),
      ending: read('type', asText),
      overwrite: false,
    }),
};
