// One game of a tournament as plain data, for drawing.
import {
  BYE,
  type Pairing,
  type Scorecard,
  type Seat,
  type Source,
} from '../../engine/formats/pairing';
import type { Tournament } from '../../engine/referee/tournament';
import {
  bySide,
  type GameId,
  otherSide,
  type Pair,
  type RoundId,
  type Side,
} from '../../engine/tournament/moves';

/** An entry index, a bye, or nothing while it is unknown. */
export type SeatView = number | 'bye' | undefined;

/** The origin of a seat's player: another game, or a place in a group such as `A1`. */
export type SourceView = (GamePlace & { who: 'winner' | 'loser' }) | string;

export type GameView = Readonly<
  Omit<Scorecard, 'bestOf'> &
    Pick<
      Pairing,
      'round' | 'seeds' | 'board' | 'winner' | 'isDecided' | 'isWalkover' | 'isBye' | 'emptySide'
    >
> & {
  seats: Pair<SeatView>;
  sources: Pair<SourceView | undefined>;
  canPlay: boolean;
  /** Whether its result was put right after later games, which stand. */
  isCorrectedLate: boolean;
};

/** A game by its round and its lower seed. */
export type GamePlace = { round: RoundId; seed: number };

/** A side of a game, as a row in a list. `table` is the game's at the venue, counted from 1. */
export type Choice = { side: Side; game: GameView; table?: number };

export function gameView(tournament: Tournament, pairing: Pairing): GameView {
  const { round, seeds, seats, sources, isDecided, isWalkover, isBye, corrected } = pairing;
  const { winner, scorecard } = corrected ?? pairing;
  const { throws, score, sets, forfeit } = scorecard;

  return {
    round,
    seeds,
    board: pairing.board,
    seats: [seatView(seats[0]), seatView(seats[1])],
    sources: [sourceView(sources[0]), sourceView(sources[1])],
    throws,
    score,
    sets,
    forfeit,
    isWalkover,
    winner,
    isDecided,
    isBye,
    emptySide: pairing.emptySide,
    canPlay: tournament.canPlay(pairing),
    isCorrectedLate: corrected !== undefined,
  };
}

const seatView = (seat: Seat): SeatView => (seat === BYE ? 'bye' : seat?.entrant);

const sourceView = (source: Source | undefined): SourceView | undefined =>
  typeof source === 'object'
    ? { round: source.game.round, seed: source.game.seeds[0], who: source.who }
    : source;

export const entrantOf = ({ game, side }: Choice): number => entrantOn(game, side)!;

export function placeOf({ round, seeds }: GameView | Pairing): GamePlace {
  return { round, seed: seeds[0] };
}

/** Whether a game has been decided between two players, and so is not a bye. */
export const isPlayed = (game: GameView | Pairing): boolean => game.isDecided && !game.isBye;

function entrantOn({ seats }: GameView, side: Side): number | undefined {
  const seat = seats[side];
  return seat === 'bye' ? undefined : seat;
}

export function winnerOf(game: GameView): number | undefined {
  return game.winner === undefined ? undefined : entrantOn(game, game.winner);
}

export function loserOf(game: GameView): number | undefined {
  return game.winner === undefined ? undefined : entrantOn(game, otherSide(game.winner));
}

/** The id of a game that has both of its players. */
export function idOf(game: GameView): GameId {
  return { round: game.round, entrants: bySide((side) => entrantOf({ game, side })) };
}

export function namesIn({ seats }: GameView, names: readonly string[]): Pair<string> {
  return bySide((side) => nameOf(seats[side], names) ?? (seats[side] === 'bye' ? 'bye' : '?'));
}

export function nameOf(seat: SeatView, names: readonly string[]): string | undefined {
  return typeof seat === 'number' ? names[seat] : undefined;
}

/** The two sides of each of a round's games, in seed order. */
export function bySeed(games: readonly GameView[]): Choice[] {
  const on = (side: Side): Choice[] => games.map((game) => ({ side, game }));
  return on(0).concat(on(1).reverse());
}
