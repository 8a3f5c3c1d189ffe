import { movesMade } from '../state/games/history';
import type { GameRecord } from '../state/games/record';

/**
 * Gives a function that adds a move to the record and reports the result. Its records share one growing
 * list, since copying that for each of a session's 75,000 moves would be slow.
 */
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
