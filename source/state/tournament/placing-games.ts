import { readCount } from '../../text/numbers';
import { type AppState, ask } from '../app-state';
import { recordOf } from '../games/session';
import { amend } from './amendments';
import { type GameView, idOf, placeOf } from './game-view';
import { viewOf } from './match';
import { freeTables } from './queue';
import { withTournament } from './record';
import { describeMeeting } from './words';

const MOST_TABLES_NAMED = 6;

export function togglePresence(state: AppState, entrant: number): AppState {
  return amend(state, { type: viewOf(state).away.has(entrant) ? 'back' : 'away', entrant });
}

const tableCount = (state: AppState): number => recordOf(state, 'tournament').setup.tables ?? 0;

export function askForTable(state: AppState, game: GameView): AppState {
  const view = viewOf(state);
  const free = freeTables(view, tableCount(state));
  const advice =
    free.length === 0
      ? 'None is free, so the game that is there gives way.'
      : `Free: ${free.slice(0, MOST_TABLES_NAMED).join(', ')}${free.length > MOST_TABLES_NAMED ? ' and more' : ''}.`;
  return ask(state, {
    question: `Which ${view.tableWord.toLowerCase()} for ${describeMeeting(game, view.names)}? ${advice}`,
    answer: { screen: 'tournament', type: 'put-on-table', game: placeOf(game) },
  });
}

export function putOnTable(state: AppState, game: GameView, typed: string): AppState {
  const table = readCount(typed, `The ${viewOf(state).tableWord.toLowerCase()}`, tableCount(state));
  const { move } = withTournament(recordOf(state, 'tournament'), (tournament) =>
    tournament.make({ type: 'table', game: idOf(game), table }),
  );
  return amend(state, move);
}
