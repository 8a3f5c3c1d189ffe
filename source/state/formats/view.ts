import { once, sumBy } from 'es-toolkit';
import type { TreePlan } from '../../engine/formats/format';
import type { Placing } from '../../engine/formats/format-context';
import { THIRD_PLACE, type Attendance } from '../../engine/formats/moves';
import type { Pairing } from '../../engine/formats/pairing';
import type { RoundPlan } from '../../engine/formats/round-plan';
import type { ScheduledRound } from '../../engine/formats/scheduled-round';
import type { Standings, StandingsLine } from '../../engine/formats/standings';
import { keyOfGame, minuteOf } from '../../engine/referee/delays';
import { exampleScoreOf, sportOf, tableWordOf, type Sport } from '../../engine/referee/sports';
import { slotIn, type Timetable } from '../../engine/referee/timetable';
import type { Tournament } from '../../engine/referee/tournament';
import { humansOf, type RoundId } from '../../engine/tournament/moves';
import { memoizeLatest } from '../../text/memoize';
import { writeTime } from '../../text/numbers';
import {
  bySeed,
  gameView,
  idOf,
  isPlayed,
  placeOf,
  type Choice,
  type GamePlace,
  type GameView,
} from './game-view';
import { refereesQueue } from './queue';
import { withTournament, type PublicTournament } from './record';

export type RoundView = RoundPlan & {
  isFinished: boolean;
  /** The number of its games, and of those played. Both leave out the byes. */
  gameCount: number;
  playedCount: number;
  /** The games in the draw, even any that a forfeit has since made a bye. */
  plannedCount: number;
  /** The round's games, by their lower seeds. */
  readonly games: GameView[];
};

/** A bracket. */
export type Tree = Omit<TreePlan, 'rounds'> & { rounds: RoundView[]; thirdPlace?: GameView };

export type StandingsView = Pick<Standings, 'letter' | 'name' | 'places' | 'isRankedPerGame'> & {
  lines: StandingsLine[];
};

/** A game's place in the timetable, as it is shown: `10:15`, and a table counted from 1. */
export type Booking = { time: string; table: number };

export type TournamentView = {
  names: readonly string[];
  /** The names, with the people at the keyboard marked. */
  labels: readonly string[];
  humans: readonly number[];
  isRefereed: boolean;
  sport: Sport | undefined;
  /** What a game is played on: `Table`, `Board` or `Pitch`. */
  tableWord: string;
  exampleScore: string;
  /** The rounds, in the order of play. */
  rounds: RoundView[];
  trees: Tree[];
  hasStandings: boolean;
  /** Whether sets are a tie-break, or are what the referee types. */
  countsSets: boolean;
  withdrawn: ReadonlySet<number>;
  away: ReadonlySet<number>;
  /** The timetable, if there is a start time. */
  timetable: Timetable | undefined;
  bookingOf: (game: GameView) => Booking | undefined;
  /** When a turn that is still to come begins. */
  timeOfTurn: (turn: number) => string;
  /** Whether a game in the standings can be drawn. */
  hasDraws: boolean;
  /** The earliest round with a game to play. There is none once the tournament is over. */
  currentRound: RoundView | undefined;
  /** The champions. After an early finish, those who are level share the title, and there is no one `champion`. */
  champions: readonly number[];
  champion: number | undefined;
  isFinishedEarly: boolean;
  /** Whether that finish allowed for the games that each had had. */
  isCutShort: boolean;
  /** The unplayed seeds. A referee has each game once instead, starting with those that have a table. */
  choices: Choice[];
  lateCorrections: GameView[];
  lastGame: GameView | undefined;
  placings: () => Placing[];
  standings: () => StandingsView[];
  /** The games that last had a move, the latest first. */
  latestGames: (count: number) => GameView[];
};

/** Marks the people at the keyboard, in lists and brackets. */
export const YOU = '●';

/**
 * A tournament as plain data, for drawing. A screen shows little of a large one, so its games, tables
 * and placings are read from the record only when they are wanted.
 */
