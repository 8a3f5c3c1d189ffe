import { lowerFirst, pick } from 'es-toolkit';
import { formatNameOf, takes, tieBreaksOf } from '../../engine/tournament/formats';
import { isScored } from '../../engine/tournament/game';
import type { TournamentRecord } from '../../state/tournament/record';
import { tournamentStandings } from '../../state/tournament/standings';
import {
  type GameView,
  isPlayed,
  namesIn,
  type SeatView,
  type TableView,
  tournamentView,
  type TournamentView,
  winnerOf,
} from '../../state/tournament/view';

export function tournamentDocument(record: TournamentRecord): object {
  const view = tournamentView(record);
  const { setup } = record;
  const standings = tournamentStandings(view).map(
    ({ place, name, wins, draws, losses, points }) => ({
      place,
      name,
      wins,
      draws,
      losses,
      points,
    }),
  );
  return {
    format: formatNameOf(setup),
    title: setup.title,
    champion: nameOf(view, view.champion),
    bestOf: setup.bestOf,
    ...(takes(setup, 'bracket') && bracketDocument(record)),
    matches: matchesOf(view),
    standings,
    ...(view.hasTables && {
      tieBreaks: tieBreaksOf(setup),
      tables: view.tables().map((table) => tableDocument(view, table)),
    }),
  };
}

function nameOf({ names }: TournamentView, seat: SeatView): string | null {
  return typeof seat === 'number' ? names[seat]! : null;
}

function matchesOf(view: TournamentView): object[] {
  const groups = new Map(
    view
      .tables()
      .flatMap(({ name, lines }) =>
        lines.map(({ entrant }): [SeatView, string] => [entrant, lowerFirst(name)]),
      ),
  );
  return view.rounds.flatMap(({ stage, number, games, isAtTable }) =>
    games
      .filter((game) => isPlayed(game) || winnerOf(game) !== undefined)
      .map((game) => ({
        stage: (isAtTable && groups.get(game.seats[0])) || stage,
        round: number,
        players: game.isBye ? [nameOf(view, winnerOf(game)), null] : namesIn(game, view.names),
        winner: nameOf(view, winnerOf(game)),
        ...(isScored(game) && { score: game.score }),
        ...(game.sets.length > 1 && { sets: game.sets }),
        ...(game.throws.length > 0 && { throws: game.throws }),
        ...(game.forfeit && { forfeit: true }),
      })),
  );
}

function tableDocument({ names }: TournamentView, { name, lines }: TableView): object {
  return {
    name: name || null,
    standings: lines.map((line) => ({
      ...pick(line, [
        'place',
        'wins',
        'draws',
        'losses',
        'points',
        'scored',
        'conceded',
        'setsWon',
        'setsLost',
        'buchholz',
        'sonnebornBerger',
      ]),
      name: names[line.entrant],
      tieBreak: line.partedBy ?? null,
      withdrawn: line.hasWithdrawn,
    })),
  };
}

/** A knockout by its seeds, round by round. */
function bracketDocument(record: TournamentRecord): object {
  const view = tournamentView(record);
  const { bracket, bestOf, referee } = record.setup;
  const { rounds, thirdPlace } = view.trees[0]!;
  const gameDocument = ({ seeds, throws, winner, score, forfeit }: GameView): object => ({
    seeds,
    throws,
    winner: winner === undefined ? null : seeds[winner],
    ...((bestOf > 1 || referee) && { score }),
    ...(forfeit && { forfeit }),
  });
  const isKnown = ({ seats }: GameView): boolean => seats.some((seat) => seat !== undefined);
  return {
    bracket,
    rounds: rounds.flatMap(({ number, games }) => {
      const seats = [
        ...games.map((game) => game.seats[0]),
        ...games.map((game) => game.seats[1]).reverse(),
      ];
      const players = seats.map((seat) => nameOf(view, seat));
      return games.some(isKnown)
        ? [{ round: number, players, games: games.map(gameDocument) }]
        : [];
    }),
    ...(thirdPlace && {
      thirdPlace: {
        players: thirdPlace.seats.map((seat) => nameOf(view, seat)),
        ...gameDocument(thirdPlace),
      },
    }),
  };
}
