// Rearranges a league's games among its turns, so that nobody plays three running where that can be avoided.

import { range, sumBy, uniq } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { bitCount } from '../bingo/masks';
import { FastRandom } from '../odds/fast-random';
import { Random } from '../random';
import type { Pair } from '../tournament/moves';

/** A player's turns are the bits of one number, so a longer day is left as it is. */
const MOST_TURNS = 30;
const MOST_TRIES = 60_000;
/** The cost of three games running. Two running, or a wait of four turns, cost 1. */
const COST_OF_A_RUN = 12;
/** How much worse an arrangement can be, and still be tried about one time in three. */
const TOLERANCE = 2;

const EVERY_THIRD = 0o1111111111;

const threesIn = (turns: number): number => bitCount(turns & (turns >> 1) & (turns >> 2));

/** Gives each game a turn, in a day as long as that of the `planned` turns. The same games always get the same ones. */
export function withFairRests(
  games: readonly Pair<number>[],
  planned: readonly number[],
  tables: number,
): readonly number[] {
  const length = Math.max(...planned) + 1;
  if (length > MOST_TURNS) return planned;
  const turns = [...planned];
  const playing: number[] = [];
  const inTurn = times(length, () => 0);
  games.forEach((players, game) => {
    inTurn[turns[game]!]!++;
    for (const player of players) playing[player] = (playing[player] ?? 0) | (1 << turns[game]!);
  });
  const gamesOf = playing.map((_, player) =>
    range(games.length).filter((game) => games[game]!.includes(player)),
  );
  /** The tightest days need three parts of the field to rest in turn, which a search for runs alone does not find. */
  const outOfTurn = (mask: number, player: number): number =>
    COST_OF_A_RUN * bitCount(mask & (EVERY_THIRD << (player % 3)));
  const unfairness = (mask: number): number => {
    const resting = ~mask & (2 ** length - 1);
    return (
      COST_OF_A_RUN * threesIn(mask) +
      bitCount(mask & (mask >> 1)) +
      threesIn(resting & (resting >> 1))
    );
  };
  const runs = (): number => sumBy(playing, (mask = 0) => threesIn(mask));
  // Each rest parts a player's games into one more stretch, and a stretch can hold two.
  const unavoidable = sumBy(gamesOf, ({ length: count }) =>
    Math.max(0, count - 2 * (length - count + 1)),
  );

  const random = new FastRandom(new Random('rests'), 1000);
  let best = { runs: runs(), turns: planned };
  for (let tries = 0; tries < MOST_TRIES && best.runs > unavoidable; tries++) {
    const first = random.below(games.length);
    const [from, to] = [turns[first]!, random.below(length)];
    if (from === to) continue;
    // A game changes turn together with every game that it would clash with, and so on, and perhaps one more chain.
    const chain = new Set([first]);
    const second = turns.indexOf(to, random.below(games.length));
    if (second !== -1 && random.below(2) === 0) chain.add(second);
    for (const game of chain) {
      for (const player of games[game]!) {
        for (const other of gamesOf[player]!) {
          if (turns[other] === from || turns[other] === to) chain.add(other);
        }
      }
    }
    const moved = [...chain];
    const gained = sumBy(moved, (game) => (turns[game] === from ? 1 : -1));
    if (inTurn[to]! + gained > tables || inTurn[from]! - gained > tables) continue;
    const both = (1 << from) | (1 << to);
    const changed = uniq(moved.flatMap((game) => games[game]!)).filter(
      (player) => (playing[player]! & both) !== both,
    );
    const costOf = tries < MOST_TRIES / 2 ? unfairness : outOfTurn;
    const worse = sumBy(
      changed,
      (player) => costOf(playing[player]! ^ both, player) - costOf(playing[player]!, player),
    );
    if (worse > 0 && random.below(1000) >= 1000 * Math.exp(-worse / TOLERANCE)) continue;
    for (const game of moved) turns[game] = from + to - turns[game]!;
    for (const player of changed) playing[player]! ^= both;
    [inTurn[to], inTurn[from]] = [inTurn[to]! + gained, inTurn[from]! - gained];
    if (runs() < best.runs) best = { runs: runs(), turns: [...turns] };
  }
  return best.turns;
}