export const tournamentView = memoizeLatest((record: PublicTournament): TournamentView => {
  const { setup } = record;
  const read = <T>(get: (tournament: Tournament) => T): T => withTournament(record, get);
  const rounds = read(({ format }) => format.rounds.map((round) => roundView(record, round)));
  const roundById = new Map(rounds.map((round) => [round.id, round]));
  const gameIn = ({ round, seed }: GamePlace): GameView => roundById.get(round)!.games[seed]!;
  const latestGames = (count: number): GameView[] =>
    read((tournament) => latestPairings(tournament, count).map(placeOf)).map(gameIn);
  const places = read(({ venue }) => venue?.games.map((game) => game && placeOf(game)) ?? []);
  const [isFinishedEarly, champions] = read(
    (tournament) => [tournament.isFinishedEarly, tournament.champions()] as const,
  );
  const atTables = isFinishedEarly ? [] : places.map((place) => place && gameIn(place));
  const thirdPlace = roundById.get(THIRD_PLACE)?.games[0];
  const currentRound = isFinishedEarly ? undefined : rounds.find(({ isFinished }) => !isFinished);
  const humans = humansOf(setup);
  const away = read((tournament) => new Set(tournament.away));
  const [timetable, delays = []] = read(({ venue }) => [venue?.timetable, venue?.delays] as const);
  return {
    ...read(({ schedule: { names }, format, withdrawn }) => ({
      names,
      labels:
        humans.length === 0
          ? names
          : names.map((name, entrant) => (humans.includes(entrant) ? YOU + name : name)),
      trees: format.trees.map((tree) => ({
        ...tree,
        rounds: tree.rounds.map(({ id }) => roundById.get(id)!),
        thirdPlace,
      })),
      withdrawn: new Set(withdrawn),
      hasStandings: format.standings.length > 0,
    })),
    champions,
    champion: champions.length === 1 ? champions[0] : undefined,
    isFinishedEarly,
    isCutShort: read(({ isCutShort }) => isCutShort),
    humans,
    isRefereed: setup.referee,
    sport: sportOf(setup),
    tableWord: tableWordOf(setup),
    exampleScore: exampleScoreOf(setup),
    away,
    timetable,
    bookingOf(game) {
      const slot = slotIn(timetable, game);
      const before = isPlayed(game)
        ? delays.filter(({ played }) => !played.has(keyOfGame(idOf(game))))
        : delays;
      return slot && { time: writeTime(minuteOf(setup, before, slot.turn)), table: slot.table + 1 };
    },
    timeOfTurn: (turn) => writeTime(minuteOf(setup, delays, turn)),
    hasDraws: setup.referee && setup.bestOf === 1 && !sportOf(setup)?.hasNoDraws,
    rounds,
    currentRound,
    countsSets:
      setup.tieBreaks?.some((name) => name.startsWith('sets')) ||
      (setup.bestOf > 1 && setup.scores === true && setup.rules.scored === 'points'),
    choices: setup.referee
      ? refereesQueue(rounds, atTables, { away, timetable })
      : bySeed(currentRound?.games.filter(({ canPlay }) => canPlay) ?? []),
    lateCorrections: read(({ facts }) => facts.some(({ type }) => type === 'late-correction'))
      ? rounds.flatMap(({ games }) => games.filter(({ isCorrectedLate }) => isCorrectedLate))
      : [],
    lastGame: latestGames(1)[0],
    latestGames,
    placings: once(() => read((tournament) => tournament.placings())),
    standings: once(() => read(({ format }) => format.standings.map(standingsView))),
  };
});

function roundView(
  record: PublicTournament,
  { id, plan, isFinished, pairings }: ScheduledRound,
): RoundView {
  const games = once(() =>
    withTournament(record, (tournament) =>
      tournament.schedule.round(id)!.pairings.map((pairing) => gameView(tournament, pairing)),
    ),
  );
  const gameCount = sumBy(pairings, ({ isBye }) => (isBye ? 0 : 1));
  return {
    ...plan,

    isFinished,
    gameCount,
    plannedCount:
      gameCount === pairings.length
        ? gameCount
        : sumBy(pairings, ({ emptySide }) => Number(emptySide === undefined)),
    playedCount: isFinished ? gameCount : sumBy(pairings, (game) => Number(isPlayed(game))),
    get games() {
      return games();
    },
  };
}

function standingsView(standings: Standings): StandingsView {
  const { letter, name, places, isRankedPerGame } = standings;
  return { letter, name, places, isRankedPerGame, lines: standings.lines() };
}

function latestPairings(tournament: Tournament, count: number): Pairing[] {
  const found = new Set<Pairing>();
  for (let index = tournament.moves.length - 1; index >= 0 && found.size < count; index--) {
    const move = tournament.moves[index]!;
    const pairing = 'round' in move && tournament.pairing(move);
    if (pairing) found.add(pairing);
  }
  return [...found];
}

export function roundOf({ rounds }: TournamentView, id: RoundId): RoundView {
  return rounds.find((round) => round.id === id)!;
}

/** Every game in the order of play. */
export const allGames = memoizeLatest(({ rounds }: TournamentView): GameView[] =>
  rounds.flatMap(({ games }) => games),
);

export function gameAt(view: TournamentView, { round, seed }: GamePlace): GameView {
  return roundOf(view, round).games[seed]!;
}

export const isOver = ({ currentRound }: TournamentView): boolean => currentRound === undefined;

export const isReseeded = ({ trees }: TournamentView): boolean =>
  trees.some(({ isFixed }) => !isFixed);

/** Whether the bracket has its players. After groups, that is only once they are over. */
export const isBracketSeeded = ({ trees }: TournamentView): boolean =>
  trees[0]?.rounds[0]?.games[0]?.seats[0] !== undefined;

/** Every round but those of a table and its play-offs. */
export const isInBracket = ({ earnsPoints, stage }: RoundView): boolean =>
  !earnsPoints && stage !== 'play-off';

export function attendanceIn({ absences }: RoundView, entrant: number): Attendance {
  const absence = absences?.find((each) => each.entrant === entrant);
  return absence ? (absence.hasHalfPoint ? 'half-point-bye' : 'absent') : 'present';
}

export function canBeDrawn(view: TournamentView, game: GameView): boolean {
  return roundOf(view, game.round).earnsPoints ?? false;
}

export function roundWinners({ games }: RoundView): Choice[] {
  return bySeed(games).filter(({ game, side }) => game.winner === side);
}
