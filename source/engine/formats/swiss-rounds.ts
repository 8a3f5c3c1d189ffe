import { difference, isNotNil, partition, range, uniqBy, without } from 'es-toolkit';
import { refuse } from '../../text/input-error';
import type { Pair } from '../tournament/moves';
import type { Pairings } from './moves';
import { isPlayer, type Pairing } from './pairing';
import type { ScheduledRound } from './scheduled-round';
import type { StandingsLine } from './standings';
import { heaviestMatching } from './swiss-pairing';
import { ranked, type SidedContender, withSides } from './swiss-sides';
import { roundedPoints } from './tally';

/** A round's games with two players in each other's places. The opponent of one who has withdrawn has a bye. */
export function swapped(
  round: ScheduledRound,
  [one, other]: Pair<number>,
  withdrawn: ReadonlySet<number>,
): Pairings {
  if (one === other || [one, other].some((each) => withdrawn.has(each) || !round.gameOf(each))) {
    refuse('Only two players who are in this round can be swapped.');
  }
  const games = round.pairings.flatMap((game): Pairings => {
    const [left, right = null] = entrantsIn(game)
      .filter((entrant) => !withdrawn.has(entrant))
      .map((entrant) => (entrant === one ? other : entrant === other ? one : entrant));
    return left === undefined ? [] : [[left, right]];
  });
  return partition(games, ([, right]) => right !== null).flat();
}

/** What pairing needs to know of each line of the table, after these rounds. */
export function contendersIn(
  lines: readonly StandingsLine[],
  rounds: readonly ScheduledRound[],
): SidedContender[] {
  const last = rounds.at(-1);
  const pointsBeforeLastGame = new Map(
    lines.map(({ entrant, points, meetings }) => [
      entrant,
      roundedPoints(points - (meetings.at(-1)?.points ?? 0)),
    ]),
  );
  const isFloat = (game: Pairing): boolean =>
    game.isBye || uniqBy(game.id.entrants, (each) => pointsBeforeLastGame.get(each)).length > 1;
  return lines.map(({ entrant, points }) => {
    const games = rounds.flatMap((round) => round.gameOf(entrant) ?? []);
    // A forfeit counts neither for sides nor as a meeting, and to win by one is as good as a bye.
    const [unplayed, played] = partition(
      games,
      (game) => game.isBye || (game.corrected ?? game).scorecard.forfeit,
    );
    const lastGame = last?.gameOf(entrant);
    return {
      entrant,
      points,
      met: played.flatMap(({ id }) => without(id.entrants, entrant)),
      hasHadBye: unplayed.some(({ seats }) =>
        seats.some((seat) => isPlayer(seat) && seat.entrant === entrant && seat.won),
      ),
      sides: played.map(({ players }) => (players[0].entrant === entrant ? 0 : 1)),
      hasFloated: lastGame !== undefined && isFloat(lastGame),
    };
  });
}

export const entrantsIn = ({ seats }: Pairing): number[] =>
  seats.filter(isPlayer).map(({ entrant }) => entrant);

/** Each game's board, when these games take the place of a round's. A game that is kept has its own, and a new one a free one. */
export function boardsFor(games: Pairings, before: ScheduledRound): number[] {
  const boardOf = (entrant: number | null): number | undefined => {
    const game = entrant === null ? undefined : before.gameOf(entrant);
    return game && !game.isBye ? game.board : undefined;
  };
  const kept = games.map(([left, right]) =>
    boardOf(left) === boardOf(right) ? boardOf(left) : undefined,
  );
  const taken = new Set(kept);
  return games.map((game, index) => {
    if (game[1] === null) return Infinity;
    const theirs = game
      .map(boardOf)
      .filter(isNotNil)
      .sort((a, b) => a - b);
    const board =
      kept[index] ?? [...theirs, ...range(games.length)].find((each) => !taken.has(each))!;
    taken.add(board);
    return board;
  });
}

/** Players further apart than this in the ranking are not paired to mend a round, unless one is spare. That keeps a large one quick. */
const FURTHEST_APART = 40;

/**
 * Pairs those who are free to move, keeping as many of a round's games as can be kept. No rematch, and
 * who may have a bye, come first.
 */
export function fewestChanges(
  contenders: readonly SidedContender[],
  round: ScheduledRound,
  hasSides: boolean,
): Pairings {
  const ranking = ranked(contenders);
  const present = new Set(ranking.map(({ entrant }) => entrant));
  const partners = ranking.map(({ entrant }) => {
    const game = round.gameOf(entrant);
    return game && without(entrantsIn(game), entrant).find((other) => present.has(other));
  });
  const { length } = ranking;
  const [keptGame, rightBye] = [length ** 2, length ** 3];
  const matches = heaviestMatching(
    // A rematch that the referee made by a swap can stay.
    ranking.map((player, rank) => ({ ...player, met: without(player.met, partners[rank] ?? -1) })),
    (higher, lower) => {
      if (partners[higher] === ranking[lower]!.entrant) return keptGame + length;
      const hasSpare = partners[higher] === undefined || partners[lower] === undefined;
      return hasSpare || lower - higher <= FURTHEST_APART ? length - (lower - higher) : undefined;
    },
    (rank) => {
      const { entrant, hasHadBye } = ranking[rank]!;
      return (!hasHadBye || round.gameOf(entrant)?.isBye ? rightBye : 0) + rank;
    },
  );
  const games = matches.map(([higher, lower]) => {
    const [first, second] = hasSides ? withSides(higher, lower) : [higher, lower];
    return (
      round.gameBetween([first.entrant, second.entrant])?.id.entrants ??
      ([first.entrant, second.entrant] as const)
    );
  });
  return [
    ...games,
    ...difference([...present], games.flat()).map((entrant) => [entrant, null] as const),
  ];
}
