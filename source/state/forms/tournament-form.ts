import { compact } from 'es-toolkit';
import { OPPONENT_KINDS } from '../../engine/tournament/moves';
import { unlessRefused } from '../../text/input-error';
import { splitNames } from '../../text/names';
import type { AppState } from '../app-state';
import { presentNames } from '../entrants';
import { GAMES } from '../games';
import { seedForSetUp, startGame } from '../session';
import type { Values } from '../setup-screens';
import { openCareers } from '../tournament/careers-screen';
import {
  byeCount,
  checkField,
  checkThirdPlace,
  defaultBracket,
  describeField,
  findEntrant,
  houseWith,
  newTournament,
  readBestOf,
  TOURNAMENT_HOUSE,
} from '../tournament/record';
import { asText, type Field, type Form, isYes, YES_OR_NO } from './form';
import { listFields, usesList } from './shared-fields';

export function tournamentNames(state: AppState, values: Values): readonly string[] {
  return usesList(state, values) ? presentNames(state) : houseWith(typedHumans(values));
}

function typedHumans({ mode, ownNames = '' }: Values): string[] {
  return mode === 'human' ? (unlessRefused(() => splitNames(ownNames)) ?? []) : [];
}

/** Long enough for an adaptive opponent to learn something. */
const LONG_GAME = '21';

const OWN_NAMES: Field = {
  id: 'ownNames',
  kind: 'text',
  label: 'Or your name',
  hint: 'Play under your own name. For several people at this keyboard, put commas between.',
  fallback: '',
};

const OPPONENTS: Field = {
  id: 'opponents',
  kind: 'choice',
  label: 'Opponents',
  hint: `Habits can be learned and beaten. An adaptive opponent learns yours, given a long game such as best of ${LONG_GAME}.`,
  fallback: 'random',
  options: [
    { value: 'random', label: 'Throw at random' },
    { value: 'habits', label: 'Have habits' },
    { value: 'adaptive', label: 'Learn your habits' },
  ],
};

export const tournamentForm: Form = {
  title: GAMES.tournament.name,

  status: (state, values) => describeField(tournamentNames(state, values).length),
  fields(state, values) {
    const names = tournamentNames(state, values);
    const human: Field = {
      id: 'human',
      kind: 'choice',
      label: 'You are',
      hint: 'You throw for this player with r, p or s.',
      fallback: names[0] ?? '',
      options: names.map((name) => ({ value: name, label: name })),
    };
    return [
      ...listFields(state, 'Players', `The ${TOURNAMENT_HOUSE.length} house players`),
      {
        id: 'mode',
        kind: 'choice',
        label: 'Who throws',
        hint: 'Watch the computer, play for the title yourself, or referee any two-sided game in the room.',
        fallback: 'computer',
        options: [
          { value: 'computer', label: 'The computer' },
          { value: 'human', label: 'You and the computer' },
          { value: 'referee', label: 'People; you referee' },
        ],
      },
      ...(values.mode === 'human'
        ? [...(typedHumans(values).length > 0 ? [] : [human]), OWN_NAMES]
        : []),
      ...(values.mode === 'referee' ? [] : [{ ...OPPONENTS, isExtra: values.mode !== 'human' }]),
      {
        id: 'draw',
        kind: 'choice',
        label: 'Seeds',
        hint: 'Byes go to the top seeds, so a random draw is fairer when there are any.',
        fallback: byeCount(names.length) > 0 ? 'random' : 'listed',
        options: [
          { value: 'listed', label: 'In list order' },
          { value: 'random', label: 'Random draw' },
        ],
      },
      {
        id: 'bracket',
        kind: 'choice',
        label: 'Bracket',
        hint: 'Winners are seeded afresh after each round, or follow a tree that is known from the start.',
        fallback: defaultBracket(values.mode === 'referee'),
        options: [
          { value: 'reseed', label: 'Reseed each round' },
          { value: 'fixed', label: 'Fixed tree' },
        ],
      },
      {
        id: 'bestOf',
        kind: 'text',
        label: 'Best of',
        hint: 'An odd number of throws. Ties do not count.',
        fallback: values.mode === 'human' && values.opponents === 'adaptive' ? LONG_GAME : '1',
      },
      {
        id: 'thirdPlace',
        kind: 'choice',
        label: 'Third place',
        hint: 'The losing semifinalists play before the final.',
        fallback: 'no',
        options: YES_OR_NO,
        isExtra: true,
      },
      {
        id: 'careers',
        kind: 'button',
        label: '',
        caption: 'Titles and games…',
        hint: "Each person's record, from your saved tournaments.",
        press: openCareers,
      },
    ];
  },

  submit(state, read) {
    const [mode, ownNames] = [read('mode', asText), read('ownNames', asText)];
    const names = read('list', (list) =>
      checkField(tournamentNames(state, { list, mode, ownNames })),
    );
    const typed = read('ownNames', (text) =>
      splitNames(text).map((name) => names[findEntrant(names, name)]!),
    );
    const options = {
      names,
      shuffle: read('draw', asText) === 'random',
      bracket: read('bracket', (text) => (text === 'fixed' ? 'fixed' : 'reseed')),
      bestOf: read('bestOf', readBestOf),
      thirdPlace: read('thirdPlace', (text) => checkThirdPlace(isYes(text), names.length)),
      referee: read('mode', asText) === 'referee',
      humans: compact([...typed, read('human', asText)]),
      opponents: read(
        'opponents',
        (text) => OPPONENT_KINDS.find((kind) => kind === text) ?? 'random',
      ),
    } as const;
    return startGame(state, newTournament(options, seedForSetUp(state)));
  },
};
