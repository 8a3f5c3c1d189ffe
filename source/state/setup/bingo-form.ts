import { refuse, unlessRefused } from '../../text/input-error';
import { describeAsOneName, readName, splitNames } from '../../text/names';
import { counted } from '../../text/numbers';
import { type AppState, notify } from '../app-state';
import {
  BINGO_DEFAULTS,
  BINGO_HOUSE,
  checkBingoPlayers,
  houseNames,
  newBingo,
  readCardsEach,
  readGames,
  readPlayerCount,
  readWins,
  usualWins,
  withHuman,
} from '../bingo/setup';
import { GAMES } from '../games/games';
import { seedForSetUp, startGame } from '../games/session';
import { presentNames } from './entrants';
import { asText, type Field, type Form, textField } from './form';
import { kindFields, readVariant, variantChosen } from './kind-fields';
import type { Values } from './screens';
import { listFields, usesList } from './shared-fields';

/** The count and the names each follow the other until both have been typed. */
export function bingoNames(state: AppState, values: Values): readonly string[] {
  if (usesList(state, values)) return presentNames(state);
  const count = unlessRefused(() => readPlayerCount(values.players ?? ''));
  const typed = unlessRefused(() => splitNames(values.names ?? '', count)) ?? [];
  return typed.length > 0 ? typed : houseNames(count ?? BINGO_HOUSE.length);
}

export const bingoForm: Form = {
  title: GAMES.bingo.name,

  fields(state, values) {
    const names = bingoNames(state, values);
    const kinds = kindFields(state, values);
    const cardCount =
      withHuman(names, values.human || undefined).length * (Number(values.cards) || 1);
    const players: Field = {
      id: 'players',
      kind: 'text',
      label: 'Players',
      hint: 'How many players are there?',
      fallback: String(names.length),
    };
    const cards: Field = {
      id: 'cards',
      kind: 'text',
      label: 'Cards each',
      hint: 'How many cards per player?',
      fallback: BINGO_DEFAULTS.cards,
    };
    const typedNames: Field = {
      id: 'names',
      kind: 'text',
      label: 'Names',
      hint: 'Separate the names with commas.',
      fallback: names.join(', '),
      reading: values.names?.trim()
        ? (describeAsOneName(names) ?? `Read as ${counted(names.length, 'name')}.`)
        : undefined,
    };
    const list = listFields(state, 'Who plays', 'The names above');
    const rules: Field[] = [
      {
        id: 'games',
        kind: 'text',
        label: 'Games',
        hint: 'Everyone keeps the same cards for every game.',
        fallback: BINGO_DEFAULTS.games,
      },
      {
        id: 'wins',
        kind: 'text',
        label: 'Wins per game',
        hint: 'A game ends when this many lines are complete, over all the cards.',
        fallback: usualWins(cardCount, variantChosen(state, values)),
      },
      {
        ...textField(
          'human',
          'You play as',
          'Type your name to mark your own cards, against the others. Leave it empty to watch.',
          '',
        ),
        placeholder: 'Nobody: just watch',
      },
    ];
    if (usesList(state, values)) return [...kinds, cards, ...rules, ...list];
    return [
      ...kinds,
      players,
      cards,
      typedNames,
      ...rules,
      ...(state.entrants.length > 0 ? list : list.slice(1)),
    ];
  },

  submit(state, read, values) {
    const variant = read('size', () => readVariant(state, values));
    const human = read('human', (text) => (text === '' ? undefined : readName(text)));
    const readTyped = (): string[] => {
      const count = read('players', readPlayerCount);
      return read('names', (text) => {
        const typed = splitNames(text, count);
        if (typed.length === count) return typed;
        return refuse(
          `That is ${counted(typed.length, 'name')} for ${counted(count, 'player')}. Separate the names with commas.`,
        );
      });
    };
    const others = read('list', asText) === 'mine' ? presentNames(state) : readTyped();
    const names = read('list', () => checkBingoPlayers(withHuman(others, human)));
    const cardsEach = read('cards', (text) => readCardsEach(text, names.length));
    const games = read('games', readGames);
    const winsPerGame = read('wins', (text) => readWins(text, names.length * cardsEach, variant));
    const started = startGame(
      state,
      newBingo(
        { names, cardsEach, games, winsPerGame, variant: variant.spec, human },
        seedForSetUp(state),
      ),
    );
    const doubt = describeAsOneName(names);
    return doubt ? notify(started, doubt) : started;
  },
};
