import { at, camelCase, lowerFirst, mapKeys, pick, round } from 'es-toolkit';
import { takes } from '../../engine/formats';
import { isScored } from '../../engine/formats/pairing';
import { pointsPerGame, SCORES } from '../../engine/formats/tally';
import { fixturesOf, groupNames } from '../../state/formats/fixtures';
import {
  bySeed,
  type GameView,
  isPlayed,
  nameOf,
  namesIn,
  type SeatView,
  winnerOf,
} from '../../state/formats/game-view';
import type { PublicTournament } from '../../state/formats/record';
import type { Series } from '../../state/formats/series';
import { overallPlaces } from '../../state/formats/standings';
import {
  isOver,
  type RoundView,
  type StandingsView,
  tournamentView,
  type TournamentView,
} from '../../state/formats/view';

const TOTALS = ['wins', 'draws', 'losses', 'points'] as const;

/** A tournament as `--json` prints it. */
export function tournamentDocument(record: PublicTournament): object {
  const view = tournamentView(record);
  const { setup } = record;
  const absences = view.rounds.flatMap(({ number, absences = [] }) =>
    absences.map(({ entrant, hasHalfPoint }) => ({
      round: number,
      name: view.names[entrant],
      halfPointBye: hasHalfPoint,
    })),
  );
  return {
    format: setup.format,
    title: setup.title,
    champion: nameOrNull(view, view.champion),
    ...(view.isFinishedEarly && {
      finishedEarly: true,
      champions: at(view.names, [...view.champions]),
    }),
    sport: setup.sport,
    bestOf: setup.bestOf,
    ...(takes(setup, 'bracket') && bracketDocument(record)),
    sides: setup.sides,
    matches: matchesOf(view),
    ...(absences.length > 0 && { absences }),
    ...(view.timetable && { schedule: scheduleOf(view) }),
    standings: overallPlaces(view).map((each) => pick(each, ['place', 'name', ...TOTALS])),
    ...(view.hasStandings && {
      tieBreaks: setup.tieBreaks,
      tables: view.standings().map((standings) => standingsDocument(view, standings)),
    }),
  };
}

function nameOrNull({ names }: TournamentView, seat: SeatView): string | null {
  return nameOf(seat, names) ?? null;
}

/** Names a game's stage, which in a group is the group. */
function stageNamer(view: TournamentView): (round: RoundView, game: GameView) => string {
  const groups = groupNames(view);
  return ({ stage, earnsPoints }, { seats }) =>
    (earnsPoints && lowerFirst(groups.get(seats[0]) ?? '')) || stage;
}

/** Every game still to play whose players are known. */
function scheduleOf(view: TournamentView): object[] {
  const stageOf = stageNamer(view);
  return fixturesOf(view).flatMap(({ game, round }) =>
    !isOver(view) && !game.isDecided && !game.seats.includes(undefined)
      ? [
          {
            ...view.bookingOf(game),
            stage: stageOf(round, game),
            round: round.number,
            players: namesIn(game, view.names),
          },
        ]
      : [],
  );
}

function matchesOf(view: TournamentView): object[] {
  const stageOf = stageNamer(view);
  return view.rounds.flatMap((round) =>
    round.games
      .filter((game) => isPlayed(game) || winnerOf(game) !== undefined)
      .map((game) => ({
        stage: stageOf(round, game),
        round: round.number,
        players: game.isBye ? [nameOrNull(view, winnerOf(game)), null] : namesIn(game, view.names),
        winner: nameOrNull(view, winnerOf(game)),
        ...(isScored(game) && { score: game.score }),
        ...(game.sets.length > 1 && { sets: game.sets }),
        ...(game.throws.length > 0 && { throws: game.throws }),
        ...(game.forfeit && { forfeit: true }),
        ...(game.isCorrectedLate && { laterGamesStand: true }),
      })),
  );
}

function standingsDocument(
  { names }: TournamentView,
  { name, lines, isRankedPerGame }: StandingsView,
): object {
  return {
    name: name || null,
    standings: lines.map((line) => ({
      ...pick(line, ['place', ...TOTALS, ...SCORES]),
      // Where the median is the only Buchholz in use, `buchholz` holds it too.
      buchholz: line.figures['median-buchholz'],
      ...mapKeys(line.figures, (_, tieBreak) => camelCase(tieBreak)),
      ...(isRankedPerGame && { pointsPerGame: round(Math.max(0, pointsPerGame(line)), 3) }),
      name: names[line.entrant],
      tieBreak: line.tieBreak ?? null,
      withdrawn: line.hasWithdrawn,
    })),
  };
}

/** A knockout by its seeds, round by round. */
function bracketDocument(record: PublicTournament): object {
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
      const players = bySeed(games).map(({ game, side }) => nameOrNull(view, game.seats[side]));
      return games.some(isKnown)
        ? [{ round: number, players, games: games.map(gameDocument) }]
        : [];
    }),
    ...(thirdPlace && {
      thirdPlace: {
        players: thirdPlace.seats.map((seat) => nameOrNull(view, seat)),
        ...gameDocument(thirdPlace),
      },
    }),
  };
}

export function seriesDocument({ title, events, standings }: Series): object {
  return { title, events: events.map((event) => pick(event, ['id', 'savedAt'])), standings };
}
