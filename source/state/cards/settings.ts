import { pick, uniq } from 'es-toolkit';
import { Pack } from '../../engine/bingo/pack';
import { readPackCode } from '../../engine/bingo/pack-code';
import { variantWithBalls, wordsOf } from '../../engine/bingo/variants/variant-of';
import { countIn, readCardNumber } from '../../engine/night/card-ranges';
import { Random } from '../../engine/random';
import { readLabel, titledFile } from '../../text/names';
import { counted } from '../../text/numbers';
import {
  KIND_SETTINGS,
  kindOfPack,
  kindSettingsOf,
  likelyVariant,
  PACK_CODE,
  packFor,
  variantFor,
  type KindSettings,
} from '../bingo/kind-settings';
import { readGames } from '../bingo/limits';
import { readCardCount } from '../bingo/odds';
import {
  listOf,
  presentIn,
  printedPack,
  type NameList,
  type Paper,
  type PrintedPack,
} from '../core/remembered';
import { attributeErrorTo, choicesFrom, SWITCH, yesOrNo, type Settings } from '../core/settings';
import { playersSetting } from '../lists/players-setting';
import { bookSizeOf, TICKETS, WHOLE_STRIP, wholeBooks, type CardsJob } from './job';
import { nextFreeNumber } from './printed';

export type CardsSettings = KindSettings & {
  /** An earlier pack, to print more of. */
  pack: string | undefined;
  books: number;
  /** Cards, or in 90-ball tickets. */
  count: number;
  tickets: number;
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
const isOnPaper = ({ isForPhones }: CardsSettings): boolean => !isForPhones;

export const CARDS_SETTINGS: Settings<CardsSettings> = {
  title: {
    flag: '--title <text>',
    label: 'Title',
    hint: 'A heading for every card.',
    usual: '',
    suggested: ({ pack }, remembered) => printedPack(remembered, pack)?.title ?? '',
    read: (text) => readLabel(text),
  },
  ...KIND_SETTINGS,

  players: playersSetting('Names', 'None'),
  books: {
    label: 'How many',
    hint: 'The number of players. Each gets a numbered card, or a book of them.',
    usual: (settings) => presentIn(settings.players).length || USUAL_COUNT / bookSizeOf(settings),
    suggested: ({ players, pack }) => presentIn(players).length || (pack ? 1 : USUAL_COUNT),
    read: readCardCount,
    step: 1,
  },
  count: {
    flag: '--count <n>',
    help: `How many cards, or books of cards (default: one for each name, or ${USUAL_COUNT}).`,
    usual: (settings) => settings.books * bookSizeOf(settings),
    read: readCardCount,
  },
  tickets: { ...TICKETS, shownIf: ({ pack }, remembered) => !printedPack(remembered, pack) },
  games: {
    flag: '--games <n>',
    label: 'Games',
    hint: 'Daubed cards are used up, so each player gets a book with a card for each game. With counters, 1 lasts all night.',
    usual: ({ pack }) => (pack ? readPackCode(pack).games : 1),
    whyNot: ({ pack }) =>
      pack &&
      `does not fit pack ${pack}, which is for ${counted(readPackCode(pack).games, 'game')}.`,
    read: readGames,
    step: 1,
  },
  first: {
    flag: '--first <n>',
    label: 'First number',
    isExtra: true,
    hint: 'The number of the first card, to follow those that you printed before.',
    usual: 1,
    suggested: ({ pack }, remembered) => nextFreeNumber(printedPack(remembered, pack)),
    shownIf: ({ pack }) => pack !== undefined,
    read: readCardNumber,
    step: 1,
  },
  perPage: {
    flag: '--per-page <n>',
    label: 'Cards a page',
    hint: 'One a page is large print.',
    help: 'Cards on a page: 1 is large print. Default: 4, or in 90-ball 6.',
    usual: (settings) => (likelyVariant(settings).cardsPerDeal > 1 ? WHOLE_STRIP : 4),
    whyNot: ({ isForPhones }) => isForPhones && 'is for paper, and that file is a web page.',
    choices: [1, 2, 4, 6].map((value) => ({ value, label: String(value) })),
  },
  paper: {
    flag: '--paper <size>',
    label: 'Paper',
    isExtra: true,
    hint: 'Letter is the usual size in North America.',
    help: 'Default: Letter where the locale uses it, and otherwise A4.',
    usual: (_, { paper }) => paper,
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
    // Latecomers' cards must not get the names, or the number, of the first players.
    resets: ({ players, books }, { packs }) => {
      const names = new Set(presentIn(players));
      return {
        players: packs.some(({ holders }) => holders?.some(([, name]) => names.has(name))),
        books: packs.some((printed) => booksIn(printed) === books),
        first: true,
      };
    },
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
    suggested: ({ title, pack, first, isForPhones }) =>
      titledFile(
        title,
        `${USUAL_FILE}${pack ? `-from-${first}` : ''}.${isForPhones ? 'html' : 'pdf'}`,
      ),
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

/** The game code decides a new pack's code. The numbers to print are widened to whole books. */
export function newCardsJob(settings: CardsSettings, randomSeed: string): CardsJob {
  const variant = variantFor(settings);
  const pack =
    packFor(settings) ?? Pack.create(variant.spec, settings.games, new Random(randomSeed, 'pack'));
  const names = presentIn(settings.players);
  const ticketsInBook = bookSizeOf(settings);
  return {
    pack: pack.code,
    words: wordsOf(variant.spec),
    names,
    ticketsInBook,
    ...attributeErrorTo(settings, 'books', () =>
      wholeBooks(settings.count, settings.first, pack, names, ticketsInBook),
    ),
    ...pick(settings, ['perPage', 'paper', 'savesInk', 'title', 'font', 'isForPhones']),
  };
}

function booksIn({ code, cards, ticketsInBook }: PrintedPack): number {
  return Math.ceil(
    countIn(cards) / (ticketsInBook ?? variantWithBalls(kindOfPack(code)).cardsPerDeal),
  );
}

/** The settings for a fresh pack like one that was printed. */
export function cardsSettingsOf(printed: PrintedPack): Partial<CardsSettings> {
  const { code, title = '', holders = [], words, layout, ticketsInBook } = printed;
  const { variant, games } = new Pack(code, words);
  const names = uniq(holders.map(([, name]) => name));
  return {
    ...kindSettingsOf(variant.spec),
    ...layout,
    title,
    games,
    tickets: (variant.cardsPerDeal > 1 && ticketsInBook) || WHOLE_STRIP,
    books: booksIn(printed) || USUAL_COUNT,
    players: names.length > 0 ? listOf(names) : undefined,
  };
}
