import type { TieBreakName } from './moves';
import type { Pairing } from './pairing';
import type { PlayerRecord } from './player-record';
import type { Round } from './round';
import type { RoundPlan, TournamentContext } from './round-plan';

/** What a format is built from. */
export type FormatContext = TournamentContext & {
  /** With the latecomers. */
  playerCount: number;
  tieBreaks: readonly TieBreakName[];
  newPlayer(entrant: number): PlayerRecord;
  newRound(plan: RoundPlan, playerCount: number, onDecided?: (pairing: Pairing) => void): Round;
};

/** Where an entrant stands in a tournament. More `merit` is better, and equals share a place. */
export type Placing = { entrant: number; merit: number; outcome: string; isOut: boolean };

export function byMerit(placings: readonly Placing[]): Placing[] {
  return placings.toSorted((a, b) => b.merit - a.merit);
}
