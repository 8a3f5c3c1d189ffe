import { capitalize, compact, findKey, isEqual, pick, uniqWith } from 'es-toolkit';
import { readPackCode } from '../../engine/bingo/pack-code';
import type { Pattern, Variant } from '../../engine/bingo/variant';
import { mergeRanges, type CardRanges } from '../../engine/night/card-ranges';
import {
  VOICE_STYLES,
  type Holders,
  type NightSetup,
  type Programme,
  type VoiceStyle,
} from '../../engine/night/moves';
import { plannedStage } from '../../engine/night/night-game';
import { readLabel, readLanguage } from '../../text/names';
import { abridged, counted, readCount } from '../../text/numbers';
import {
  KIND_SETTINGS,
  kindSettingsOf,
  likelyVariant,
  PACK_CODE,
  variantFor,
  type KindSettings,
} from '../bingo/kind-settings';
import { namedGames } from '../bingo/own-patterns';
import { bookSizeOf, TICKETS, WHOLE_STRIP } from '../cards/job';
import { DEFAULT_SECONDS_PER_CALL, MOST_SECONDS_PER_CALL } from '../core/pace';
import { printedPack, type Remembered } from '../core/remembered';
import { attributeErrorTo, readNames, SWITCH, yesOrNo, type Settings } from '../core/settings';
import { builtInLanguageOf } from '../lists/built-in-words';
import { priceOf, readPrice } from './accounts';
import {
  describeUnprinted,
  isSoldInBooks,
  namesOutOfPlay,
  readBooks,
  writeBooks,
  type Books,
} from './books';
import { describeUncounted, isUnwonJackpot, rolloversIn, type LastTime } from './jackpots';
import { plainProgramme, verifyNight, type NightRecord } from './record';
import { nightView, wholeProgramme } from './view';

export type NightSettings = KindSettings & {
  pack: string | undefined;
  tickets: number;
  inPlay: CardRanges | undefined;
  holders: Holders | undefined;
  /** The stages of every game, when there is no programme. */
  patterns: readonly Pattern[];
  programme: Programme;
  price: string;
  cage: boolean;
  lastBall: boolean;
  voice: boolean;
  /** How the voice speaks, if there is one. */
  voiceStyles: readonly VoiceStyle[] | undefined;
  lastTime: LastTime | undefined;
  language: string | undefined;
  title: string;
  hasNicknames: boolean;
  nicknames: NightSetup['nicknames'];
  skipsUnused: boolean;
  secondsPerCall: number;
  isHighContrast: boolean;
};

const describePack = (code: string | undefined): string => (code ? `Pack ${code}` : 'Shop-bought');

const whyNoPack = ({ pack }: NightSettings): string | false =>
  pack === undefined && 'is for numbered cards, so it needs --pack.';

const booksFor = (settings: NightSettings, inPlay: CardRanges | undefined): Books => ({
  variant: likelyVariant(settings),
  ticketsInBook: bookSizeOf(settings),
  holders: new Map(settings.holders),
  inPlay,
});

function whyNoNicknames(settings: NightSettings): string | false {
  const { nicknames, title } = likelyVariant(settings);
  return !nicknames && `does not fit: a game of ${title} has no nicknames.`;
}

/** The rows that the odds share with a night. */
export const PACE_AND_SKIPPING: Settings<
  Pick<NightSettings, 'skipsUnused' | 'secondsPerCall'>,
  KindSettings
> = {
  skipsUnused: {
    ...SWITCH,
    flag: '--skip-unused',
    label: 'Skip unused',
    hint: "Calls only the columns that a game's patterns use.",
    isExtra: true,
    whyNot(settings) {
      const variant = likelyVariant(settings);
      return (
        !variant.ballsFor && `does not fit: a game of ${variant.title} has no columns to skip.`
      );
    },
  },
  secondsPerCall: {
    flag: '--pace <seconds>',
    label: 'Seconds a call',
    hint: 'The time from one call to the next, when it calls by itself.',
    isExtra: true,
    usual: DEFAULT_SECONDS_PER_CALL,
    step: 1,
    read: (text) => readCount(text, 'The seconds for a call', MOST_SECONDS_PER_CALL),
  },
};

