import { pick, sumBy, uniq } from 'es-toolkit';
import { Pack } from '../../engine/bingo/pack';
import { readPackCode } from '../../engine/bingo/pack-code';
import { wordsOf } from '../../engine/bingo/variants/variant-of';
import { readCardNumber } from '../../engine/night/card-ranges';
import { Random } from '../../engine/random';
import { readLabel } from '../../text/names';
import { counted } from '../../text/numbers';
import {
  KIND_SETTINGS,
  kindOfPack,
  type KindSettings,
  kindSettingsOf,
  likelyVariant,
  PACK_CODE,
  packFor,
  variantFor,
} from '../bingo/kind-settings';
import { readGames } from '../bingo/limits';
import {
  listOf,
  type NameList,
  type Paper,
  presentIn,
  type PrintedPack,
  printedPack,
} from '../setup/known';
import { readCardCount } from '../setup/odds';
import { playersSetting } from '../setup/players';
import { blaming, choicesFrom, type SettingsTable, SWITCH, yesOrNo } from '../setup/settings';
import { type CardsJob, wholeBooks } from './job';

export type CardsSettings = KindSettings & {
  /** An earlier pack, to print more of. */
  pack: string | undefined;
  books: number;
  /** Cards, or in 90-ball tickets. */
  count: number;
  games: number;
  first: number;
  perPage: number;
  paper: Paper;
  title: string;
  players: NameList | undefined;
  isForPhones: boolean;
  file: string | undefined;
  savesInk: boolean;
  font: string | undefined;
};

const USUAL_COUNT = 30;
export const USUAL_FILE = 'bingo-cards';

export const isWebPage = (path: string): boolean => /\.html?$/i.test(path);
const cardsInBook = (settings: CardsSettings): number => likelyVariant(settings).cardsPerDeal;
const isOnPaper = ({ isForPhones }: CardsSettings): boolean => !isForPhones;

