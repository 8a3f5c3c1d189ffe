import { readCardNumber } from '../../engine/bingo/card-ranges';
import { readLabel } from '../../text/names';
import { type AppState, run } from '../app-state';
import {
  CARDS_DEFAULTS,
  CARDS_PER_PAGE,
  type CardsJob,
  choosePack,
  readBookCount,
} from '../cards-job';
import { presentNames } from '../entrants';
import { freshSeed } from '../session';
import { asText, type Field, type Form, type ReadField } from './form';
import { listFields, usesList } from './shared-fields';

const NEW_PACK = 'new';

export function readCardsJob(state: AppState, read: ReadField): CardsJob {
  const code = read('pack', asText) || NEW_PACK;
  const pack = read('games', (games) =>
    code === NEW_PACK
      ? choosePack(undefined, games, freshSeed(state))
      : choosePack(code, undefined, ''),
  );
  const names = read('list', asText) === 'mine' ? presentNames(state) : [];
  const first = read('first', (text) => readCardNumber(text || '1'));
  return {
    pack: pack.code,
    first,
    count: read('count', (text) => readBookCount(text, first, pack, names)),
    perPage: read('perPage', (text) => CARDS_PER_PAGE.find((count) => String(count) === text)!),
    paper: read('paper', (text) => (text === 'letter' ? 'letter' : 'a4')),
    title: read('title', readLabel),
    names,
    font: read('font', (text) => text || undefined),
  };
}

export const cardsForm: Form = {
  title: 'Print bingo cards',

  fields(state, values) {
    const reprint = state.packs.find(({ code }) => code === values.pack);
    const games: Field = {
      id: 'games',
      kind: 'text',
      label: 'Games',
      hint: 'Daubed cards are used up, so each player gets a book with a card for each game. With counters, 1 lasts all night.',
      fallback: '1',
    };
    const first: Field = {
      id: 'first',
      kind: 'text',
      label: 'First number',
      hint: 'Carry on from the last card that you printed.',
      fallback: String((reprint?.cards.at(-1)?.[1] ?? 0) + 1),
    };
    const pack: Field = {
      id: 'pack',
      kind: 'choice',
      label: 'Pack',
      hint: 'Start a new pack, or print more of an earlier one for latecomers.',
      fallback: NEW_PACK,
      options: [
        { value: NEW_PACK, label: 'A new pack' },
        ...state.packs.map(({ code }) => ({ value: code, label: `More of ${code}` })),
      ],
    };
    return [
      {
        id: 'count',
        kind: 'text',
        label: 'Players',
        hint: 'Each gets one numbered card, or one book of them.',
        fallback: usesList(state, values)
          ? String(presentNames(state).length)
          : CARDS_DEFAULTS.count,
      },
      reprint ? first : games,
      {
        id: 'perPage',
        kind: 'choice',
        label: 'Cards a page',
        hint: 'One a page is large print.',
        fallback: '4',
        options: CARDS_PER_PAGE.map((count) => ({ value: String(count), label: String(count) })),
      },
      {
        id: 'paper',
        kind: 'choice',
        label: 'Paper',
        hint: 'Letter is the usual size in North America.',
        fallback: 'a4',
        options: [
          { value: 'a4', label: 'A4' },
          { value: 'letter', label: 'Letter' },
        ],
      },
      {
        id: 'title',
        kind: 'text',
        label: 'Title',
        hint: 'Optional. It is printed on every card.',
        fallback: '',
      },
      ...listFields(state, 'Names', 'None'),
      ...(state.packs.length > 0 ? [pack] : []),
      {
        id: 'font',
        kind: 'text',
        label: 'Font file',
        isPath: true,
        hint: 'Optional. A .ttf or .otf, for letters that the built-in font lacks.',
        fallback: '',
      },
      {
        id: 'file',
        kind: 'text',
        label: 'Save as',
        isPath: true,
        hint: 'The PDF goes in the current folder, unless you give a path.',
        fallback: CARDS_DEFAULTS.file,
      },
    ];
  },

  submit: (state, read) =>
    run(state, {
      type: 'print-cards',
      job: readCardsJob(state, read),
      path: read('file', asText),
      overwrite: false,
    }),
};
