import { compact, isEqual } from 'es-toolkit';
import { takes } from '../../engine/tournament/formats';
import { checkThirdPlace } from '../../engine/tournament/formats/bracket';
import { OPPONENT_KINDS } from '../../engine/tournament/moves';
import { unlessRefused } from '../../text/input-error';
import { splitNames } from '../../text/names';
import { counted } from '../../text/numbers';
import { type AppState, openScreen, screenNamed } from '../app-state';
import { GAMES } from '../games/games';
import { seedForSetUp, startGame } from '../games/session';
import { openCareers } from '../tournament/careers';
import { byeCount, describeField } from '../tournament/forecast';
import { TOURNAMENT_HOUSE, type TournamentRecord } from '../tournament/record';
import {
  checkField,
  findEntrant,
  houseWith,
  newTournament,
  readBestOf,
  readTypedOptions,
  type TournamentOptions,
} from '../tournament/setup';
import { presentNames } from './entrants';
import { asText, type Field, fieldReader, type Form, isYes, type ReadField } from './form';
import type { Values } from './screens';
import { listFields, usesList } from './shared-fields';
import {
  formatIn,
  formatRows,
  humanRows,
  LONG_GAMES,
  MODE,
  OPPONENTS,
  roomRows,
  textRow,
} from './tournament-fields';

/** An order arranged by hand is the value of the Seeds row, after this, with a name on each line. */
const ARRANGED = 'arranged\n';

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
        (mode === 'human' && LONG_GAMES[opponents ?? '']) || 1,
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
