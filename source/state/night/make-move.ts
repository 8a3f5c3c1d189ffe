import type { NightMove } from '../../engine/night/moves';
import type { AppState } from '../app-state';
import { commit, recordOf } from '../games/session';
import { nightFor } from './record';
import { speakingSince } from './voice';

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
  return speakingSince(made, record.cursor);
}
