// The bracket of a knockout whose winners are seeded afresh. It is not a tree, so each round is a column of games.

import { memoize } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import type { Pair } from '../../engine/tournament/moves';
import type { Contestant } from './replay';

/** A round's players by seed. */
export type RoundSeats = readonly (Contestant | 'bye')[];

/** A seed's line in the bracket. It has no `entrant` until that is certain, and a winner has no `nextSeed` until then. */
export type BracketLine = {
  seed: number;
  entrant?: number | 'bye' | 'forfeited';
  outcome?: 'won' | 'lost';
  nextSeed?: number;
};

/** The games of every round, in the order of their lower seeds. `canBothLose` is for games that can be forfeited. */
export function bracketColumns(
  rounds: readonly RoundSeats[],
  canBothLose = false,
): Pair<BracketLine>[][] {
  const firstSize = rounds[0]!.length;
  /** The entrants of a round by seed, as far as they are certain. */
  const entrantsOf = memoize((round: number): readonly BracketLine['entrant'][] => {
    const [seats, before] = [rounds[round], rounds[round - 1]];
    const empty = round === 0 ? 'bye' : 'forfeited';
    if (seats) return seats.map((seat) => (seat === 'bye' ? empty : seat.entrant));
    return before ? certainWinners(before, canBothLose) : [];
  });
  return times(Math.log2(firstSize), (round) => {
    const size = firstSize >> round;
    const nextSeeds = new Map(entrantsOf(round + 1).map((entrant, seed) => [entrant, seed]));
    const lineOf = (seed: number): BracketLine => {
      const seat = rounds[round]?.[seed];
      if (typeof seat !== 'object' || !seat.played) {
        return { seed, entrant: entrantsOf(round)[seed] };
      }
      return {
        seed,
        entrant: seat.entrant,
        outcome: seat.won ? 'won' : 'lost',
        nextSeed: nextSeeds.get(seat.entrant),
      };
    };
    return times(size / 2, (seed) => [lineOf(seed), lineOf(size - 1 - seed)]);
  });
}

/** A round's winners so far by their next seeds, leaving a gap wherever a game still to play could change the seed. */
function certainWinners(seats: RoundSeats, canBothLose: boolean): (number | undefined)[] {
  const winners = Array<number | undefined>(seats.length / 2).fill(undefined);
  let winnersAbove = 0;
  // The undecided games that may or may not put a winner above the seed in hand.
  let inDoubt = 0;
  for (const seat of seats.filter((each) => each !== 'bye')) {
    if (seat.won) winners[winnersAbove++] = inDoubt === 0 ? seat.entrant : undefined;
    else if (seat.played) continue;
    else if (seat.seed < seats.length / 2) inDoubt++;
    else if (!canBothLose) [inDoubt, winnersAbove] = [inDoubt - 1, winnersAbove + 1];
  }
  return winners;
}
