import { sum, sumBy } from 'es-toolkit';
import type { Scorecard } from '../game';
import {
  keepsOldRules,
  otherSide,
  type Pair,
  type Points,
  type PublicSetup,
  type RoundId,
  SIDES,
} from '../moves';
import { deciderOf, isPlayer, isScored, type Pairing } from '../pairing';

export const USUAL_POINTS: Points = [1, 0.5, 0];

/** One game against an opponent. `result` is 1 for a win, ½ for a draw and 0 for a loss. */
export type Meeting = { opponent: number; result: number; points: number };

/** One player's games in a table. A bye counts as a win, and is not a meeting. */
export type Tally = {
  entrant: number;
  wins: number;
  draws: number;
  losses: number;
  /** The losses in which the player did not turn up. */
  forfeits: number;
  points: number;
  /** Goals, or the points within sets. */
  scored: number;
  conceded: number;
  setsWon: number;
  setsLost: number;
  meetings: Meeting[];
};

/** Rounds to two decimals, the most that points can have, so that equal sums compare equal. */
export const roundedPoints = (points: number): number => Math.round(points * 100) / 100;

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

  /** How many rounds have had a game counted. */
  get roundCount(): number {
    return this.#rounds.size;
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

  #count({ seats, scorecard, isDrawn }: Pairing): void {
    const [win, draw, loss] = this.#setup.points ?? USUAL_POINTS;
    const score = this.#scoreIn(scorecard);
    const sets = setsIn(scorecard);
    for (const side of SIDES) {
      const seat = seats[side];
      const other = seats[otherSide(side)];
      if (!isPlayer(seat)) continue;
      const tally = this.#byEntrant.get(seat.entrant)!;
      const [result, points] = seat.won ? [1, win] : isDrawn ? [0.5, draw] : [0, loss];
      tally[seat.won ? 'wins' : isDrawn ? 'draws' : 'losses']++;
      if (scorecard.forfeit && !seat.won) tally.forfeits++;
      tally.points = roundedPoints(tally.points + points);
      tally.scored += score[side];
      tally.conceded += score[otherSide(side)];
      tally.setsWon += sets[side];
      tally.setsLost += sets[otherSide(side)];
      if (isPlayer(other)) tally.meetings.push({ opponent: other.entrant, result, points });
    }
  }

  /**
   * What a game adds to its players' scores. Sets and points are never added together, so games that
   * were decided throw by throw count here only until the table has a typed score. In 1.1 they all did.
   */
  #scoreIn(scorecard: Scorecard): Pair<number> {
    const { sets, score } = scorecard;
    const mixesSetsIn = keepsOldRules(this.#setup);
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

/** In a best of 3, `2-0` counts the sets, where `21-17` is the points of one set. */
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
  return {
    entrant,
    wins: 0,
    draws: 0,
    losses: 0,
    forfeits: 0,
    points: 0,
    scored: 0,
    conceded: 0,
    setsWon: 0,
    setsLost: 0,
    meetings: [],
  };
}
