import { columnOf, LETTERS } from '../../engine/bingo/balls';
import type { NightMove } from '../../engine/bingo/night-moves';
import type { AppState } from '../app-state';
import { commit, recordOf } from '../session';
import { nightFor } from './record';

/** Lets the engine refuse the move before it goes on the record. */
export function makeMove(state: AppState, move: NightMove): AppState {
  const record = recordOf(state, 'night');
  nightFor(record).apply(move);
  const made = commit(state, record, move);
  if (move.type !== 'call' || !record.setup.voice) return made;
  return { ...made, speech: { words: `${LETTERS[columnOf(move.ball)]}, ${move.ball}` } };
}
