import { compact, isEqual } from 'es-toolkit';
import type { FormatOption } from '../../engine/tournament/format';
import { checkThirdPlace } from '../../engine/tournament/formats/bracket';
import { formatNameOf, formatOf, FORMATS, takes } from '../../engine/tournament/formats/index';
import { USUAL_POINTS } from '../../engine/tournament/formats/tally';
import { FORMAT_NAMES, type FormatName, OPPONENT_KINDS } from '../../engine/tournament/moves';
import { unlessRefused } from '../../text/input-error';
import { splitNames } from '../../text/names';
import { counted } from '../../text/numbers';
import { type AppState, openScreen, screenNamed } from '../app-state';
import { presentNames } from '../entrants';
import { GAMES } from '../games';
import { seedForSetUp, startGame } from '../session';
import type { Values } from '../setup-screens';
import { openCareers } from '../tournament/careers-screen';
import { byeCount, describeField } from '../tournament/forecast';
import { TOURNAMENT_HOUSE, type TournamentRecord } from '../tournament/record';
import {
  checkField,
  defaultBracket,
  findEntrant,
  houseWith,
  newTournament,
  readBestOf,
  readTypedOptions,
  type TournamentOptions,
} from '../tournament/setup';
import {
  asText,
  type Field,
  fieldReader,
  type Form,
  isYes,
  type ReadField,
  YES_OR_NO,
} from './form';
import { listFields, usesList } from './shared-fields';

/** Long enough for an adaptive opponent to learn something. */
const LONG_GAME = '21';
/** An order arranged by hand is the value of the Seeds row, after this, with a name on each line. */
const ARRANGED = 'arranged\n';

