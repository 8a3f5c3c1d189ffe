import { capitalize, compact, findKey, isEqual, pick, uniqWith } from 'es-toolkit';
import { readPackCode } from '../../engine/bingo/pack-code';
import type { Pattern, Variant } from '../../engine/bingo/variant';
import { type CardRanges } from '../../engine/night/card-ranges';
import {
  type Holders,
  type NightSetup,
  type Programme,
  VOICE_STYLES,
  type VoiceStyle,
} from '../../engine/night/moves';
import { readLanguage } from '../../text/language';
import { readLabel } from '../../text/names';
import { counted, readCount } from '../../text/numbers';
import { DEFAULT_SECONDS_PER_CALL, MOST_SECONDS_PER_CALL } from '../app/pace';
import {
  KIND_SETTINGS,
  type KindSettings,
  kindSettingsOf,
  likelyVariant,
  PACK_CODE,
  variantFor,
} from '../bingo/kind-settings';
import { builtInLanguageOf } from '../bingo/word-lists';
import { bookSizeOf, TICKETS, WHOLE_STRIP } from '../cards/book-size';
import { type Known, printedPack } from '../setup/known';
import { namedGames } from '../setup/known-patterns';
import { blaming, readNames, type SettingsTable, SWITCH, yesOrNo } from '../setup/settings';
import { readPrice } from './accounts';
import { type Books, isSoldInBooks, readBooks, writeBooks } from './books';
import { type NightRecord, plainProgramme, verifyNight } from './record';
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
  voiceStyles: readonly VoiceStyle[];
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
  inPlay,
});

function whyNoNicknames(settings: NightSettings): string | false {
  const { nicknames, title } = likelyVariant(settings);
  return !nicknames && `does not fit: a game of ${title} has no nicknames.`;
}

/** The rows that the odds share with a night. */
export const PACE_AND_SKIPPING: SettingsTable<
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
    read: (text) => readCount(text, 'The seconds for a call', MOST_SECONDS_PER_CALL),
  },
};