export const NIGHT_SETTINGS: Settings<NightSettings> = {
  title: {
    flag: '--title <text>',
    label: 'Title',
    hint: 'The name of the evening, for the screen and the report.',
    usual: ({ pack }, remembered) => printedPack(remembered, pack)?.title ?? '',
    read: (text) => readLabel(text),
  },
  pack: {
    ...PACK_CODE,
    help: 'The code on the printed cards. Without it, winners go by name.',
    label: 'Cards',
    hint: 'A claim on a printed pack is checked by its number, and one on shop-bought cards is read out. Enter takes the code of another pack.',

    choices: (_, { packs }) =>
      [undefined, ...packs.map(({ code }) => code)].map((value) => ({
        value,
        label: describePack(value),
      })),
    write: describePack,
    resets: () => ({ inPlay: true, holders: true, tickets: true }),
  },
  tickets: {
    ...TICKETS,
    isExtra: ({ pack }, remembered) => printedPack(remembered, pack) !== undefined,
    whyNot: (settings) => whyNoPack(settings) || TICKETS.whyNot(settings),
  },
  inPlay: {
    flag: '--in-play <ranges>',
    label: (settings) =>
      isSoldInBooks(likelyVariant(settings)) ? 'Books in play' : 'Cards in play',
    help: 'The numbers of the cards or tickets that you handed out, such as 1-16,18-60. Default: all that were printed here.',
    hint: 'Such as 70 sold, or the numbers that you handed out: 1-16,18-60. They can change during the night.',
    usual: ({ pack, holders }, remembered) =>
      printedPack(remembered, pack)?.cards ?? (holders && [[1, holders.length]]),
    note(settings, remembered) {
      const books = booksFor(settings, settings.inPlay);
      const unprinted = describeUnprinted(
        remembered,
        settings.pack,
        books.inPlay,
        books.variant.nouns.card,
      );
      const absent = abridged(namesOutOfPlay(books), 8).join(', ');
      return unprinted ?? (absent && `Not in play: ${absent}`);
    },
    whyNot: whyNoPack,
    read: (text, settings) => readBooks(text, booksFor(settings, undefined)),
    write: (inPlay, settings) => writeBooks(booksFor(settings, inPlay)),
  },
  holders: { usual: ({ pack }, remembered) => printedPack(remembered, pack)?.holders },
  ...KIND_SETTINGS,
  patterns: {
    flag: '--pattern <patterns>',
    help: "Each game's stages: names or files, with commas between. Default: line, or in 90-ball line,two-lines,full-house.",
    usual: (settings, remembered) => namedGames(remembered, likelyVariant(settings))[0]!,
  },
  lastTime: { usual: undefined },
  programme: {
    flag: '--programme <file>',
    note: (settings) =>
      describeUncounted(settings.programme) ??
      (rolloversIn(settings).length > 0 ? 'Start asks what the jackpot is now.' : undefined),
    label: 'Programme',
    help: "The evening's games, stages and prizes.",
    hint: "Enter opens the evening's games, patterns and prizes. They can change during the night.",
    usual: (settings) => everyGameAlike(settings, settings.patterns),
    suggested: (settings, remembered) => programmesFor(settings, remembered)[0]!,
    isStale: (programme, settings) => !isFor(likelyVariant(settings), programme),
    choices: (settings, remembered) =>
      programmesFor(settings, remembered).map((value) => ({
        value,
        label: describeProgramme(value, likelyVariant(settings)),
      })),
    write: (programme, settings) => describeProgramme(programme, likelyVariant(settings)),
  },
  cage: {
    flag: '--cage',
    label: 'Draw',
    hint: 'If you draw the balls or words yourself, you type each as it comes out.',
    usual: false,
    choices: (settings) => yesOrNo('Drawn here', `From a ${likelyVariant(settings).nouns.cage}`),
  },
  lastBall: {
    ...SWITCH,
    flag: '--last-ball',
    label: 'Last-ball rule',
    hint: 'A claim is late if its pattern was complete before the latest call.',
    whyNot: whyNoPack,
  },
  price: {
    flag: '--price <amount>',
    label: 'Price of a book',
    help: "A book's price, such as £5, for the takings.",
    hint: 'Such as £5. The report then gives the takings, and what is left after the prizes.',
    isExtra: ({ programme }) => programme.flat().every(({ prize }) => prize === ''),
    usual: '',
    whyNot: whyNoPack,
    read: readPrice,
  },
  voice: {
    flag: '--voice',
    help: "Speak each call with this computer's own speech.",
    usual: ({ voiceStyles }) => voiceStyles !== undefined,
  },
  voiceStyles: {
    flag: '--voice-style <styles>',
    label: 'Voice',
    hint: "Speaks each call with this computer's own speech.",
    help: 'Any of these, with commas between: repeat (say it twice), slow, digits (forty-two, four two), announce (each game, prize and win).',
    usual: undefined,
    choices: [
      { value: undefined, label: 'No' },
      { value: [], label: 'Normal' },
      { value: ['slow'], label: 'Slow' },
      { value: ['slow', 'repeat'], label: 'Slow and twice' },
    ],
    idOf: (styles) => styles?.toSorted(),
    read: (text) =>
      text.trim() === 'plain' ? [] : readNames(text, VOICE_STYLES, 'style of voice'),
    write: (styles = []) => capitalize(styles.join(', ')),
  },
  language: {
    flag: '--language <code>',
    implies: { voice: true },
    label: 'Language',
    hint: "The language that the voice reads a list's clues in, such as es, fr or pt-BR.",
    isExtra: true,
    usual: ({ words }) => builtInLanguageOf(words),
    whyNot: ({ words }) => !words && 'is for a list of words, so it needs --words.',
    shownIf: ({ voice }) => voice,
    read: readLanguage,
    write: (language) => language ?? "This computer's own",
  },
  hasNicknames: {
    flag: '--no-nicknames',
    help: 'Plain calls for 90-ball.',
    label: 'Nicknames',
    hint: 'Such as "two little ducks", on screen and spoken.',
    isExtra: true,
    usual: true,
    whyNot: whyNoNicknames,
    choices: yesOrNo(),
  },
  nicknames: {
    flag: '--nicknames <file>',
    label: '',
    hint: 'Your own, from a file with a number and its nickname on each line.',
    isExtra: true,
    usual: undefined,
    whyNot: whyNoNicknames,
    write: () => 'Your own nicknames',
  },
  ...PACE_AND_SKIPPING,
  isHighContrast: {
    ...SWITCH,
    label: 'High contrast',
    hint: 'Black and white, for a weak projector or weak eyes.',
    isExtra: true,
  },
};

