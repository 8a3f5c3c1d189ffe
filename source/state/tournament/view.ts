import { once, partition } from 'es-toolkit';
import type { TreePlan } from '../../engine/tournament/format';
import { tieBreaksOf } from '../../engine/tournament/formats';
import type { TableLine } from '../../engine/tournament/formats/table';
import { Game } from '../../engine/tournament/game';
import {
  type GameId,
  humansOf,
  type Pair,
  type RoundId,
  type Ruling,
  type Side,
  SIDES,
  type Throw,
} from '../../engine/tournament/moves';
import { type Exchange, isWin } from '../../engine/tournament/opponent';
import { BYE, type Pairing, type Seat } from '../../engine/tournament/pairing';
import type { Placing } from '../../engine/tournament/placing';
import type { PSR } from '../../engine/tournament/psr';
import type { Round } from '../../engine/tournament/round';
import type { RoundPlan } from '../../engine/tournament/round-plan';
import { keepsOldRules } from '../../engine/tournament/rules-version';
import { recent } from './recent';
import { tournamentFor, type TournamentRecord } from './record';

export { isWin, SIDES };
export type { Exchange, Pair, RoundId, Ruling, Side, TableLine, Throw };

/** Marks the people at the keyboard, in lists and brackets. */
export const YOU = '●';

/** An entry index, a bye, or nothing while it is unknown. */
export type SeatView = number | 'bye' | undefined;

export type GameView = {
  round: RoundId;
  seeds: Pair<number>;
  seats: Pair<SeatView>;
  feeders: Pair<number | undefined>;
  throws: readonly Pair<Throw>[];
  score: Pair<number>;
  sets: readonly Pair<number>[];
  winner: Side | undefined;
  isDecided: boolean;
  forfeit: boolean;
  isWalkover: boolean;
  isBye: boolean;
  canPlay: boolean;
  needsPerson: boolean;
};

/** Its games are in the order of their lower seeds. */
export type RoundView = RoundPlan &
  Pick<Round, 'isFinished' | 'progress'> & { readonly games: GameView[] };

/** Rounds that narrow to one game, and so can be drawn as a bracket. */
export type Tree = Omit<TreePlan, 'rounds' | 'thirdPlace'> & {
  rounds: RoundView[];
  thirdPlace?: GameView;
};

export type TableView = { name: string; places: number; lines: TableLine[] };

/** A game by its round and its lower seed. */
export type GamePlace = { round: RoundId; seed: number };

/** `table` is the room's, counted from 1. */
export type Choice = { seed: number; side: Side; game: GameView; table?: number };

export type TournamentView = {
  names: readonly string[];
  /** The names, with the people at the keyboard marked. */
  labels: readonly string[];
  humans: readonly number[];
  isRefereed: boolean;
  /** In the order of play. */
  rounds: RoundView[];
  trees: Tree[];
  hasTables: boolean;
  /** Whether sets are a tie-break, or are what the referee types. */
  countsSets: boolean;
  withdrawn: ReadonlySet<number>;
  /** Nothing, once the tournament is over. */
  currentRound: RoundView | undefined;
  champion: number | undefined;
  /** The unplayed seeds. A referee has each game once instead: those at the room's tables, and then the next. */
  choices: Choice[];
  lastGame: GameView | undefined;
  /** Worked out only when they are wanted. */
  placings: () => Placing[];
  tables: () => TableView[];
  /** The games that a referee has recorded, the latest first. */
  latestResults: (count: number) => GameView[];
};

export const winnerOfThrow = (throws: Pair<Throw>): Side | undefined => Game.winnerOf(throws);

const viewed = recent((record: TournamentRecord) => {
  const tournament = tournamentFor(record);
  return { tournament, view: viewOfEngine(record, tournament) };
});

export const tournamentView = (record: TournamentRecord): TournamentView => viewed(record).view;

/** The engine behind a record's view, to make a move without a replay. That view must not be read again. */
export function takeEngine(record: TournamentRecord): PSR {
  const { tournament } = viewed(record);
  viewed.forget(record);
  return tournament;
}

function viewOfEngine(record: TournamentRecord, tournament: PSR): TournamentView {
  const { format, names, currentRound, room } = tournament;
  const views = new Map(format.schedule.map((round) => [round.id, viewRound(tournament, round)]));
  const roundView = ({ id }: Round): RoundView => views.get(id)!;
  const viewOf = ({ round, seeds }: Pairing): GameView => views.get(round)!.games[seeds[0]]!;
  const rounds = [...views.values()];
  const humans = humansOf(record.setup);
  const [lastPairing] = latestPairings(record, tournament, 1);
  return {
    names,
    labels:
      humans.length === 0
        ? names
        : names.map((name, entrant) => (humans.includes(entrant) ? YOU + name : name)),
    humans,
    isRefereed: record.setup.referee,
    rounds,
    trees: format.trees.map((tree) => ({
      ...tree,
      rounds: tree.rounds.map(roundView),
      thirdPlace: tree.thirdPlace && roundView(tree.thirdPlace).games[0],
    })),
    currentRound: currentRound && roundView(currentRound),
    champion: format.champion,
    hasTables: format.tables.length > 0,
    countsSets:
      tieBreaksOf(record.setup).includes('sets') ||
      (record.setup.bestOf > 1 && record.setup.scores === true && !keepsOldRules(record.setup)),
    withdrawn: tournament.withdrawn,
    choices: record.setup.referee
      ? queueOf(rounds, room?.games.map((game) => game && viewOf(game)) ?? [])
      : seedsIn(currentRound ? roundView(currentRound).games : []),
    tables: once(() =>
      format.tables.map((table) => ({
        name: table.name,
        places: table.places,
        lines: table.lines(),
      })),
    ),
    latestResults: (count) => latestPairings(record, tournament, count).map(viewOf),
    lastGame: lastPairing && viewOf(lastPairing),
    placings: once(() => format.placings()),
  };
}

