import type { Random } from '../../random';
import type { Throws } from '../game';
import {
  bySide,
  type GameId,
  type GameSetup,
  humansOf,
  type OpponentKind,
  otherSide,
  type Side,
  SIDES,
  type Throw,
  type ThrowsMove,
} from '../moves';
import { adaptive } from './adaptive';
import { habitOf, withHabit } from './habits';
import { byChance, exchangeIn, exchangesOf, type Opponent } from './opponent';

type OpponentFor = (randomSeed: string, entrant: number, facesHuman: boolean) => Opponent;

const OPPONENTS: Record<OpponentKind, OpponentFor> = {
  random: () => byChance,
  habits: (randomSeed, entrant) => withHabit(habitOf(randomSeed, entrant)),
  // There is nothing to learn from another computer.
  adaptive: (_, __, facesHuman) => (facesHuman ? adaptive : byChance),
};

/**
 * The throws for a game: those already made in it, and then the next. Between computers they go on
 * until it is won. Where people play there is one more, made with `personsThrows`. It gives nothing
 * for two computers that throw at random, as `Game` does that by itself.
 */
export function throwsFor(
  setup: GameSetup,
  moves: readonly ThrowsMove[],
  game: GameId,
  personsThrows: readonly Throw[] = [],
): Throws | undefined {
  const { randomSeed, opponents = 'random' } = setup;
  const people = game.entrants.filter((entrant) => humansOf(setup).includes(entrant));
  if (people.length === 0 && opponents === 'random') return undefined;

  const ofGame = moves.filter(
    ({ round, entrants }) => round === game.round && entrants[0] === game.entrants[0],
  );
  const revealed = bySide((side) => exchangesOf(moves, game.entrants[side]));
  const throwOf = (side: Side, random: Random): Throw => {
    const entrant = game.entrants[side];
    const seen = { own: revealed[side], rival: revealed[otherSide(side)] };
    if (!people.includes(entrant)) {
      return OPPONENTS[opponents](randomSeed, entrant, people.length > 0)(random, seen);
    }
    // A person's side draws too, so that the computer's throw is the same as if nobody were playing.
    byChance(random);
    return personsThrows[people.indexOf(entrant)]!;
  };

  return function* (random) {
    const earlier = ofGame.flatMap(({ throws }) => throws);
    let count = earlier.length;
    yield* earlier;
    do {
      const source = random.at(count++);
      const pair = bySide((side) => throwOf(side, source));
      for (const side of SIDES) revealed[side].push(exchangeIn(pair, side));
      yield pair;
    } while (people.length === 0);
  };
}