export const NIGHT_SETTINGS: SettingsTable<NightSettings> = {
  title: {
    flag: '--title <text>',
    label: 'Title',
    hint: 'The name of the evening, for the screen and the report.',
    usual: ({ pack }, known) => printedPack(known, pack)?.title ?? '',
    read: (text) => readLabel(text),
  },
  pack: {
    ...PACK_CODE,
    help: 'The code on the printed cards. Without it, winners go by name.',
    label: 'Cards',
    hint: 'A claim on a printed pack is checked by its number, and one on shop-bought cards is read out. Enter takes the code of another pack.',
    suggested: (_, { packs }) => packs[0]?.code,
    choices: (_, { packs }) =>
      [undefined, ...packs.map(({ code }) => code)].map((value) => ({
        value,
        label: describePack(value),
      })),
    write: describePack,
    resets: { inPlay: true, holders: true, tickets: true },
  },
  tickets: {
    ...TICKETS,
    isExtra: ({ pack }, known) => printedPack(known, pack) !== undefined,
    whyNot: (settings) => whyNoPack(settings) || TICKETS.whyNot(settings),
  },
  inPlay: {
    flag: '--in-play <ranges>',
    label: (settings) =>
      isSoldInBooks(likelyVariant(settings)) ? 'Books in play' : 'Cards in play',
    help: 'The numbers of the cards or tickets that you handed out, such as 1-16,18-60.',
    hint: 'Such as 70 sold, or the numbers that you handed out: 1-16,18-60. They can change during the night.',
    usual: ({ pack, holders }, known) =>
      printedPack(known, pack)?.cards ?? (holders && [[1, holders.length]]),
    whyNot: whyNoPack,
    read: (text, settings) => readBooks(text, booksFor(settings, undefined)),
    write: (inPlay, settings) => writeBooks(booksFor(settings, inPlay)),
  },
  holders: { usual: ({ pack }, known) => printedPack(known, pack)?.holders },
  ...KIND_SETTINGS,
  patterns: {
    flag: '--pattern <patterns>',
    help: "Each game's stages: names or files, with commas between.",
    usual: (settings, known) => namedGames(known, likelyVariant(settings))[0]!,
  },
  programme: {
    flag: '--programme <file>',
    label: 'Programme',
    help: "The evening's games, stages and prizes.",
    hint: "Enter opens the evening's games, patterns and prizes. They can change during the night.",
    usual: (settings) => everyGameAlike(settings, settings.patterns),
    suggested: (settings, known) => programmesFor(settings, known)[0]!,
    isStale: (programme, settings) => !isFor(likelyVariant(settings), programme),
    choices: (settings, known) =>
      programmesFor(settings, known).map((value) => ({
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
    isExtra: true,
    whyNot: whyNoPack,
  },
  price: {
    flag: '--price <amount>',
    label: 'Price of a book',
    hint: 'Such as £5. The report then gives the takings, and what is left after the prizes.',
    isExtra: ({ programme }) => programme.flat().every(({ prize }) => prize === ''),
    usual: '',
    whyNot: whyNoPack,
    read: readPrice,
  },
  voice: {
    ...SWITCH,
    flag: '--voice',
    label: 'Voice',
    hint: "Speaks each call with this computer's own speech.",
  },
  voiceStyles: {
    flag: '--voice-style <styles>',
    implies: { voice: true },
    label: 'Voice style',
    hint: 'Any of these, with commas between: repeat (say it twice), slow, digits (forty-two, four two), announce (each game, prize and win).',
    isExtra: true,
    usual: [],
    shownIf: ({ voice }) => voice,
    read: (text) =>
      text.trim() === 'plain' ? [] : readNames(text, VOICE_STYLES, 'style of voice'),
    write: (styles) => styles.join(', ') || 'plain',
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

/** The same stages in every game that the books have a card for. */
function everyGameAlike({ pack }: NightSettings, patterns: readonly Pattern[]): Programme {
  return plainProgramme(patterns, pack === undefined ? 1 : readPackCode(pack).games);
}

const isFor = ({ card }: Variant, programme: Programme): boolean =>
  programme[0]?.[0]?.pattern.card === card;

/** A plan is kept for the kind of bingo that it was made for. */
export function plannedProgramme({ programme }: Known, variant: Variant): Programme | undefined {
  return programme && isFor(variant, programme) ? programme : undefined;
}

/** The host's own plan, if there is one, and then a night of each named game. */
function programmesFor(settings: NightSettings, known: Known): Programme[] {
  const variant = likelyVariant(settings);
  const named = namedGames(known, variant).map((patterns) => everyGameAlike(settings, patterns));
  return uniqWith(compact([plannedProgramme(known, variant), ...named]), isEqual);
}

/** `Line`, `Tambola` or `6 games`. */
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
      'voiceStyles',
      'language',
    ]),
  };
  const record: NightRecord = { kind: 'night', setup, moves: [], cursor: 0 };
  blaming(settings, 'programme', () => verifyNight(record));
  return record;
}

/** A night that was saved with no language has that of its list. */
export function languageOf({ language, variant }: NightSetup): string | undefined {
  return language ?? builtInLanguageOf(kindSettingsOf(variant).words);
}

/** The settings for the same night again, with its programme and cards as they stood at the end. */
export function nightSettingsOf(
  record: NightRecord,
  secondsPerCall = DEFAULT_SECONDS_PER_CALL,
): NightSettings {
  const { setup } = record;
  const { nicknames, pack } = setup;
  const view = nightView(record);
  const holders = [...view.holders];
  return {
    ...kindSettingsOf(setup.variant),
    ...pick(setup, ['cage', 'lastBall', 'voice']),
    title: setup.title ?? '',
    price: setup.price ?? '',
    pack,
    tickets: setup.ticketsInBook ?? WHOLE_STRIP,
    inPlay: view.inPlay,
    holders: holders.length > 0 ? holders : undefined,
    patterns: [],
    programme: wholeProgramme(view).slice(0, view.programme.length),
    voiceStyles: setup.voiceStyles ?? [],
    language: languageOf(setup),
    hasNicknames: nicknames?.length !== 0,
    nicknames: nicknames?.length ? nicknames : undefined,
    skipsUnused: setup.skipsUnused ?? false,
    secondsPerCall,
    isHighContrast: false,
  };
}
