import { adaptive } from './adaptive';
import type { Thrower } from './game';
import { habitOf, withHabit } from './habits';
import { humansOf, type OpponentKind, type Pair, type Side, type TournamentSetup } from './moves';
import { byChance, type Exchange, exchangesIn, type Opponent } from './opponent';

type Casting = (setup: TournamentSetup, entrant: number, rival: number) => Opponent;

const CASTINGS: Record<OpponentKind, Casting> = {
  random: () => byChance,
  habits: ({ randomSeed }, entrant) => withHabit(habitOf(randomSeed, entrant)),
  // Another computer has nothing to be learned.
  adaptive: (setup, _, rival) => (humansOf(setup).includes(rival) ? adaptive : byChance),
};

/** Seats the computer on each side of a game, knowing both players' throws in their earlier games. */
export function throwersFor(
  setup: TournamentSetup,
  entrants: Pair<number>,
  earlierThrows: (entrant: number) => Exchange[],
): Pair<Thrower> {
  const thrower = (side: Side): Thrower => {
    const [entrant, rival] = [entrants[side], entrants[1 - side]!];
    const opponent = CASTINGS[setup.opponents ?? 'random'](setup, entrant, rival);
    if (opponent === byChance || humansOf(setup).includes(entrant)) return byChance;
    const [own, rivals] = [earlierThrows(entrant), earlierThrows(rival)];
    return (random, throws) =>
      opponent(random, {
        own: own.concat(exchangesIn(throws, side)),
        rival: rivals.concat(exchangesIn(throws, 1 - side)),
      });
  };
  return [thrower(0), thrower(1)];
}
