import type { TournamentSetup } from './moves';
import type { Pairing } from './pairing';
import type { PlayerRecord } from './player-record';
import type { Round } from './round';
import type { RoundPlan } from './round-plan';

/** What a format is built from. It is built afresh whenever an earlier result changes. */
export type Entry = {
  setup: TournamentSetup;
  /** In order of arrival, each with the entrant whose bye they took. */
  latecomers: readonly Latecomer[];
  count: number;
  player(entrant: number): PlayerRecord;
  newRound(plan: RoundPlan, playerCount: number, onDecided: (pairing: Pairing) => void): Round;
};

export type Latecomer = { entrant: number; opponent: number | undefined };

/** Rounds that narrow to one game, and so can be drawn as a bracket. */
export type TreePlan = {
  title: string;
  rounds: readonly Round[];
  isFixed: boolean;
  thirdPlace?: Round;
};

export type Placing = {
  entrant: number;
  /** More is better, and equals share a place. */
  merit: number;
  outcome: string;
  isOut: boolean;
};

/** The shape of a tournament. It builds the rounds and seats them as results arrive, and `PSR` plays them. */
export interface Format {
  /** The rounds that are known so far, in the order of play. */
  readonly schedule: readonly Round[];
  readonly trees: readonly TreePlan[];
  readonly champion: number | undefined;
  /** Whether a referee may record this round's games before the earlier rounds are over. */
  canRunAhead(round: Round): boolean;
  /** The best first. */
  placings(): Placing[];
}
