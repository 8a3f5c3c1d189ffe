import type { Pairing, SeatedPlayer } from './pairing';
import type { RoundPlan, TournamentContext } from './round-plan';
import type { ScheduledRound } from './scheduled-round';

/** What a format is built from. */
export type FormatContext = TournamentContext & {
  /** The number of players, with the latecomers. */
  playerCount: number;

  newPlayer(entrant: number): SeatedPlayer;
  newRound(
    plan: RoundPlan,
    playerCount: number,
    onDecided?: (pairing: Pairing) => void,
  ): ScheduledRound;
};

/** An entrant's position in a tournament. More `merit` is better, and equals share a place. */
export type Placing = {
  entrant: number;
  merit: number;
  outcome: string;
  isOut: boolean;
  /** Whether they are the runner-up, or have won third place. */
  isOnPodium?: boolean;
};

export function byMerit(placings: readonly Placing[]): Placing[] {
  return placings.toSorted((a, b) => b.merit - a.merit);
}
