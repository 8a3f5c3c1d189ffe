import type { Format } from '../formats/format';
import type {
  GameMove,
  LateCorrection,
  Pairings,
  PublicSetup,
  Reseating,
  RoundChange,
} from '../formats/moves';
import type { Pairing } from '../formats/pairing';
import type { Latecomer } from '../formats/round-plan';
import type { Schedule } from '../formats/schedule';
import type { GameId } from '../tournament/moves';

/** The results, withdrawals and Swiss pairings that stand. The rounds are rebuilt from these. */
export type Fact =
  | GameMove
  | LateCorrection
  | RoundChange
  | Reseating
  | { type: 'withdrawal'; entrant: number }
  | { type: 'pairings'; pairings: Pairings };

/** A tournament as it stands: what corrections, latecomers and the venue may ask of `Tournament`. */
export interface TournamentState {
  readonly setup: PublicSetup;
  readonly facts: readonly Fact[];
  readonly latecomers: readonly Latecomer[];
  readonly away: ReadonlySet<number>;
  readonly schedule: Schedule;
  readonly format: Format;
  pairing(game: GameId): Pairing | undefined;
  canPlay(game: Pairing): boolean;
}
