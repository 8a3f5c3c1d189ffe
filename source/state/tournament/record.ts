import type { TournamentMove, TournamentSetup } from '../../engine/tournament/moves';
import { PSR } from '../../engine/tournament/psr';
import { type History, movesMade } from '../games/history';

export type TournamentRecord = History<'tournament', TournamentSetup, TournamentMove>;

export const TOURNAMENT_HOUSE = PSR.NAMES;

const spareEngines = new WeakMap<TournamentRecord, PSR>();

/** An engine of the caller's own, at the record's cursor. */
export function tournamentFor(record: TournamentRecord): PSR {
  const spare = spareEngines.get(record);
  spareEngines.delete(record);
  return spare ?? new PSR(record.setup, movesMade(record));
}

/** Gives up an engine that has just made the record's last move, which saves the next caller a replay of thousands. */
export function handOver(record: TournamentRecord, engine: PSR): void {
  spareEngines.set(record, engine);
}

export function unplayed(setup: TournamentSetup): TournamentRecord {
  return { kind: 'tournament', setup, moves: [], cursor: 0 };
}