/** Its games are worked out only when they are wanted, since a long league shows few of them. */
function viewRound(tournament: PSR, round: Round): RoundView {
  const games = once(() => round.pairings.map((pairing) => gameView(tournament, pairing)));
  return {
    ...round.plan,
    isFinished: round.isFinished,
    progress: round.progress,
    get games() {
      return games();
    },
  };
}

function latestPairings(
  { moves, cursor }: TournamentRecord,
  tournament: PSR,
  count: number,
): Pairing[] {
  const found = new Set<Pairing>();
  for (let index = cursor - 1; index >= 0 && found.size < count; index--) {
    const move = moves[index]!;
    const pairing = 'round' in move ? tournament.pairing(move) : undefined;
    if (pairing) found.add(pairing);
  }
  return [...found];
}

export function gameView(tournament: PSR, pairing: Pairing): GameView {
  const { round, seeds, seats, feeders, scorecard, winner, isDecided, isWalkover } = pairing;
  const canPlay = tournament.canPlay(pairing);
  return {
    round,
    seeds,
    seats: [seatView(seats[0]), seatView(seats[1])],
    feeders,
    throws: scorecard.throws,
    score: scorecard.score,
    sets: scorecard.sets,
    forfeit: scorecard.forfeit,
    isWalkover,
    winner,
    isDecided,
    isBye: seats[0] === BYE || seats[1] === BYE,
    canPlay,
    needsPerson: canPlay && pairing.needsPerson,
  };
}

function seatView(seat: Seat): SeatView {
  return seat === BYE ? 'bye' : seat?.entrant;
}

/** Of the games that wait for a table, those that could all start now come first. */
function queueOf(
  rounds: readonly RoundView[],
  atTables: readonly (GameView | undefined)[],
): Choice[] {
  const choice = (game: GameView, table?: number): Choice => ({
    seed: game.seeds[0],
    side: 0,
    game,
    table,
  });
  const playing = atTables.flatMap((game, index) => (game ? [choice(game, index + 1)] : []));
  const busy = new Set(playing.flatMap(({ game }) => game.seats));
  const waiting = rounds
    .filter(({ isFinished }) => !isFinished)
    .flatMap(({ games }) => games.filter((game) => game.canPlay && !atTables.includes(game)));
  const [free, held] = partition(waiting, ({ seats }) => {
    const isFree = !busy.has(seats[0]) && !busy.has(seats[1]);
    if (isFree) for (const seat of seats) busy.add(seat);
    return isFree;
  });
  return playing.concat(free.concat(held).map((game) => choice(game)));
}

function seedsIn(games: GameView[]): Choice[] {
  const open = games.filter(({ canPlay }) => canPlay);
  const on = (side: Side): Choice[] => open.map((game) => ({ seed: game.seeds[side], side, game }));
  return on(0).concat(on(1).reverse());
}

export function roundOf({ rounds }: TournamentView, id: RoundId): RoundView {
  return rounds.find((round) => round.id === id)!;
}

export function gamesOf(view: TournamentView, round: RoundId): GameView[] {
  return roundOf(view, round).games;
}

/** Every game in the order of play. */
export const allGames = recent(({ rounds }: TournamentView): GameView[] =>
  rounds.flatMap(({ games }) => games),
);

export function gameAt(view: TournamentView, { round, seed }: GamePlace): GameView {
  return gamesOf(view, round)[seed]!;
}

export function placeOf({ round, seeds }: GameView): GamePlace {
  return { round, seed: seeds[0] };
}

/** Decided between two players, and so not a bye. */
export function isPlayed({ isDecided, isBye }: GameView): boolean {
  return isDecided && !isBye;
}

export function isDrawable(view: TournamentView, game: GameView): boolean {
  return roundOf(view, game.round).isAtTable ?? false;
}

export function isOver({ currentRound }: TournamentView): boolean {
  return currentRound === undefined;
}

function entrantOn(game: GameView, side: number | undefined): number | undefined {
  const seat = side === undefined ? undefined : game.seats[side];
  return typeof seat === 'number' ? seat : undefined;
}

export function winnerOf(game: GameView): number | undefined {
  return entrantOn(game, game.winner);
}

export function loserOf(game: GameView): number | undefined {
  return game.winner === undefined ? undefined : entrantOn(game, 1 - game.winner);
}

export function idOf(game: GameView): GameId {
  return { round: game.round, entrants: [entrantOn(game, 0)!, entrantOn(game, 1)!] };
}

export function namesIn(game: GameView, names: readonly string[]): Pair<string> {
  const label = (seat: SeatView): string =>
    typeof seat === 'number' ? names[seat]! : (seat ?? '?');
  return [label(game.seats[0]), label(game.seats[1])];
}

/** A round's won games, in their winners' seed order. */
export function wonGames(view: TournamentView, round: RoundId): GameView[] {
  return gamesOf(view, round)
    .filter(({ winner }) => winner !== undefined)
    .sort((a, b) => a.seeds[a.winner!] - b.seeds[b.winner!]);
}

export function isReseeded({ trees }: TournamentView): boolean {
  return trees.some(({ isFixed }) => !isFixed);
}

export function humansIn({ humans }: TournamentView, game: GameView): number[] {
  return idOf(game).entrants.filter((entrant) => humans.includes(entrant));
}
