import { once, sumBy } from 'es-toolkit';
import type { TreePlan } from '../../engine/tournament/format';
import type { Placing } from '../../engine/tournament/format-context';
import { tieBreaksOf } from '../../engine/tournament/formats';
import { Table, type TableLine } from '../../engine/tournament/formats/table';
import { Game } from '../../engine/tournament/game';
import {
  type Attendance,
  bySide,
  humansOf,
  keepsOldRules,
  otherSide,
  type Pair,
  type RoundId,
  type Ruling,
  type Side,
  SIDES,
  THIRD_PLACE,
  type Throw,
} from '../../engine/tournament/moves';
import { type Exchange, isWin } from '../../engine/tournament/opponents/opponent';
import type { Pairing } from '../../engine/tournament/pairing';
import { Round } from '../../engine/tournament/round';
import type { RoundPlan } from '../../engine/tournament/round-plan';
import { exampleScoreOf, type Sport, sportOf, tableWordOf } from '../../engine/tournament/sports';
import { slotIn, type Timetable } from '../../engine/tournament/timetable';
import { Tournament } from '../../engine/tournament/tournament';
import { memoizeLatest } from '../../text/memoize';
import { timeOfTurn } from './clock';
import {
  bySeed,
  type Choice,
  type GamePlace,
  gameView,
  type GameView,
  idOf,
  isPlayed,
  placeOf,
} from './game-view';
import { refereesQueue } from './queue';
import { type PublicTournament, withTournament } from './record';

export { bySide, isWin, otherSide, SIDES };
export type { Exchange, Pair, Ruling, Side, TableLine, Throw };

export type RoundView = RoundPlan & {
  isFinished: boolean;
  /** These two leave out the byes. */
  gameCount: number;
  playedCount: number;
  /** The games in the draw, even any that a forfeit has since made a bye. */
  plannedCount: number;
  /** By their lower seeds. */
  readonly games: GameView[];
};

/** A bracket. */
export type Tree = Omit<TreePlan, 'rounds'> & { rounds: RoundView[]; thirdPlace?: GameView };

export type TableView = { name: string; places: number; lines: TableLine[] };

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
  /** In the order of play. */
  rounds: RoundView[];
  trees: Tree[];
  hasTables: boolean;
  /** Whether sets are a tie-break, or are what the referee types. */
  countsSets: boolean;
  withdrawn: ReadonlySet<number>;
  away: ReadonlySet<number>;
  /** Only with a start time. */
  timetable: Timetable | undefined;
  bookingOf: (game: GameView) => Booking | undefined;
  /** Nothing, once the tournament is over. */
  currentRound: RoundView | undefined;
  /** After an early finish, those who are level share the title, and there is no one `champion`. */
  champions: readonly number[];
  champion: number | undefined;
  isFinishedEarly: boolean;
  /** The unplayed seeds. A referee has each game once instead, starting with those that have a table. */
  choices: Choice[];
  lateCorrections: GameView[];
  lastGame: GameView | undefined;
  placings: () => Placing[];
  tables: () => TableView[];
  /** The games that last had a move, the latest first. */
  latestGames: (count: number) => GameView[];
};

/** Marks the people at the keyboard, in lists and brackets. */
export const YOU = '●';

export const winnerOfThrow = (throws: Pair<Throw>): Side | undefined => Game.winnerOf(throws);

/**
 * A tournament as plain data, for drawing. A screen shows little of a large one, so its games, tables
 * and placings are read from the record only when they are wanted.
 */
export const tournamentView = memoizeLatest((record: PublicTournament): TournamentView => {
  const { setup } = record;
  const read = <T>(get: (tournament: Tournament) => T): T => withTournament(record, get);
  const rounds = read(({ format }) => format.schedule.map((round) => roundView(record, round)));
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
  const timetable = read(({ venue }) => venue?.timetable);
  return {
    ...read(({ psr: { names }, format, withdrawn }) => ({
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
      hasTables: format.tables.length > 0,
    })),
    champions,
    champion: champions.length === 1 ? champions[0] : undefined,
    isFinishedEarly,
    humans,
    isRefereed: setup.referee,
    sport: sportOf(setup),
    tableWord: tableWordOf(setup),
    exampleScore: exampleScoreOf(setup),
    away,
    timetable,
    bookingOf(game) {
      const slot = slotIn(timetable, game);
      return slot && { time: timeOfTurn(setup, slot.turn), table: slot.table + 1 };
    },
    rounds,
    currentRound,
    countsSets:
      tieBreaksOf(setup).includes('sets') ||
      (setup.bestOf > 1 && setup.scores === true && !keepsOldRules(setup)),
    choices: setup.referee
      ? refereesQueue(rounds, atTables, { away, timetable })
      : bySeed(currentRound?.games.filter(({ canPlay }) => canPlay) ?? []),
    lateCorrections: read(({ facts }) => facts.some(({ type }) => type === 'late-correction'))
      ? rounds.flatMap(({ games }) => games.filter(({ isCorrectedLate }) => isCorrectedLate))
      : [],
    lastGame: latestGames(1)[0],
    latestGames,
    placings: once(() => read((tournament) => tournament.placings())),
    tables: once(() => read(({ format }) => format.tables.map(tableView))),
  };
});

function roundView(record: PublicTournament, { id, plan, isFinished, pairings }: Round): RoundView {
  const games = once(() =>
    withTournament(record, (tournament) =>
      tournament.psr.round(id)!.pairings.map((pairing) => gameView(tournament, pairing)),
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

function tableView(table: Table): TableView {
  return { name: table.name, places: table.places, lines: table.lines() };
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

/** After groups, a bracket is drawn only once they are over. */
export const isBracketDrawn = ({ trees }: TournamentView): boolean =>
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

export function humansIn({ humans }: TournamentView, game: GameView): number[] {
  return idOf(game).entrants.filter((entrant) => humans.includes(entrant));
}

/** The game that r, p and s throw in: the one in focus if it is a person's, or else the first that is. */
export function humansGame(view: TournamentView, inFocus: GameView): GameView | undefined {
  if (view.humans.length === 0) return undefined;
  return inFocus.needsPerson ? inFocus : view.choices.find(({ game }) => game.needsPerson)?.game;
}
