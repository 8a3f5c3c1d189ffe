import type { PublicSetup, TournamentMove, TournamentSetup } from '../../engine/tournament/moves';
import { Tournament } from '../../engine/tournament/tournament';
import { type History, movesMade } from '../games/history';

export type TournamentRecord = History<'tournament', TournamentSetup, TournamentMove>;
/** A record without the game code. It is all that the engine, the views and the room's screen need. */
export type PublicTournament = History<'tournament', PublicSetup, TournamentMove>;

export function unplayed(setup: TournamentSetup): TournamentRecord {
  return { kind: 'tournament', setup, moves: [], cursor: 0 };
}

/** Replays a record, up to its cursor, on a new engine that the caller may keep. */
export function tournamentFor(record: PublicTournament): Tournament {
  return new Tournament(record.setup, movesMade(record));
}

type LastUse = { engine: Tournament; record: PublicTournament };
let last: LastUse | undefined;

/**
 * The same as `work(tournamentFor(record))`, but usually without replaying thousands of moves: the last
 * engine is used again if the record starts with the moves that it has made. `work` may make more moves.
 * It must not keep or return the engine, or any part of it that changes.
 */
export function withTournament<T>(
  record: PublicTournament,
  work: (tournament: Tournament) => T,
): T {
  const tournament =
    last && canCarryOn(last, record) ? last.engine : new Tournament(record.setup, []);
  // It is put back only on success, since a move that is refused may have been half made.
  last = undefined;
  for (const move of record.moves.slice(tournament.moves.length, record.cursor)) {
    tournament.apply(move);
  }
  const result = work(tournament);
  last = { engine: tournament, record };
  return result;
}

/** Moves are compared by identity, and need no comparing if this is the record that they came from. */
function canCarryOn({ engine, record: source }: LastUse, record: PublicTournament): boolean {
  if (engine.setup !== record.setup || engine.moves.length > record.cursor) return false;
  return record === source || engine.moves.every((move, index) => move === record.moves[index]);
}