/** A programme with the same stages in every game that the books have a card for. */
function everyGameAlike({ pack }: NightSettings, patterns: readonly Pattern[]): Programme {
  return plainProgramme(patterns, pack === undefined ? 1 : readPackCode(pack).games);
}

const isFor = ({ card }: Variant, programme: Programme): boolean =>
  programme[0]?.[0]?.pattern.card === card;

/** The host's own plans for this kind of bingo, the latest first, then last time's, and then a night of each named game. */
function programmesFor(settings: NightSettings, remembered: Remembered): Programme[] {
  const variant = likelyVariant(settings);
  const plans = compact([...remembered.plans.toReversed(), settings.lastTime?.programme]).filter(
    (plan) => isFor(variant, plan),
  );
  const named = namedGames(remembered, variant).map((patterns) =>
    everyGameAlike(settings, patterns),
  );
  return uniqWith([...plans, ...named], isEqual);
}

/** A programme in a word or two: `Line`, `Tambola` or `6 games`. */
function describeProgramme(programme: Programme, variant: Variant): string {
  if (programme.length > 1) return counted(programme.length, 'game');
  const patterns = programme.flat().map(({ pattern }) => pattern);
  const named = findKey(variant.games, (stages) =>
    isEqual(
      stages,
      patterns.map(({ name }) => name),
    ),
  );
  if (named !== undefined && named !== 'usual') return capitalize(String(named));
  return patterns.length === 1 ? patterns[0]!.title : counted(patterns.length, 'stage');
}

export function newNight(settings: NightSettings, randomSeed: string): NightRecord {
  const setup: NightSetup = {
    randomSeed,
    variant: variantFor(settings).spec,
    title: settings.title || undefined,
    ticketsInBook: settings.tickets < WHOLE_STRIP ? settings.tickets : undefined,
    price: settings.price || undefined,
    voiceStyles: settings.voiceStyles ?? [],
    nicknames: settings.hasNicknames ? settings.nicknames : [],
    ...pick(settings, [
      'pack',
      'inPlay',
      'holders',
      'programme',
      'cage',
      'lastBall',
      'skipsUnused',
      'voice',

      'language',
    ]),
  };
  const record: NightRecord = { kind: 'night', setup, moves: [], cursor: 0 };
  attributeErrorTo(settings, 'programme', () => verifyNight(record));
  return record;
}

/** The settings for the same night again, with its programme as it stood at the end. */
export function nightSettingsOf(
  record: NightRecord,
  secondsPerCall = DEFAULT_SECONDS_PER_CALL,
): NightSettings {
  const { setup } = record;
  const { nicknames, pack } = setup;
  const view = nightView(record);
  const holders = [...view.holders];
  const programme = wholeProgramme(view).slice(0, view.programme.length);
  const won = view.games
    .flatMap(({ stages }) => stages)
    .filter((stage) => stage.within && !isUnwonJackpot(stage));
  return {
    ...kindSettingsOf(setup.variant),
    ...pick(setup, ['cage', 'lastBall', 'voice']),
    title: setup.title ?? '',
    price: priceOf(record),
    pack,
    tickets: setup.ticketsInBook ?? WHOLE_STRIP,
    // Whoever left early is back.
    inPlay: view.inPlay && mergeRanges([...(setup.inPlay ?? []), ...view.inPlay]),
    holders: holders.length > 0 ? holders : undefined,
    patterns: [],
    programme,
    lastTime: { programme, won: won.map(plannedStage) },
    voiceStyles: setup.voice ? (setup.voiceStyles ?? []) : undefined,
    language: setup.language,
    hasNicknames: nicknames?.length !== 0,
    nicknames: nicknames?.length ? nicknames : undefined,
    skipsUnused: setup.skipsUnused ?? false,
    secondsPerCall,
    isHighContrast: false,
  };
}
