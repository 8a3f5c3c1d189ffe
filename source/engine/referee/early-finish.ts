import { byMerit, type Placing } from '../formats/format-context';
import type { EarlyTitle } from '../formats/moves';
import { isPlayer } from '../formats/pairing';
import type { Standings } from '../formats/standings';
import { pointsPerGame } from '../formats/tally';
import type { TournamentState } from './tournament-state';

/**
 * The positions when a tournament is stopped: by the standings, unless a bracket has been drawn.
 * Players who are level at the top share the title.
 */
export function placingsAtEarlyFinish(
  { format, facts }: TournamentState,
  title: EarlyTitle | undefined,
): Placing[] {
  const isDrawn = format.trees.some(({ rounds }) => rounds[0]!.currentPlayers.some(isPlayer));
  const havePlayed = new Set(
    facts.flatMap((fact) =>
      'entrants' in fact && !fact.type.endsWith('forfeit') ? fact.entrants : [],
    ),
  );
  const canWin = ({ entrant, isOut }: Placing): boolean =>
    !isOut && (!title || havePlayed.has(entrant));
  const placings = isDrawn
    ? format.placings()
    : byMerit(
        format.standings.flatMap((each) =>
          placingsAcrossGroups(each, format.standings.length > 1 && title !== undefined),
        ),
      );
  const best = placings.find(canWin)?.merit ?? Infinity;
  const leaders =
    title === 'nobody' ? [] : placings.filter((each) => canWin(each) && each.merit === best);
  const outcome = leaders.length > 1 ? 'Joint champion' : 'Champion';
  return byMerit(
    placings.map((placing) => {
      if (leaders.includes(placing)) return { ...placing, outcome };
      // Somebody who has only had a bye comes just after the champions.
      const isUnproved = !placing.isOut && !canWin(placing) && placing.merit >= best;
      return { ...placing, isOut: true, merit: isUnproved ? best - 1e-3 : placing.merit };
    }),
  );
}

/** What one place counts for. It is more points than anybody can have, so places are compared first. */
const PLACE_WORTH = 1e6;

/**
 * A group's positions, weighted so that more points, or points per game, rank higher among those with the same place in
 * different groups.
 */
function placingsAcrossGroups(standings: Standings, isPerGame: boolean): Placing[] {
  const lines = standings.lines();
  return standings.placings().map((placing, index) => ({
    ...placing,
    merit:
      placing.merit * PLACE_WORTH +
      (isPerGame ? pointsPerGame(lines[index]!) : lines[index]!.points),
  }));
}
