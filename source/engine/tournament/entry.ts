import type { TournamentSetup } from './moves';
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
  /** It grows as the results are played through. */
  withdrawn: ReadonlySet<number>;
  player(entrant: number): PlayerRecord;
  newRound(plan: RoundPlan, playerCount: number, onDecided: (pairing: Pairing) => void): Round;
};

/** `opponent` is the entrant whose bye they took. */
export type Latecomer = { entrant: number; opponent: number | undefined; isBeforePlay: boolean };
