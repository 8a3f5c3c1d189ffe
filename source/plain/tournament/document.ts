import type { TournamentRecord } from '../../state/tournament/record';
import { tournamentStandings } from '../../state/tournament/standings';
import { type GameView, type SeatView, tournamentView } from '../../state/tournament/view';

export function tournamentDocument(record: TournamentRecord): object {
  const view = tournamentView(record);
  const { bracket, bestOf, referee } = record.setup;
  const nameOf = (seat: SeatView): string | null =>
    typeof seat === 'number' ? view.names[seat]! : null;
  const gameDocument = ({ seeds, throws, winner, score, forfeit }: GameView): object => ({
    seeds,
    throws,
    winner: winner === undefined ? null : seeds[winner],
    ...((bestOf > 1 || referee) && { score }),
    ...(forfeit && { forfeit }),
  });
  const { rounds, thirdPlace } = view.trees[0]!;
  const isKnown = ({ seats }: GameView): boolean => seats.some((seat) => seat !== undefined);
  return {
    champion: nameOf(view.champion),
    bracket,
    bestOf,
    rounds: rounds.flatMap(({ games }, index) => {
      const players = [
        ...games.map(({ seats }) => seats[0]),
        ...games.map(({ seats }) => seats[1]).reverse(),
      ].map(nameOf);
      return games.some(isKnown)
        ? [{ round: index + 1, players, games: games.map(gameDocument) }]
        : [];
    }),
    ...(thirdPlace && {
      thirdPlace: { players: thirdPlace.seats.map(nameOf), ...gameDocument(thirdPlace) },
    }),
    standings: tournamentStandings(view).map(({ place, name, wins }) => ({ place, name, wins })),
  };
}
