import { sum, sumBy } from 'es-toolkit';
import { otherSide, type Pair, type RoundId, SIDES } from '../tournament/moves';
import type { Points, PublicSetup } from './moves';
import { deciderOf, isPlayer, isScored, type Pairing, type Scorecard } from './pairing';

export const USUAL_POINTS: Points = [1, 0.5, 0];

export const SCORES = ['scored', 'conceded', 'setsWon', 'setsLost'] as const;

/** A player's game or bye. `result` is 1 for a win, ½ for a draw and 0 for a loss. */
export type Meeting = Scores & {
  round: RoundId;
  /** There is none in a bye. */
  opponent: number | undefined;
  result: number;
  points: number;
  isForfeit: boolean;
};

type Scores = {
  /** Goals, or the points within sets. */
  scored: number;
  conceded: number;
  setsWon: number;
  setsLost: number;
};

/** The sum of a player's games in the standings. A bye counts as a win. */
export type Tally = Scores & {
  entrant: number;
  wins: number;
  draws: number;
  losses: number;
  /** The losses in which the player did not turn up. */
  forfeits: number;
  points: number;
  meetings: Meeting[];
  byes: Meeting[];
};

/** Rounds to two decimals, the most that points can have, so that equal sums compare equal. */
export const roundedPoints = (points: number): number => Math.round(points * 100) / 100;

export const gamesPlayed = ({ wins, draws, losses }: Tally): number => wins + draws + losses;

/** Points per game, which is less than any points for somebody who has had no game. */
export const pointsPerGame = (tally: Tally): number =>
  gamesPlayed(tally) === 0 ? -1 : tally.points / gamesPlayed(tally);

/** Adds a table's games up, each one once. */
export class Tallies {
  readonly #setup: PublicSetup;
  #byEntrant: Map<number, Tally>;
  readonly #rounds = new Set<RoundId>();
  readonly #games: Pairing[] = [];
  /** Games wait until the tallies are read, since a replay adds thousands that nobody looks at. */
  #counted = 0;
  #hasTypedScores = false;

  constructor(entrants: readonly number[], setup: PublicSetup) {
    this.#setup = setup;
    this.#byEntrant = new Map(entrants.map((entrant) => [entrant, blankTally(entrant)]));
  }

  /** The rounds that have had a game counted. */
  get rounds(): ReadonlySet<RoundId> {
    return this.#rounds;
  }

  add(game: Pairing): void {
    this.#rounds.add(game.round);
    this.#games.push(game);
  }

  /** Starts again, after a game has been corrected. */
  recount(): void {
    this.#byEntrant = new Map(
      [...this.#byEntrant.keys()].map((entrant) => [entrant, blankTally(entrant)]),
    );
    [this.#counted, this.#hasTypedScores] = [0, false];
  }

  byEntrant(): ReadonlyMap<number, Tally> {
    for (const game of this.#games.slice(this.#counted)) this.#count(game.corrected ?? game);
    this.#counted = this.#games.length;
    return this.#byEntrant;
  }

  #count(game: Pairing): void {
    const { seats, round, isDrawn } = game;
    const isForfeit = game.scorecard.forfeit;
    const { points: [win, draw, loss] = USUAL_POINTS, forfeitPoints = loss } = this.#setup;
    const scorecard = this.#scorecardOf(game);
    const score = this.#scoreIn(scorecard);
    const sets = setsIn(scorecard);
    for (const side of SIDES) {
      const seat = seats[side];
      const other = seats[otherSide(side)];
      if (!isPlayer(seat)) continue;
      const tally = this.#byEntrant.get(seat.entrant)!;
      const [result, points] = seat.won
        ? [1, win]
        : isDrawn
          ? [0.5, draw]
          : [0, isForfeit ? forfeitPoints : loss];
      const meeting = {
        round,
        opponent: isPlayer(other) ? other.entrant : undefined,
        result,
        points,
        isForfeit,
        scored: score[side],
        conceded: score[otherSide(side)],
        setsWon: sets[side],
        setsLost: sets[otherSide(side)],
      };
      tally[seat.won ? 'wins' : isDrawn ? 'draws' : 'losses']++;
      if (isForfeit && !seat.won) tally.forfeits++;
      tally.points = roundedPoints(tally.points + points);
      for (const key of SCORES) tally[key] += meeting[key];
      tally[isPlayer(other) ? 'meetings' : 'byes'].push(meeting);
    }
  }

  /** A win by forfeit has the score that the sport gives it. */
  #scorecardOf({ scorecard, winner }: Pairing): Scorecard {
    const { walkover } = this.#setup;
    if (!scorecard.forfeit || !walkover || winner === undefined) return scorecard;
    const turned = ([won, lost]: Pair<number>): Pair<number> =>
      winner === 0 ? [won, lost] : [lost, won];
    return {
      ...scorecard,
      sets: walkover.map(turned),
      score: turned(walkover.length === 1 ? walkover[0]! : [walkover.length, 0]),
    };
  }

  /**
   * What a game adds to its players' scores. Sets and points are never added together, so games that
   * were decided throw by throw count here only until the table has a typed score, unless every figure counts.
   */
  #scoreIn(scorecard: Scorecard): Pair<number> {
    const { sets, score } = scorecard;
    const mixesSetsIn = this.#setup.rules.scored === 'every-figure';
    if (sets.length === 0) return isScored(scorecard) && !this.#hasTypedScores ? score : NO_SCORE;
    if (!mixesSetsIn && isSetsAlone(scorecard)) return NO_SCORE;
    if (!mixesSetsIn && !this.#hasTypedScores) {
      this.#hasTypedScores = true;
      for (const tally of this.#byEntrant.values()) tally.scored = tally.conceded = 0;
    }
    // Penalties are not goals.
    if (!mixesSetsIn && deciderOf(scorecard)) return sets.at(-2)!;
    return [sumBy(sets, ([left]) => left), sumBy(sets, ([, right]) => right)];
  }
}

const NO_SCORE: Pair<number> = [0, 0];

/** Whether a typed score is the sets won. In a best of 3, `2-0` is, where `21-17` is the points of one set. */
function isSetsAlone({ bestOf, sets, score }: Scorecard): boolean {
  return bestOf > 1 && sets.length === 1 && sum(score) <= bestOf;
}

/** The sets that each side won. One typed set of points counts as a set to its winner. */
function setsIn(scorecard: Scorecard): Pair<number> {
  const [left, right] = scorecard.score;
  if (!isScored(scorecard)) return NO_SCORE;
  return scorecard.sets.length === 1 && !isSetsAlone(scorecard)
    ? [Number(left > right), Number(right > left)]
    : [left, right];
}

function blankTally(entrant: number): Tally {
  const scores = { scored: 0, conceded: 0, setsWon: 0, setsLost: 0 };
  const results = { wins: 0, draws: 0, losses: 0, forfeits: 0, points: 0 };
  return { entrant, ...results, ...scores, meetings: [], byes: [] };
}
