import type { TieBreakName, TournamentSetup } from './moves';
import type { Pairing } from './pairing';
import type { PlayerRecord } from './player-record';
import type { Round } from './round';
import type { RoundPlan } from './round-plan';

/** What a format is built from. It is built afresh whenever an earlier result changes. */
export type Entry = {
  setup: TournamentSetup;
  /** In order of arrival. */
  latecomers: readonly Latecomer[];
  count: number;
  tieBreaks: readonly TieBreakName[];
  /** It grows as the results are played through. */
  withdrawn: ReadonlySet<number>;
  /** Whether no result or withdrawal has been recorded yet. */
  isBeforePlay(): boolean;
  player(entrant: number): PlayerRecord;
  newRound(plan: RoundPlan, playerCount: number, onDecided: (pairing: Pairing) => void): Round;
};

/** `opponent` is the entrant whose bye they took. */
export type Latecomer = { entrant: number; opponent: number | undefined; isBeforePlay: boolean };
