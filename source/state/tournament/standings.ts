import type { Placing } from '../../engine/tournament/format';
import { memoizeLatest } from '../../text/memoize';
import { type Standing, withPlaces } from '../games/standings';
import { allGames, idOf, isInBracket, isOver, isPlayed, type TournamentView } from './view';

export type TournamentStanding = Standing &
  Placing & { draws: number; losses: number; points: number };

/** Everybody's place and totals. Play-off games add to no total. Where there is no table, a win is a point. */
export const tournamentStandings = memoizeLatest((view: TournamentView): TournamentStanding[] => {
  const tallies = view.names.map((name) => ({ name, wins: 0, draws: 0, losses: 0, points: 0 }));
  const tableLines = view.tables().flatMap(({ lines }) => lines);
  for (const { entrant, wins, draws, losses, points } of tableLines) {
    Object.assign(tallies[entrant]!, { wins, draws, losses, points });
  }
  for (const game of view.rounds
    .filter(isInBracket)
    .flatMap(({ games }) => games.filter(isPlayed))) {
    idOf(game).entrants.forEach((entrant, side) => {
      tallies[entrant]![game.winner === side ? 'wins' : 'losses']++;
      if (game.winner === side && !view.hasTables) tallies[entrant]!.points++;
    });
  }
  return withPlaces(
    view.placings().map((placing) => ({ ...placing, ...tallies[placing.entrant]! })),
    ({ merit }) => merit,
  );
});

/** Headings, and then a row for each player. Nobody who is still in a bracket has a place yet. */
export function standingsGrid(view: TournamentView): (string | number)[][] {
  const isBracketUnfinished = view.trees.length > 0 && !isOver(view);
  return [
    ['Place', 'Name', 'Wins', 'Result', ...(view.hasTables ? ['Draws', 'Losses', 'Points'] : [])],
    ...tournamentStandings(view).map(
      ({ place, name, wins, outcome, isOut, draws, losses, points }) => [
        isBracketUnfinished && !isOut ? '' : place,
        name,
        wins,
        outcome,
        ...(view.hasTables ? [draws, losses, points] : []),
      ],
    ),
  ];
}

export function isStillIn(view: TournamentView, entrant: number): boolean {
  return view.placings().some((placing) => placing.entrant === entrant && !placing.isOut);
}

/** Whether the people at the keyboard have nothing left to play, while the computers have. */
export function isEveryoneOut(view: TournamentView): boolean {
  const hasGame = (entrant: number): boolean =>
    allGames(view).some(({ seats, isDecided }) => !isDecided && seats.includes(entrant));
  return (
    view.humans.length > 0 &&
    !isOver(view) &&
    !view.humans.some((human) => isStillIn(view, human) || hasGame(human))
  );
}