export const CARDS_SETTINGS: SettingsTable<CardsSettings> = {
  title: {
    flag: '--title <text>',
    label: 'Title',
    hint: 'It is printed on every card.',
    usual: '',
    suggested: ({ pack }, known) => printedPack(known, pack)?.title ?? '',
    read: (text) => readLabel(text),
  },
  ...KIND_SETTINGS,
  kind: { ...KIND_SETTINGS.kind, suggested: (_, { packs }) => kindOfPack(packs[0]?.code) ?? 75 },
  players: playersSetting('Names', 'None'),
  books: {
    label: 'How many',
    hint: 'The number of players. Each gets one numbered card (in 90-ball, a strip of six), or a book of them.',
    usual: (settings) => presentIn(settings.players).length || USUAL_COUNT / cardsInBook(settings),
    suggested: ({ players, pack }) => presentIn(players).length || (pack ? 1 : USUAL_COUNT),
    read: readCardCount,
  },
  count: {
    flag: '--count <n>',
    help: `How many cards, or books of cards (default: one for each name, or ${USUAL_COUNT}).`,
    usual: (settings) => settings.books * cardsInBook(settings),
    read: readCardCount,
  },
  games: {
    flag: '--games <n>',
    label: 'Games',
    hint: 'Daubed cards are used up, so each player gets a book with a card for each game. With counters, 1 lasts all night.',
    usual: ({ pack }) => (pack ? readPackCode(pack).games : 1),
    whyNot: ({ pack }) =>
      pack &&
      `does not fit pack ${pack}, which is for ${counted(readPackCode(pack).games, 'game')}.`,
    read: readGames,
  },
  first: {
    flag: '--first <n>',
    label: 'First number',
    isExtra: true,
    hint: 'The number of the first card, to follow those that you printed before.',
    usual: 1,
    suggested: ({ pack }, known) => (printedPack(known, pack)?.cards.at(-1)?.[1] ?? 0) + 1,
    shownIf: ({ pack }) => pack !== undefined,
    read: readCardNumber,
  },
  perPage: {
    flag: '--per-page <n>',
    label: 'Cards a page',
    hint: 'One a page is large print.',
    usual: (settings) => (cardsInBook(settings) > 1 ? cardsInBook(settings) : 4),
    whyNot: (settings) =>
      cardsInBook(settings) > 1
        ? 'does not fit 90-ball, which is printed a strip to a page.'
        : settings.isForPhones && 'is for paper, and that file is a web page.',
    choices: [1, 2, 4, 6].map((value) => ({ value, label: String(value) })),
  },
  paper: {
    flag: '--paper <size>',
    label: 'Paper',
    isExtra: true,
    hint: 'Letter is the usual size in North America.',
    usual: 'a4',
    suggested: (_, { paper }) => paper,
    shownIf: isOnPaper,
    choices: choicesFrom({ a4: 'A4', letter: 'Letter' }),
  },
  pack: {
    ...PACK_CODE,
    label: 'Pack',
    isExtra: true,
    hint: 'Print more of an earlier pack, for latecomers.',
    shownIf: (_, { packs }) => packs.length > 0,
    choices: (_, { packs }) => [
      { value: undefined, label: 'A new pack' },
      ...packs.map(({ code }) => ({ value: code, label: `More of ${code}` })),
    ],
  },
  isForPhones: {
    label: 'For',
    hint: 'With no printer, send one web page to the group: each opens their own card and taps to mark.',
    usual: ({ file = '' }) => isWebPage(file),
    suggested: () => false,
    choices: yesOrNo('Paper (PDF)', 'Phones (web page)'),
  },
  file: {
    flag: '--out <file>',
    help: `A .pdf, or an .html page for phones (default: ${USUAL_FILE}.pdf).`,
    label: 'Save as',
    isExtra: true,
    hint: 'It goes in the current folder, unless you give a path.',
    usual: undefined,
    suggested: ({ pack, first, isForPhones }) =>
      `${USUAL_FILE}${pack ? `-from-${first}` : ''}.${isForPhones ? 'html' : 'pdf'}`,
    read: String,
    isPath: true,
  },
  savesInk: {
    ...SWITCH,
    flag: '--save-ink',
    label: 'Save ink',
    hint: "Leaves out each game's band of colour.",
    isExtra: true,
    shownIf: isOnPaper,
  },
  font: {
    flag: '--font <file>',
    label: 'Other letters',
    hint: 'Only if some letters cannot be printed: a .ttf or .otf file that has them.',
    isExtra: true,
    usual: undefined,
    shownIf: isOnPaper,
    read: String,
    isPath: true,
  },
};

/** The game code decides a new pack's code. The numbers to print are widened to whole strips. */
export function newCardsJob(settings: CardsSettings, randomSeed: string): CardsJob {
  const variant = variantFor(settings);
  const pack =
    packFor(settings) ?? Pack.create(variant.spec, settings.games, new Random(randomSeed, 'pack'));
  const names = presentIn(settings.players);
  return {
    pack: pack.code,
    words: wordsOf(variant.spec),
    names,
    ticketsInBook: variant.cardsPerDeal,
    ...blaming(settings, 'books', () => wholeBooks(settings.count, settings.first, pack, names)),
    ...pick(settings, ['perPage', 'paper', 'savesInk', 'title', 'font', 'isForPhones']),
  };
}

/** The settings for a fresh pack like one that was printed. */
export function cardsSettingsOf({
  code,
  cards,
  title = '',
  holders = [],
  words,
  layout,
}: PrintedPack): Partial<CardsSettings> {
  const { variant, games } = new Pack(code, words);
  const names = uniq(holders.map(([, name]) => name));
  return {
    ...kindSettingsOf(variant.spec),
    ...layout,
    title,
    games,
    books:
      Math.ceil(sumBy(cards, ([first, last]) => last - first + 1) / variant.cardsPerDeal) ||
      USUAL_COUNT,
    players: names.length > 0 ? listOf(names) : undefined,
  };
}
