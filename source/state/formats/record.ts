import type { PublicSetup, TournamentMove, TournamentSetup } from '../../engine/formats/moves';
import { Tournament } from '../../engine/referee/tournament';
import type { History } from '../core/history';

export type TournamentRecord = History<'tournament', TournamentSetup, TournamentMove>;
/** A record without the game code. It is all that the engine, the views and the room's screen need. */
export type PublicTournament = History<'tournament', PublicSetup, TournamentMove>;

export function unplayed(setup: TournamentSetup): TournamentRecord {
  return { kind: 'tournament', setup, moves: [], cursor: 0 };
}

type LastUse = { engine: Tournament; record: PublicTournament };
let last: LastUse | undefined;

/**
 * Does some `work` on an engine at the record's cursor, usually without replaying thousands of moves: the last
 * engine is used again if the record starts with the moves that it has made. `work` may make more
 * moves. It must not keep or return the engine, or any part of it that changes.
 */
export function withTournament<T>(
  record: PublicTournament,
  work: (tournament: Tournament) => T,
): T {
  const engine = last && canCarryOn(last, record) ? last.engine : new Tournament(record.setup, []);
  // It is put back only on success, since a move that is refused may have been half made.
  last = undefined;
  for (const move of record.moves.slice(engine.moves.length, record.cursor)) engine.apply(move);
  const result = work(engine);
  last = { engine, record };
  return result;
}

/** A move as it is to be saved. One that ends a Swiss round is given the next round's pairings. */
export function completedMove<Move extends TournamentMove>(
  record: PublicTournament,
  move: Move,
): Move {
  return withTournament(record, (tournament) => tournament.make(move).move);
}

/** Moves are compared by identity, and need no comparing if this is the record that they came from. */
function canCarryOn({ engine, record: source }: LastUse, record: PublicTournament): boolean {
  if (engine.setup !== record.setup || engine.moves.length > record.cursor) return false;
  return record === source || engine.moves.every((move, index) => move === record.moves[index]);
}
