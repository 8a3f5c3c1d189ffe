import { compact } from 'es-toolkit';
import type { NightMove } from '../../engine/bingo/night-moves';
import type { AppState } from '../app-state';
import { commit, recordOf } from '../session';
import { nightFor } from './record';
import { speaking, wordsFor } from './voice';

/** Lets the engine refuse the move before it goes on the record. */
export function makeMove(state: AppState, move: NightMove): AppState {
  const record = recordOf(state, 'night');
  nightFor(record).apply(move);
  const made = commit(
    {
      ...state,
      intervalSeconds: move.type === 'edit-programme' ? state.intervalSeconds : undefined,
    },
    record,
    move,
  );
  const words = wordsFor(recordOf(made, 'night'));
  // The first game has no move to announce it, so it is announced with its first call.
  return speaking(made, record.cursor === 0 ? compact([wordsFor(record), words]).join(' ') : words);
}
