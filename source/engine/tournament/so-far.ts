import type { Format } from './format';
import type {
  GameId,
  GameMove,
  LateCorrection,
  PairAgain,
  Pairings,
  PublicSetup,
  RoundChange,
} from './moves';
import type { Pairing } from './pairing';
import type { PSR } from './psr';
import type { Latecomer } from './round-plan';

/** The results, withdrawals and Swiss pairings that stand. The rounds are rebuilt from these. */
export type Fact =
  | GameMove
  | LateCorrection
  | RoundChange
  | PairAgain
  | { type: 'withdrawal'; entrant: number }
  | { type: 'pairings'; pairings: Pairings };

/** A tournament as it stands: what corrections, latecomers and the venue may ask of `Tournament`. */
export interface TournamentSoFar {
  readonly setup: PublicSetup;
  readonly facts: readonly Fact[];
  readonly latecomers: readonly Latecomer[];
  readonly away: ReadonlySet<number>;
  readonly psr: PSR;
  readonly format: Format;
  pairing(game: GameId): Pairing | undefined;
  canPlay(game: Pairing): boolean;
}
