import { Game } from '../../engine/tournament/game';
import {
  type GameId,
  humansOf,
  type Pair,
  type RoundId,
  type Side,
  THIRD_PLACE,
  type Throw,
} from '../../engine/tournament/moves';
import { type Exchange, isWin } from '../../engine/tournament/opponent';
import { BYE, type Pairing, type Seat } from '../../engine/tournament/pairing';
import type { PSR } from '../../engine/tournament/psr';
import { remembered } from '../history';
import { tournamentFor, type TournamentRecord } from './record';

export type { Exchange, Pair, RoundId, Side, Throw };
export { isWin };

/** Marks the people at the keyboard, in lists and brackets. */
export const YOU = '●';

export const SIDES: readonly Side[] = [0, 1];

/** An entry index, a bye, or nothing while it is unknown. */
export type SeatView = number | 'bye' | undefined;

export type GameView = {
  round: RoundId;
  seeds: Pair<number>;
  seats: Pair<SeatView>;
  feeders: Pair<number | undefined>;
  throws: readonly Pair<Throw>[];
  score: Pair<number>;
  winner: Side | undefined;
  forfeit: boolean;
  isBye: boolean;
  canPlay: boolean;
  needsPerson: boolean;
};

export type RoundView = { id: RoundId; title: string; games: GameView[] };

/** Rounds that narrow to one game, and so can be drawn as a bracket. */
export type Tree = { title: string; rounds: RoundView[]; isFixed: boolean; thirdPlace?: GameView };

export type TournamentView = {
  names: readonly string[];
  /** The names, with the people at the keyboard marked. */
  labels: readonly string[];
  humans: readonly number[];
  trees: Tree[];
  isFixed: boolean;
  isRefereed: boolean;
  /** Each round's games, by their lower seed. */
  rounds: GameView[][];
  thirdPlace: GameView | undefined;
  /** The rounds in the order of play. */
  schedule: RoundId[];
  currentRound: RoundId | undefined;
  champion: number | undefined;
  /** The unplayed seeds: this round's first, and then any that a referee can run ahead to. */
  choices: { seed: number; side: Side; game: GameView }[];
  lastGame: GameView | undefined;
};

export const winnerOfThrow = (throws: Pair<Throw>): Side | undefined => Game.winnerOf(throws);

export const tournamentView = remembered((record: TournamentRecord): TournamentView => {
  const tournament = tournamentFor(record);
  const { bracket } = tournament;
  const rounds = bracket.rounds.map(({ pairings }) =>
    pairings.map((pairing) => gameView(tournament, pairing)),
  );
  const thirdPlace = bracket.thirdPlace && gameView(tournament, bracket.thirdPlace.pairings[0]!);
  const games = { rounds, thirdPlace };

  const latest = record.moves.findLast((move, index) => index < record.cursor && 'round' in move);
  const lastPairing = latest && 'round' in latest ? bracket.pairing(latest) : undefined;
  const humans = humansOf(record.setup);
  return {
    ...games,
    names: tournament.names,
    humans,
    labels: tournament.names.map((name, entrant) => (humans.includes(entrant) ? YOU + name : name)),
    trees: [
      {
        title: 'Bracket',
        isFixed: record.setup.bracket === 'fixed',
        thirdPlace,
        rounds: rounds.map((games, index) => ({
          id: index + 1,
          title: roundTitle(index + 1, rounds.length),
          games,
        })),
      },
    ],
    isFixed: record.setup.bracket === 'fixed',
    isRefereed: record.setup.referee,
    schedule: bracket.schedule.map(({ id }) => id),
    currentRound: tournament.currentRound?.id,
    champion: winnerOf(rounds.at(-1)![0]!),
    choices: bracket.schedule.flatMap(({ id }) => choicesIn(gamesOf(games, id))),
    lastGame: lastPairing && gamesOf(games, lastPairing.round)[lastPairing.seeds[0]],
  };
});

export function gameView(tournament: PSR, pairing: Pairing): GameView {
  const { round, seeds, seats, scorecard, winner } = pairing;
  const canPlay = tournament.canPlay(pairing);
  return {
    round,
    seeds,
    seats: [seatView(seats[0]), seatView(seats[1])],
    feeders: pairing.feeders,
    throws: scorecard.throws,
    score: scorecard.score,
    forfeit: scorecard.forfeit,
    winner,
    isBye: seats.includes(BYE),
    canPlay,
    needsPerson: canPlay && pairing.needsPerson,
  };
}

function seatView(seat: Seat): SeatView {
  return seat === BYE ? 'bye' : seat?.entrant;
}

function choicesIn(games: GameView[]): TournamentView['choices'] {
  const open = games.filter(({ canPlay }) => canPlay);
  const on = (side: Side): TournamentView['choices'] =>
    open.map((game) => ({ seed: game.seeds[side], side, game }));
  return on(0).concat(on(1).reverse());
}

export function gamesOf(
  view: Pick<TournamentView, 'rounds' | 'thirdPlace'>,
  round: RoundId,
): GameView[] {
  if (round !== THIRD_PLACE) return view.rounds[round - 1] ?? [];
  return view.thirdPlace ? [view.thirdPlace] : [];
}

/** Every game in the order of play. */
export function allGames(view: TournamentView): GameView[] {
  return view.schedule.flatMap((round) => gamesOf(view, round));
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

/** A round's decided games, in their winners' seed order. */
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

export function roundTitle(round: RoundId, rounds: number): string {
  if (round === THIRD_PLACE) return 'Third place';
  return round === rounds ? 'Final' : `Round ${round}`;
}

export function describeRound(round: RoundId, rounds: number): string {
  return round === THIRD_PLACE
    ? `Round ${rounds} of ${rounds} · third place`
    : `Round ${round} of ${rounds}`;
}

/** The score or the forfeit, where there is one to speak of. */
export function describeMargin({ score, forfeit }: Pick<GameView, 'score' | 'forfeit'>): string {
  if (forfeit) return ' by forfeit';
  return Math.max(...score) > 1 ? ` ${Math.max(...score)}–${Math.min(...score)}` : '';
}

export function describeResult(game: GameView, names: readonly string[]): string {
  const [winner, loser] = [winnerOf(game), loserOf(game)];
  return loser === undefined
    ? `${names[winner!]} had a bye`
    : `${names[winner!]} beat ${names[loser]}${describeMargin(game)}`;
}

export function describeThirdPlace(game: GameView, names: readonly string[]): string {
  if (game.seats.includes(undefined)) return 'Third place: the losing semifinalists';
  if (game.winner === undefined) return `Third place: ${namesIn(game, names).join(' v ')}`;
  return `Third place: ${game.isBye ? names[winnerOf(game)!] : describeResult(game, names)}`;
}

export function tournamentProgress(record: TournamentRecord): string {
  const view = tournamentView(record);
  const { currentRound, rounds } = view;
  if (currentRound === undefined) return `Champion: ${view.names[view.champion!]}`;
  const round = describeRound(currentRound, rounds.length);
  if (currentRound === THIRD_PLACE) return round;
  const games = gamesOf(view, currentRound).filter(({ isBye }) => !isBye);
  return `${round} · game ${games.filter(({ winner }) => winner !== undefined).length + 1} of ${games.length}`;
}
