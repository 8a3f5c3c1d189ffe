import type { Placing } from '../../engine/tournament/format';
import { remembered } from '../history';
import { type Standing, withPlaces } from '../standings';
import { allGames, isOver, loserOf, type TournamentView, winnerOf } from './view';

export type TournamentStanding = Standing & Placing & { losses: number };

export const tournamentStandings = remembered((view: TournamentView): TournamentStanding[] => {
  const tallies = view.names.map((name) => ({ name, wins: 0, losses: 0 }));
  for (const game of allGames(view)) {
    if (loserOf(game) === undefined) continue;
    tallies[winnerOf(game)!]!.wins++;
    tallies[loserOf(game)!]!.losses++;
  }
  return withPlaces(
    view.placings().map((placing) => ({ ...placing, ...tallies[placing.entrant]! })),
    ({ merit }) => merit,
  );
});

export function isStillIn(view: TournamentView, entrant: number): boolean {
  return !view.placings().find((placing) => placing.entrant === entrant)!.isOut;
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
