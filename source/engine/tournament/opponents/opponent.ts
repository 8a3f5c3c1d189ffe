import type { Random } from '../../random';
import { otherSide, type Pair, type Side, type Throw, THROWS, type ThrowsMove } from '../moves';

/** A revealed throw, as one of its two players saw it. */
export type Exchange = { thrown: Throw; faced: Throw };

/** The revealed throws of both players in the whole tournament, oldest first. */
export type Seen = { own: readonly Exchange[]; rival: readonly Exchange[] };

/** A computer player. It is handed only what has been revealed, so it cannot see the throw that it answers. */
export type Opponent = (random: Random, seen: Seen) => Throw;

export const byChance = (random: Random): Throw => THROWS[random.below(THROWS.length)]!;

/** The throw some steps on from another. One step on beats it, and two steps on loses to it. */
export function stepsOn(thrown: Throw, steps: number): Throw {
  return THROWS[(THROWS.indexOf(thrown) + steps) % THROWS.length]!;
}

export function stepsBetween(from: Throw, to: Throw): number {
  return (THROWS.indexOf(to) - THROWS.indexOf(from) + THROWS.length) % THROWS.length;
}

export const isWin = ({ thrown, faced }: Exchange): boolean => thrown === stepsOn(faced, 1);

export function exchangeIn(pair: Pair<Throw>, side: Side): Exchange {
  return { thrown: pair[side], faced: pair[otherSide(side)] };
}

/** An entrant's revealed throws in the whole tournament, oldest first. */
export function exchangesOf(moves: readonly ThrowsMove[], entrant: number): Exchange[] {
  return moves
    .filter(({ entrants }) => entrants.includes(entrant))
    .flatMap(({ entrants, throws }) =>
      throws.map((pair) => exchangeIn(pair, entrants[0] === entrant ? 0 : 1)),
    );
}
