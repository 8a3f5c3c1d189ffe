import { capitalize, compact } from 'es-toolkit';
import type { Pack } from '../../engine/bingo/pack';
import type { Variant } from '../../engine/bingo/variant';
import { readRanges, writeRanges } from '../../engine/night/card-ranges';
import { type NightSetup, VOICE_STYLES, type VoiceStyle } from '../../engine/night/moves';
import { refuse } from '../../text/input-error';
import { readLabel } from '../../text/names';
import { counted } from '../../text/numbers';
import { type AppState, ask, openScreen } from '../app-state';
import { DEFAULT_SECONDS_PER_CALL } from '../app/pace';
import { GAMES } from '../games/games';
import { seedForSetUp, startGame } from '../games/session';
import { newNight } from '../night/record';
import { type Field, type Form, isYes, textField, yesOrNo } from './form';
import { kindFields, readVariant } from './kind-fields';
import {
  nightValues,
  nightVariant,
  packChosen,
  plannedProgramme,
  printedPack,
  programmeChosen,
} from './night-choices';
import { readPace } from './odds';
import type { Values } from './screens';
import { patternField, skipField } from './shared-fields';

const VOICE_ROWS: Record<VoiceStyle, [label: string, hint: string]> = {
  repeat: ['  Say it twice', 'Each call is repeated.'],
  slow: ['  Slowly', 'The voice takes its time.'],
  digits: ['  Digits', 'It adds the digits: forty-two, four two.'],
  announce: ['  Announce', 'It announces each game, its prize and a win.'],
};

function cardFields(state: AppState, values: Values): Field[] {
  const printed = printedPack(state, values.pack);
  const source: Field = {
    id: 'cards',
    kind: 'choice',
    label: 'Cards',
    fallback: values.cards!,
    hint: 'Claims on cards printed from the menu are checked by number. With any others, you type the numbers as they are read out.',
    options: [
      { value: 'pack', label: 'A printed pack' },
      { value: 'shop', label: 'Shop-bought' },
    ],
  };
  if (values.cards === 'shop') return [source];
  return [
    source,
    textField('pack', 'Pack code', 'It is printed at the foot of every card.', values.pack!),
    textField(
      'inPlay',
      'Cards in play',
      'The numbers that you handed out, such as 1-16,18-60. They can change during the night.',
      printed ? writeRanges(printed.cards) : '',
    ),
  ];
}

function callingFields(values: Values, variant: Variant, title = ''): Field[] {
  const hasPack = values.cards === 'pack';
  return compact([
    {
      id: 'cage',
      kind: 'choice',
      label: capitalize(`${variant.nouns.ball}s`),
      hint: 'If you draw them yourself, you type each as it comes out.',
      fallback: 'no',
      options: [
        { value: 'no', label: 'Drawn here' },
        { value: 'yes', label: `From a ${variant.nouns.cage}` },
      ],
    },
    hasPack &&
      yesOrNo(
        'lastBall',
        'Last-ball rule',
        'A claim is late if its pattern was complete before the latest call.',
        { isExtra: true },
      ),
    yesOrNo('voice', 'Voice', "Speaks each call with this computer's own speech."),
    ...VOICE_STYLES.map(
      (style) =>
        values.voice === 'yes' &&
        (style !== 'digits' || variant.headings.length > 0) &&
        yesOrNo(style, ...VOICE_ROWS[style]),
    ),
    textField('title', 'Title', 'The name of the evening, for the screen and the report.', title),
    variant.nicknames &&
      yesOrNo('nicknames', 'Nicknames', 'Such as "two little ducks", on screen and spoken.', {
        fallback: 'yes',
        isExtra: true,
      }),
    variant.nicknames && {
      id: 'ownNicknames',
      kind: 'button',
      label: '',
      caption: 'Your own nicknames…',
      hint: 'From a file with a number and its nickname on each line.',
      isExtra: true,
      press: (state) =>
        ask(state, {
          question: 'Read the nicknames from which file?',
          isPath: true,
          answer: { screen: 'form', type: 'read-nicknames' },
        }),
    },
    variant.ballsFor && skipField(),
    {
      ...textField(
        'pace',
        'Seconds a call',
        'When it calls by itself.',
        String(DEFAULT_SECONDS_PER_CALL),
      ),
      isExtra: true,
    },
    yesOrNo('contrast', 'High contrast', 'Black and white, for a weak projector or weak eyes.', {
      isExtra: true,
    }),
  ] satisfies (Field | false | undefined)[]);
}

export const nightForm: Form = {
  title: GAMES.night.name,

  fields(state, given) {
    const values = nightValues(state, given);
    const variant = nightVariant(state, given);
    const plan = plannedProgramme(state, variant);
    const kinds = kindFields(state, values, values.cards === 'pack');
    return [
      ...(printedPack(state, values.pack)?.words ? kinds.slice(0, 1) : kinds),
      ...cardFields(state, values),
      ...(plan
        ? []
        : [
            patternField(
              state,
              variant,
              'What wins each game: / finds a pattern. A programme can vary it, and add prizes.',
              true,
            ),
          ]),
      {
        id: 'programme',
        kind: 'button',
        label: 'Programme',
        caption: plan ? `${counted(plan.length, 'game')}…` : 'Games and prizes…',
        hint: plan
          ? 'Your plan is remembered until the night starts. To drop it, remove all its stages.'
          : 'Plan the evening now, or between games.',
        press: (current) => openScreen(current, { name: 'programme', index: 0, isLive: false }),
      },
      ...callingFields(values, variant, printedPack(state, values.pack)?.title),
    ];
  },

  submit(state, read, given) {
    const values = nightValues(state, given);
    const readPack = (code: string): Pack =>
      code === ''
        ? refuse('Type the code from the foot of a card.')
        : packChosen(state, values, code);
    const pack = values.cards === 'pack' ? read('pack', readPack) : undefined;
    const variant = pack?.variant ?? read('size', () => readVariant(state, values));
    const setup: NightSetup = {
      randomSeed: seedForSetUp(state),
      variant: variant.spec,
      title: read('title', readLabel) || undefined,
      pack: pack?.code,
      inPlay: read('inPlay', (text) => (text === '' ? undefined : readRanges(text))),
      holders: printedPack(state, pack?.code)?.holders,
      programme: programmeChosen(state, given),
      cage: read('cage', isYes),
      lastBall: read('lastBall', isYes),
      skipsUnused: read('skip', isYes),
      voice: read('voice', isYes),
      voiceStyles: VOICE_STYLES.filter((style) => read(style, isYes)),
      nicknames: variant.nicknames && (read('nicknames', isYes) ? state.ownNicknames : []),
    };
    const ready = {
      ...state,
      programme: plannedProgramme(state, variant) ? undefined : state.programme,
      secondsPerCall: read('pace', readPace),
      isHighContrast: state.isHighContrast || read('contrast', isYes),
    };
    return startGame(
      ready,
      read('programme', () => newNight(setup)),
    );
  },
};
