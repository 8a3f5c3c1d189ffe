import type { Random } from '../../random';
import { otherSide, type Pair, type Side, type Throw, THROWS } from '../moves';

/** One revealed throw, as one of its two players saw it. */
export type Exchange = { thrown: Throw; faced: Throw };

/** Both players' revealed throws in the whole tournament, oldest first. */
export type Seen = { own: readonly Exchange[]; rival: readonly Exchange[] };

/** A computer player. It is handed only what has been revealed, so it cannot see the throw that it answers. */
export type Opponent = (random: Random, seen: Seen) => Throw;

export const byChance = (random: Random): Throw => THROWS[random.below(THROWS.length)]!;

/** One step on is the throw that beats this one, and two steps on is the throw that loses to it. */
export function stepsOn(thrown: Throw, steps: number): Throw {
  return THROWS[(THROWS.indexOf(thrown) + steps) % THROWS.length]!;
}

export function stepsBetween(from: Throw, to: Throw): number {
  return (THROWS.indexOf(to) - THROWS.indexOf(from) + THROWS.length) % THROWS.length;
}

export const isWin = ({ thrown, faced }: Exchange): boolean => thrown === stepsOn(faced, 1);

export function exchangesIn(throws: readonly Pair<Throw>[], side: Side): Exchange[] {
  return throws.map((pair) => ({ thrown: pair[side], faced: pair[otherSide(side)] }));
}
