import { movesMade } from '../state/games/history';
import type { GameRecord } from '../state/games/record';

/** Adds moves to a record in place, since a whole session can be 75,000 of them, and reports each. */
export function recorder<R extends GameRecord>(
  start: R,
  onChange: (record: R) => void,
): (move: R['moves'][number]) => R {
  const moves = [...movesMade<R['moves'][number]>(start)];
  return (move) => {
    const record = { ...start, moves, cursor: moves.push(move) };
    onChange(record);
    return record;
  };
}