const MODE: Field = {
  id: 'mode',
  kind: 'choice',
  label: 'Who plays',
  hint: 'Watch the computer, play for the title yourself, or referee any two-sided game in the room.',
  fallback: 'computer',
  options: [
    { value: 'computer', label: 'The computer' },
    { value: 'human', label: 'You and the computer' },
    { value: 'referee', label: 'People; you referee' },
  ],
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

const textRow = (
  id: string,
  label: string,
  fallback: string | number,
  hint: string,
  isExtra = false,
): Field => ({ id, kind: 'text', label, hint, fallback: String(fallback), isExtra });

function tournamentNames(state: AppState, values: Values): readonly string[] {
  const typed =
    values.mode === 'human' ? unlessRefused(() => splitNames(values.ownNames ?? '')) : [];
  return usesList(state, values) ? presentNames(state) : houseWith(typed ?? []);
}

export function arrangedValues(order: readonly string[]): Values {
  const draw = ARRANGED + order.join('\n');
  return { draw, arranged: draw };
}

const orderIn = (draw: string): string[] | undefined =>
  draw.startsWith(ARRANGED) ? draw.slice(ARRANGED.length).split('\n') : undefined;
const formatIn = (text: string | undefined): FormatName | undefined =>
  FORMAT_NAMES.find((name) => name === text);

function humanRows(names: readonly string[], { ownNames = '' }: Values): Field[] {
  const choice: Field = {
    id: 'human',
    kind: 'choice',
    label: 'You are',
    hint: 'You throw for this player with r, p or s.',
    fallback: names[0] ?? '',
    options: names.map((name) => ({ value: name, label: name })),
  };
  return [
    ...(ownNames.trim() === '' ? [choice] : []),
    textRow(
      'ownNames',
      'Or your name',
      '',
      'Play under your own name. For several people at this keyboard, put commas between.',
    ),
    OPPONENTS,
  ];
}

function roomRows(): Field[] {
  return [
    {
      id: 'scores',
      kind: 'choice',
      label: 'Scores',
      hint: 'Record a score such as 21-17, or only who won.',
      fallback: 'no',
      options: YES_OR_NO,
    },
    textRow(
      'tables',
      'Tables',
      '',
      'How many games fit in the room at once. It then says who plays where, and who is next.',
    ),
    textRow(
      'minutes',
      'Minutes a game',
      10,
      'Only for working out how long each format takes.',
      true,
    ),
  ];
}

function formatRows(players: number, values: Values): Field[] {
  const choice = { format: formatIn(values.format) };
  const { summary, options, defaults } = formatOf(choice);
  const usual = defaults?.(Math.max(2, players));
  const rows: Record<FormatOption, Field> = {
    bracket: {
      id: 'bracket',
      kind: 'choice',
      label: 'Bracket',
      hint: 'Winners are seeded afresh after each round, or follow a tree that is known from the start.',
      fallback: defaultBracket(values.mode === 'referee'),
      options: [
        { value: 'reseed', label: 'Reseed each round' },
        { value: 'fixed', label: 'Fixed tree' },
      ],
      isExtra: true,
    },
    thirdPlace: {
      id: 'thirdPlace',
      kind: 'choice',
      label: 'Third place',
      hint: 'The losing semifinalists play before the final.',
      fallback: 'no',
      options: YES_OR_NO,
      isExtra: true,
    },
    rounds: textRow('rounds', 'Rounds', usual?.rounds ?? '', 'At most half the field.'),
    groups: textRow(
      'groups',
      'Groups',
      usual?.groups ?? '',
      'Players are dealt into them in snake order.',
    ),
    advance: textRow(
      'advance',
      'Go through',
      usual?.advance ?? '',
      'How many from each group reach the knockout.',
    ),
    points: textRow('points', 'Points', USUAL_POINTS.join(), 'For a win, a draw and a loss.', true),
  };
  return [
    {
      id: 'format',
      kind: 'choice',
      label: 'Format',
      hint: summary,
      fallback: formatNameOf({}),
      options: FORMAT_NAMES.map((value) => ({ value, label: FORMATS[value].title })),
    },
    ...options.map((option) => rows[option]),
  ];
}

function drawRows(names: readonly string[], { arranged = '' }: Values): Field[] {
  const isArranged = isEqual(orderIn(arranged)?.sort(), names.toSorted());
  return [
    {
      id: 'draw',
      kind: 'choice',
      label: 'Seeds',
      hint: 'Byes go to the top seeds, so a random draw is fairer when there are any.',
      fallback: byeCount(names.length) > 0 ? 'random' : 'listed',
      options: [
        { value: 'listed', label: 'In list order' },
        { value: 'random', label: 'Random draw' },
        ...(isArranged ? [{ value: arranged, label: 'As you arranged' }] : []),
      ],
    },
    {
      id: 'arrange',
      kind: 'button',
      label: '',
      caption: 'Arrange the draw…',
      hint: 'See the whole draw, and shuffle or reorder it.',
      press(state) {
        const { values } = screenNamed(state, 'form');
        // There is no draw to show while a row is wrong, and this refuses with the reason.
        readTournament(state, fieldReader(tournamentForm.fields(state, values), values));
        return openScreen(state, { name: 'draw', index: 0 });
      },
    },
  ];
}

export function readOptions(state: AppState, read: ReadField): TournamentOptions {
  const [mode, ownNames, draw] = [
    read('mode', asText),
    read('ownNames', asText),
    read('draw', asText),
  ];
  const names = read('list', (list) =>
    checkField(tournamentNames(state, { list, mode, ownNames })),
  );
  const typed = read('ownNames', (text) =>
    splitNames(text).map((name) => names[findEntrant(names, name)]!),
  );
  return {
    names: orderIn(draw) ?? names,
    shuffle: draw === 'random',
    format: read('format', formatIn),
    bracket: read('bracket', (text) =>
      (['fixed', 'reseed'] as const).find((kind) => kind === text),
    ),
    bestOf: read('bestOf', readBestOf),
    thirdPlace: read('thirdPlace', (text) => {
      checkThirdPlace(isYes(text), names.length);
      return isYes(text);
    }),
    referee: mode === 'referee',
    scores: read('scores', isYes),
    humans: compact([...typed, read('human', asText)]),
    opponents: read('opponents', (text) => OPPONENT_KINDS.find((kind) => kind === text)),
    ...readTypedOptions((id, readOne) =>
      read(id, (text) => (text === '' ? undefined : readOne(text))),
    ),
  };
}

export function readTournament(state: AppState, read: ReadField): TournamentRecord {
  const options = readOptions(state, read);
  return read('format', () => newTournament(options, seedForSetUp(state)));
}

export const tournamentForm: Form = {
  title: GAMES.tournament.name,

  status(state, values) {
    const { length } = tournamentNames(state, values);
    // A format that gives points has tables, and so no byes to speak of.
    return length >= 2 && takes({ format: formatIn(values.format) }, 'points')
      ? counted(length, 'player')
      : describeField(length);
  },

  fields(state, values) {
    const names = tournamentNames(state, values);
    const { mode, opponents } = values;
    return [
      ...listFields(state, 'Players', `The ${TOURNAMENT_HOUSE.length} house players`),
      MODE,
      ...(mode === 'human'
        ? humanRows(names, values)
        : mode === 'referee'
          ? roomRows()
          : [{ ...OPPONENTS, isExtra: true }]),
      ...formatRows(names.length, values),
      ...drawRows(names, values),
      textRow(
        'bestOf',
        'Best of',
        mode === 'human' && opponents === 'adaptive' ? LONG_GAME : 1,
        'An odd number of throws. Ties do not count.',
      ),
      textRow(
        'title',
        'Title',
        '',
        'Names the event on screen, on paper and in the list of saves.',
        mode !== 'referee',
      ),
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

  submit: (state, read) => startGame(state, readTournament(state, read)),
};
