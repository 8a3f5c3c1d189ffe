import { cardsIn, readRanges, writeRanges } from '../../engine/bingo/card-ranges';
import { Pack } from '../../engine/bingo/pack';
import { refuse, unlessRefused } from '../../text/input-error';
import { counted } from '../../text/numbers';
import { type AppState, openScreen, screenNamed } from '../app-state';
import { GAMES } from '../games';
import { newNight, plainProgramme } from '../night/record';
import { nightView } from '../night/view';
import { recordOf, seedForSetUp, startGame } from '../session';
import type { Values } from '../setup-screens';
import { asText, type Field, fieldReader, type Form, isYes, YES_OR_NO } from './form';
import { patternField, patternNamed } from './shared-fields';

/** Stands in for the size of the room until the host says which cards are in play. */
const TYPICAL_ROOM = 30;

function packCode(state: AppState, values: Values): string | undefined {
  if ((values.cards ?? (state.packs.length > 0 ? 'pack' : 'shop')) === 'shop') return undefined;
  return values.pack?.trim() || (state.packs[0]?.code ?? '');
}

function legalPackCode(state: AppState, values: Values): string | undefined {
  return unlessRefused(() => new Pack(packCode(state, values) ?? '').code);
}

/** How many cards the expected calls are worked out for, in set-up or during the night. */
export function cardsInRoom(state: AppState): number {
  const isLive = state.screens.some(({ name }) => name === 'night');
  const typed = (): ReturnType<typeof readRanges> => {
    const { values } = screenNamed(state, 'form');
    return fieldReader(nightForm.fields(state, values), values)('inPlay', readRanges);
  };
  const inPlay = isLive ? nightView(recordOf(state, 'night')).inPlay : unlessRefused(typed);
  return inPlay ? cardsIn(inPlay).length : TYPICAL_ROOM;
}

export const nightForm: Form = {
  title: GAMES.night.name,

  fields(state, values) {
    const code = packCode(state, values);
    const legalCode = legalPackCode(state, values);
    const printed = state.packs.find((pack) => pack.code === legalCode);
    const packFields: Field[] = [
      {
        id: 'pack',
        kind: 'text',
        label: 'Pack code',
        hint: 'It is printed at the foot of every card.',
        fallback: state.packs[0]?.code ?? '',
      },
      {
        id: 'inPlay',
        kind: 'text',
        label: 'Cards in play',
        hint: 'The numbers that you handed out, such as 1-16,18-60. They can change during the night.',
        fallback: printed ? writeRanges(printed.cards) : '',
      },
    ];
    const lastBall: Field = {
      id: 'lastBall',
      kind: 'choice',
      label: 'Last-ball rule',
      hint: 'A claim is late if its pattern was complete before the latest call.',
      fallback: 'no',
      options: YES_OR_NO,
    };
    return [
      {
        id: 'cards',
        kind: 'choice',
        label: 'Cards',
        hint: 'Claims on cards printed from the menu are checked by number. With any others, you read the board.',
        fallback: code === undefined ? 'shop' : 'pack',
        options: [
          { value: 'pack', label: 'A printed pack' },
          { value: 'shop', label: 'Shop-bought' },
        ],
      },
      ...(code === undefined ? [] : packFields),
      ...(state.programme
        ? []
        : [
            patternField(
              state,
              'What wins each game. A programme can vary it, and add stages and prizes.',
            ),
          ]),
      {
        id: 'programme',
        kind: 'button',
        label: 'Programme',
        caption: state.programme
          ? `${counted(state.programme.length, 'game')}…`
          : 'Games and prizes…',
        hint: state.programme
          ? 'Your plan is remembered until the night starts. To drop it, remove all its stages.'
          : 'Plan the evening now, or between games.',
        press: (current) => {
          const programme =
            current.programme ??
            plainProgramme([patternNamed(current, values.pattern)], legalPackCode(current, values));
          return openScreen(
            { ...current, programme },
            { name: 'programme', index: 0, isLive: false },
          );
        },
      },
      {
        id: 'cage',
        kind: 'choice',
        label: 'Balls',
        hint: 'With a real cage, you type each ball as it comes out.',
        fallback: 'no',
        options: [
          { value: 'no', label: 'Drawn here' },
          { value: 'yes', label: 'From a real cage' },
        ],
      },
      ...(code === undefined ? [] : [lastBall]),
      {
        id: 'voice',
        kind: 'choice',
        label: 'Voice',
        hint: "Speaks each call with this computer's own speech.",
        fallback: 'no',
        options: YES_OR_NO,
      },
    ];
  },

  submit(state, read) {
    const readPack = (text: string): string =>
      text === '' ? refuse('Type the code from the foot of a card.') : new Pack(text).code;
    const pack = read('cards', asText) === 'pack' ? read('pack', readPack) : undefined;
    const setup = {
      randomSeed: seedForSetUp(state),
      pack,
      inPlay: read('inPlay', (text) => (text === '' ? undefined : readRanges(text))),
      programme:
        state.programme ?? plainProgramme([patternNamed(state, read('pattern', asText))], pack),
      cage: read('cage', isYes),
      lastBall: read('lastBall', isYes),
      voice: read('voice', isYes),
    };
    return startGame(
      { ...state, programme: undefined },
      read('programme', () => newNight(setup)),
    );
  },
};
