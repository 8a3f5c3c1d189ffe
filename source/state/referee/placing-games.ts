import { abridged, readCount } from '../../text/numbers';
import { ask, type AppState } from '../core/app-state';
import { recordOf } from '../core/session';
import { idOf, placeOf, type GameView } from '../formats/game-view';
import { viewOf } from '../formats/panels';
import { freeTables } from '../formats/queue';
import { completedMove } from '../formats/record';
import { describeMeeting } from '../formats/words';
import { amend } from './amendments';

const MOST_TABLES_NAMED = 6;

export function togglePresence(state: AppState, entrant: number): AppState {
  return amend(state, { type: viewOf(state).away.has(entrant) ? 'back' : 'away', entrant });
}

const tableCount = (state: AppState): number =>
  recordOf(state, 'tournament').setup.venueTables ?? 0;

export function askForTable(state: AppState, game: GameView): AppState {
  const view = viewOf(state);
  const free = freeTables(view, tableCount(state));
  const advice =
    free.length === 0
      ? 'None is free, so the game that is there gives way.'
      : `Free: ${abridged(free.map(String), MOST_TABLES_NAMED).join(', ')}.`;
  return ask(state, {
    question: `Which ${view.tableWord.toLowerCase()} for ${describeMeeting(game, view.names)}? ${advice}`,
    answer: { screen: 'referee', type: 'put-on-table', game: placeOf(game) },
  });
}

export function putOnTable(state: AppState, game: GameView, typed: string): AppState {
  const table = readCount(typed, `The ${viewOf(state).tableWord.toLowerCase()}`, tableCount(state));
  const record = recordOf(state, 'tournament');
  return amend(state, completedMove(record, { type: 'table', game: idOf(game), table }));
}
