// Plays a record's throws through the engine again, which gives the rounds as plain data for drawing.

import { groupBy, range } from 'es-toolkit';
import { Random } from '../../engine/random';
import type { GameReport } from '../../engine/tournament/game';
import {
  bySide,
  type GameId,
  otherSide,
  type Pair,
  type RoundId,
  type ThrowsMove,
} from '../../engine/tournament/moves';
import type { PlayerRecord } from '../../engine/tournament/player-record';
import { PSR, withByes } from '../../engine/tournament/psr';
import type { Round, Seeded } from '../../engine/tournament/round';
import { movesMade } from '../core/history';
import type { PublicTournament } from '../formats/record';

/** A player in one round. */
export type Contestant = PlayerRecord & { seed: number; entrant: number };

/** A game between two players, and what has happened in it so far. */
export type Match = GameReport & { round: RoundId; players: Pair<Contestant> };

/** Who is in a round, and what it is called. */
export type RoundDraw = {
  id: RoundId;
  /** How the round is announced: `Round 2`. */
  name: string;
  /** The words for a screen's header: `Round 2 of 4`. */
  heading: string;
  /** The entrants, by seed. A seed with nobody is a bye. */
  entrants: readonly (number | undefined)[];
};

export type RoundInPlay = RoundDraw & {
  /** The players, by seed. */
  seats: readonly (Contestant | 'bye')[];
  /** The games, by their lower seeds. Byes are left out. */
  matches: readonly Match[];
  /** The players who have won or had a bye, in seed order. */
  winners: readonly Contestant[];
};

/** How a tournament stands. */
export type Position = {
  names: readonly string[];
  rounds: readonly RoundInPlay[];
  /** The round in play. There is none once the tournament is over. */
  currentRound: RoundInPlay | undefined;
  /** The progress of play, for the header: `Round 2 of 4 · game 3 of 4`. */
  progress: string;
  /** Whether the last game was the last of a knockout's round. */
  hasJustEndedRound: boolean;
  /** Whether a round's winners are seeded afresh. */
  reseeds: boolean;
  isStillIn: (entrant: number) => boolean;
  /** Whether an entrant has a game to come. One who is out may still play for third place. */
  hasMoreToPlay: (entrant: number) => boolean;
};

const NOT_BEGUN: GameReport = { throws: [], takenBy: [], score: [0, 0], winner: undefined };

export function throwsMade(record: PublicTournament): ThrowsMove[] {
  return movesMade(record).filter((move) => move.type === 'throws');
}

/** Plays a round's recorded throws on a fresh `Round`, which is then ready for its next game. */
export function replayRound(
  round: Round,
  draw: RoundDraw,
  names: readonly string[],
  moves: readonly ThrowsMove[],
): RoundInPlay {
  const { id, entrants } = draw;
  const movesOf = groupBy(
    moves.filter((move) => move.round === id),
    (move) => move.entrants[0],
  );
  const reports = range(entrants.length / 2).map((seed) => {
    const throws = movesOf[entrants[seed] ?? -1]?.flatMap((move) => move.throws);
    return throws ? round.playGame(seed, () => throws) : NOT_BEGUN;
  });

  const seedsOf = (players: readonly Seeded[]): Set<number> =>
    new Set(players.map(({ seed }) => seed));
  const [unplayed, won] = [seedsOf(round.unplayed()), seedsOf(round.winners())];
  const seats = entrants.map((entrant, seed): Contestant | 'bye' =>
    entrant === undefined
      ? 'bye'
      : { seed, entrant, name: names[entrant]!, played: !unplayed.has(seed), won: won.has(seed) },
  );
  const matches = reports.flatMap((report, seed): Match[] => {
    const [first, second] = [seats[seed]!, seats.at(-1 - seed)!];
    return first === 'bye' || second === 'bye'
      ? []
      : [{ ...report, round: id, players: [first, second] }];
  });
  return {
    ...draw,
    seats,
    matches,
    winners: seats.filter((seat) => seat !== 'bye').filter(({ won }) => won),
  };
}

/** A `PSR` at a record's cursor, and its rounds so far. Only a game that is still to play needs `randomSeed`. */
export function replayKnockout(
  record: PublicTournament,
  randomSeed = '',
): { psr: PSR; rounds: RoundInPlay[] } {
  const { entrants: names, bestOf } = record.setup;
  const psr = new PSR(new Random(randomSeed), names, bestOf);
  const roundCount = Math.log2(psr.playersLeft.length);
  const moves = throwsMade(record);
  const rounds: RoundInPlay[] = [];
  while (psr.round) {
    const name = `Round ${psr.roundNumber}`;
    const entrants =
      rounds.at(-1)?.winners.map(({ entrant }) => entrant) ?? withByes(range(names.length));
    const draw = { id: psr.roundNumber, name, heading: `${name} of ${roundCount}`, entrants };
    const round = replayRound(psr.round, draw, names, moves);
    rounds.push(round);
    if (!round.matches.every(isDecided)) break;
    psr.startRound(round.winners.map((winner) => winner.name));
  }
  return { psr, rounds };
}

export const isDecided = ({ winner }: Match): boolean => winner !== undefined;

export function gameIdOf({ round, players }: Match): GameId {
  return { round, entrants: bySide((side) => players[side].entrant) };
}

/** Who has won a game, or else its score so far. */
export function announce(names: Pair<string>, { winner, score }: GameReport): string {
  if (winner === undefined) return `The score is ${score.join('–')}.`;
  const margin = score[winner] > 1 ? ` ${score[winner]}–${score[otherSide(winner)]}` : '';
  return `${names[winner]} wins${margin}!`;
}

export const namesOf = ([first, second]: Pair<{ name: string }>): Pair<string> => [
  first.name,
  second.name,
];
