import { isEqual, pick } from 'es-toolkit';
import { readPackCode } from '../../engine/bingo/pack-code';
import type { Pattern, Variant } from '../../engine/bingo/variant';
import { type CardRanges, readRanges, writeRanges } from '../../engine/night/card-ranges';
import {
  type Holders,
  type NightSetup,
  type Programme,
  VOICE_STYLES,
  type VoiceStyle,
} from '../../engine/night/moves';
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
import { type Known, printedPack } from '../setup/known';
import { patternChoices } from '../setup/known-patterns';
import {
  blaming,
  readNames,
  type Setting,
  SettingError,
  type SettingsTable,
  SWITCH,
  yesOrNo,
} from '../setup/settings';
import { type NightRecord, plainProgramme, verifyNight } from './record';

export type NightSettings = KindSettings &
  Record<VoiceStyle, boolean> & {
    hasPack: boolean;
    pack: string | undefined;
    inPlay: CardRanges | undefined;
    holders: Holders | undefined;
    /** The stages of every game, when there is no programme. */
    patterns: readonly Pattern[];
    programme: Programme;
    cage: boolean;
    lastBall: boolean;
    voice: boolean;
    voiceStyles: readonly VoiceStyle[];
    title: string;
    hasNicknames: boolean;
    nicknames: NightSetup['nicknames'];
    skipsUnused: boolean;
    secondsPerCall: number;
    isHighContrast: boolean;
  };

const whyNoPack = ({ hasPack }: NightSettings): string | false =>
  !hasPack && 'is for numbered cards, so it needs --pack.';

function whyNoNicknames(settings: NightSettings): string | false {
  const { nicknames, title } = likelyVariant(settings);
  return !nicknames && `does not fit: a game of ${title} has no nicknames.`;
}

function voiceStyle(label: string, hint: string): Setting<boolean, NightSettings> {
  return { ...SWITCH, label: `  ${label}`, hint, shownIf: ({ voice }) => voice };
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
  ...KIND_SETTINGS,
  hasPack: {
    label: 'Cards',
    hint: 'Claims on cards printed from the menu are checked by number. With any others, you type the numbers as they are read out.',
    usual: false,
    suggested: (_, { packs }) => packs.length > 0,
    choices: yesOrNo('Shop-bought', 'A printed pack'),
  },
  pack: {
    ...PACK_CODE,
    help: 'The code on the printed cards. Without it, winners go by name.',
    implies: { hasPack: true },
    label: 'Pack code',
    hint: 'It is printed at the foot of every card.',
    suggested: (_, { packs }) => packs[0]?.code,
    whyNot: whyNoPack,
  },
  inPlay: {
    flag: '--in-play <ranges>',
    label: 'Cards in play',
    hint: 'The numbers that you handed out, such as 1-16,18-60. They can change during the night.',
    usual: ({ pack, holders }, known) =>
      printedPack(known, pack)?.cards ?? (holders && [[1, holders.length]]),
    whyNot: whyNoPack,
    read: readRanges,
    write: (ranges = []) => writeRanges(ranges),
  },
  holders: { usual: ({ pack }, known) => printedPack(known, pack)?.holders },
  patterns: {
    flag: '--pattern <patterns>',
    help: "Each game's stages: names or files, with commas between.",
    label: 'Pattern',
    hint: 'What wins each game: / finds a pattern. A programme can vary it, and add prizes.',
    usual: (settings, known) => patternChoices(known, likelyVariant(settings))[0]!.value,
    shownIf: (settings, known) => !plannedProgramme(known, likelyVariant(settings)),
    choices: (settings, known) => patternChoices(known, likelyVariant(settings)),
  },
  programme: {
    flag: '--programme <file>',
    label: 'Programme',
    hint: "The evening's games, stages and prizes. They can change during the night.",
    usual: everyGameAlike,
    suggested: (settings, known) =>
      plannedProgramme(known, likelyVariant(settings)) ?? everyGameAlike(settings),
    write: (programme, settings) =>
      isEqual(programme, everyGameAlike(settings))
        ? 'Games and prizes'
        : counted(programme.length, 'game'),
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
  voice: {
    ...SWITCH,
    flag: '--voice',
    label: 'Voice',
    hint: "Speaks each call with this computer's own speech.",
  },
  repeat: voiceStyle('Say it twice', 'Each call is repeated.'),
  slow: voiceStyle('Slowly', 'The voice takes its time.'),
  digits: {
    ...voiceStyle('Digits', 'It adds the digits: forty-two, four two.'),
    shownIf: ({ voice, kind }) => voice && kind === 75,
  },
  announce: voiceStyle('Announce', 'It announces each game, its prize and a win.'),
  voiceStyles: {
    flag: '--voice-style <styles>',
    help: `Any of ${VOICE_STYLES.join(', ')}, with commas between.`,
    implies: { voice: true },
    usual: (settings) => VOICE_STYLES.filter((style) => settings[style]),
    read: (text) => readNames(text, VOICE_STYLES, 'style of voice'),
  },
  title: {
    flag: '--title <text>',
    label: 'Title',
    hint: 'The name of the evening, for the screen and the report.',
    usual: ({ pack }, known) => printedPack(known, pack)?.title ?? '',
    read: (text) => readLabel(text),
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

/** The chosen stages in every game that the books have a card for. */
function everyGameAlike({ patterns, pack }: NightSettings): Programme {
  return plainProgramme(patterns, pack === undefined ? 1 : readPackCode(pack).games);
}

/** A plan is kept for the kind of bingo that it was made for. */
export function plannedProgramme({ programme }: Known, variant: Variant): Programme | undefined {
  return programme?.[0]?.[0]?.pattern.card === variant.card ? programme : undefined;
}

export function newNight(settings: NightSettings, randomSeed: string): NightRecord {
  if (settings.hasPack && settings.pack === undefined) {
    throw new SettingError('pack', 'Type the code from the foot of a card.');
  }
  const setup: NightSetup = {
    randomSeed,
    variant: variantFor(settings).spec,
    title: settings.title || undefined,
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
    ]),
  };
  const record: NightRecord = { kind: 'night', setup, moves: [], cursor: 0 };
  blaming(settings, 'programme', () => verifyNight(record));
  return record;
}

/** The rest take their defaults. */
export function nightSettingsOf(setup: NightSetup): Partial<NightSettings> {
  const { pack, nicknames, voiceStyles = [] } = setup;
  return {
    ...kindSettingsOf(setup.variant),
    ...pick(setup, ['pack', 'inPlay', 'holders', 'programme', 'cage', 'lastBall', 'voice']),
    ...Object.fromEntries(voiceStyles.map((style) => [style, true])),
    hasPack: pack !== undefined,
    title: setup.title ?? '',
    hasNicknames: nicknames?.length !== 0,
    nicknames: nicknames?.length ? nicknames : undefined,
    skipsUnused: setup.skipsUnused ?? false,
  };
}
