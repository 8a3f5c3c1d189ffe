import type { Thrower } from '../game';
import {
  bySide,
  humansOf,
  type OpponentKind,
  otherSide,
  type Pair,
  type PublicSetup,
} from '../moves';
import type { Pairing } from '../pairing';
import { adaptive } from './adaptive';
import { habitOf, withHabit } from './habits';
import { byChance, type Exchange, exchangesIn, type Opponent } from './opponent';

type OpponentFor = (randomSeed: string, entrant: number, facesHuman: boolean) => Opponent;

const OPPONENTS: Record<OpponentKind, OpponentFor> = {
  random: () => byChance,
  habits: (randomSeed, entrant) => withHabit(habitOf(randomSeed, entrant)),
  // There is nothing to learn from another computer.
  adaptive: (_, __, facesHuman) => (facesHuman ? adaptive : byChance),
};

/** The computer's way of throwing for each side of a game, knowing both players' earlier games. */
export function throwersFor(
  pairing: Pairing,
  randomSeed: string,
  setup: PublicSetup,
  gamesOf: (entrant: number) => Pairing[],
): Pair<Thrower> {
  const { entrants } = pairing.id;
  const humans = humansOf(setup);
  const earlierThrows = (entrant: number): Exchange[] =>
    gamesOf(entrant).flatMap((game) => {
      if (game === pairing || !game.scorecard.throws.length) return [];
      return exchangesIn(game.scorecard.throws, game.id.entrants[0] === entrant ? 0 : 1);
    });
  return bySide((side): Thrower => {
    const [entrant, rival] = [entrants[side], entrants[otherSide(side)]];
    const kind = humans.includes(entrant) ? 'random' : (setup.opponents ?? 'random');
    const opponent = OPPONENTS[kind](randomSeed, entrant, humans.includes(rival));
    if (opponent === byChance) return byChance;
    const [own, rivals] = [earlierThrows(entrant), earlierThrows(rival)];
    return (random, throws) =>
      opponent(random, {
        own: own.concat(exchangesIn(throws, side)),
        rival: rivals.concat(exchangesIn(throws, otherSide(side))),
      });
  });
}
