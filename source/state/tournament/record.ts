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
/** An engine cannot go backwards, so a second one is kept a move behind, for undo. */
let spare: LastUse | undefined;

/** How many moves are replayed in about a millisecond. */
const QUICK_REPLAY = 200;

/**
 * The same as `work(tournamentFor(record))`, but usually without replaying thousands of moves: the last
 * engine is used again if the record starts with the moves that it has made. `work` may make more moves.
 * It must not keep or return the engine, or any part of it that changes.
 */
export function withTournament<T>(
  record: PublicTournament,
  work: (tournament: Tournament) => T,
): T {
  const reused = [last, spare].find((use) => use && canCarryOn(use, record));
  if (reused === spare) spare = undefined;
  // It is put back only on success, since a move that is refused may have been half made.
  last = undefined;
  const tournament = broughtUpTo(record, reused?.engine);
  const result = work(tournament);
  last = { engine: tournament, record };
  return result;
}

/** Does a little of the replay that an undo would need, and says whether there is more to do. It changes no result. */
export function prepareForUndo(record: PublicTournament): boolean {
  const wanted = record.cursor - 1;
  if (wanted < QUICK_REPLAY) return false;
  const engine =
    spare && canCarryOn(spare, { ...record, cursor: wanted }) ? spare.engine : undefined;
  const step = { ...record, cursor: Math.min(wanted, (engine?.moves.length ?? 0) + QUICK_REPLAY) };
  spare = { engine: broughtUpTo(step, engine), record: step };
  // A table adds its games up only when it is read.
  for (const table of spare.engine.format.tables) table.lines();
  return step.cursor < wanted;
}

function broughtUpTo(
  record: PublicTournament,
  engine = new Tournament(record.setup, []),
): Tournament {
  for (const move of record.moves.slice(engine.moves.length, record.cursor)) engine.apply(move);
  return engine;
}

/** Moves are compared by identity, and need no comparing if this is the record that they came from. */
function canCarryOn({ engine, record: source }: LastUse, record: PublicTournament): boolean {
  if (engine.setup !== record.setup || engine.moves.length > record.cursor) return false;
  return record === source || engine.moves.every((move, index) => move === record.moves[index]);
}
