import { type Standing, withPlaces } from '../standings';
import { allGames, loserOf, roundTitle, type TournamentView, winnerOf } from './view';

export type TournamentStanding = Standing & { losses: number; outcome: string };

/** Ranks by how far each player got. While it is under way, everyone still in shares first place. */
export function tournamentStandings(view: TournamentView): TournamentStanding[] {
  const finalRound = view.rounds.length;
  const entries = view.names.map((name, entrant) => ({
    entrant,
    name,
    wins: 0,
    losses: 0,
    reached: finalRound + 1,
    outcome: entrant === view.champion ? 'Champion' : 'Still in',
  }));
  for (const game of allGames(view)) {
    const [winner, loser] = [winnerOf(game), loserOf(game)];
    if (winner === undefined) continue;
    if (loser !== undefined) {
      entries[winner]!.wins++;
      entries[loser]!.losses++;
    }
    if (typeof game.round !== 'number') {
      Object.assign(entries[winner]!, { reached: finalRound - 0.5, outcome: 'Third place' });
    } else if (loser !== undefined) {
      const outcome =
        game.round === finalRound
          ? 'Runner-up'
          : `Out in ${roundTitle(game.round, finalRound).toLowerCase()}`;
      Object.assign(entries[loser]!, { reached: game.round, outcome });
    }
  }
  return withPlaces(
    entries.sort((a, b) => b.reached - a.reached),
    ({ reached }) => reached,
  );
}

export function isStillIn(view: TournamentView, entrant: number): boolean {
  return !allGames(view).some((game) => loserOf(game) === entrant);
}

/** Whether the people at the keyboard have nothing left to play, while the computers have. */
export function isEveryoneOut(view: TournamentView): boolean {
  const hasGame = (entrant: number): boolean =>
    allGames(view).some(({ seats, winner }) => winner === undefined && seats.includes(entrant));
  return (
    view.humans.length > 0 &&
    view.champion === undefined &&
    !view.humans.some((human) => isStillIn(view, human) || hasGame(human))
  );
}
