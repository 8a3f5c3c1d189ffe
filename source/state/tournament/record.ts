import type { TournamentMove, TournamentSetup } from '../../engine/tournament/moves';
import { PSR } from '../../engine/tournament/psr';
import { type History, movesMade } from '../history';

export type TournamentRecord = History<'tournament', TournamentSetup, TournamentMove>;

export const TOURNAMENT_HOUSE = PSR.NAMES;

export function tournamentFor(record: TournamentRecord): PSR {
  return new PSR(record.setup, movesMade(record));
}

export function unplayed(setup: TournamentSetup): TournamentRecord {
  return { kind: 'tournament', setup, moves: [], cursor: 0 };
}
