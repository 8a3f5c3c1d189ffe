import { partition, uniqBy } from 'es-toolkit';
import { refuse } from '../../../text/input-error';
import type { Pair, Pairings } from '../moves';
import { isPlayer, type Pairing } from '../pairing';
import type { Round } from '../round';
import type { SidedContender } from './swiss-sides';
import type { TableLine } from './table';
import { roundedPoints } from './tally';

/** A round's games with two players in each other's places. The opponent of one who has withdrawn has a bye. */
export function swapped(
  round: Round,
  [one, other]: Pair<number>,
  withdrawn: ReadonlySet<number>,
): Pairings {
  if (one === other || [one, other].some((each) => withdrawn.has(each) || !round.gameOf(each))) {
    refuse('Only two players who are in this round can be swapped.');
  }
  const games = round.pairings.flatMap(({ seats }): Pairings => {
    const [left, right = null] = seats
      .filter(isPlayer)
      .filter(({ entrant }) => !withdrawn.has(entrant))
      .map(({ entrant }) => (entrant === one ? other : entrant === other ? one : entrant));
    return left === undefined ? [] : [[left, right]];
  });
  return partition(games, ([, right]) => right !== null).flat();
}

/** What pairing needs to know of each line of the table, after these rounds. */
export function contendersIn(
  lines: readonly TableLine[],
  rounds: readonly Round[],
): SidedContender[] {
  const last = rounds.at(-1)!;
  const pointsBeforeLastGame = new Map(
    lines.map(({ entrant, points, meetings }) => [
      entrant,
      roundedPoints(points - (meetings.at(-1)?.points ?? 0)),
    ]),
  );
  const isFloat = (game: Pairing): boolean =>
    game.isBye || uniqBy(game.id.entrants, (each) => pointsBeforeLastGame.get(each)).length > 1;
  return lines.map(({ entrant, points, meetings }) => {
    const games = rounds.flatMap((round) => round.gameOf(entrant) ?? []);
    const [byes, played] = partition(games, ({ isBye }) => isBye);
    const lastGame = last.gameOf(entrant);
    return {
      entrant,
      points,
      met: meetings.map(({ opponent }) => opponent),
      hasHadBye: byes.length > 0,
      sides: played.map(({ players }) => (players[0].entrant === entrant ? 0 : 1)),
      hasFloated: lastGame !== undefined && isFloat(lastGame),
    };
  });
}
