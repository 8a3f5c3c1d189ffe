import { noop, range, sortBy } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { refuse } from '../../../text/input-error';
import type { Entry } from '../entry';
import type { TreePlan } from '../format';
import { THIRD_PLACE } from '../moves';
import type { Pairing } from '../pairing';
import { byMerit, type Placing } from '../placing';
import type { Round } from '../round';
import { numberedRound } from '../round-plan';
import { championOf, fieldSize, placeByElimination } from './elimination';

type Shape = {
  size: number;
  isFixed: boolean;
  hasThirdPlace: boolean;
  word?: string;
  /** What the last rounds are called, from the final back. */
  lastTitles?: readonly string[];
};

/** The rounds of a single elimination, and the rule that moves winners from one to the next. */
export class Bracket {
  /** Round 1 to the final. */
  readonly rounds: readonly Round[];
  readonly thirdPlace: Round | undefined;
  /** The third-place game comes before the final. */
  readonly schedule: readonly Round[];
  readonly #entry: Entry;
  readonly #isFixed: boolean;

  constructor(
    entry: Entry,
    { size, isFixed, hasThirdPlace, word = 'Round', lastTitles = ['Final'] }: Shape,
  ) {
    const count = Math.log2(size);
    this.#entry = entry;
    this.#isFixed = isFixed;
    this.rounds = range(1, count + 1).map((number) => {
      const plan = {
        ...numberedRound('knockout', number, count, word),
        id: number,
        title: lastTitles[count - number] ?? `${word} ${number}`,
        // The final waits for the third-place game.
        waitsItsTurn: number === count,
      };
      return entry.newRound(plan, size >> (number - 1), (pairing) =>
        this.#advance(number - 1, pairing),
      );
    });
    const third = {
      id: THIRD_PLACE,
      stage: THIRD_PLACE,
      number: 1,
      name: 'Third-place game',
      title: 'Third place',
      heading: `${word} ${count} of ${count} · third place`,
    } as const;
    this.thirdPlace = hasThirdPlace ? entry.newRound(third, 2, noop) : undefined;
    this.schedule = this.thirdPlace ? this.rounds.toSpliced(-1, 0, this.thirdPlace) : this.rounds;
    for (const round of this.rounds.slice(1)) {
      times(round.playerCount, (seed) => round.feed(seed, seed));
    }
  }

  get tree(): TreePlan {
    return {
      title: 'Bracket',
      rounds: this.rounds,
      isFixed: this.#isFixed,
      crowns: true,
      thirdPlace: this.thirdPlace,
    };
  }

  get champion(): number | undefined {
    return championOf(this.#entry, this.rounds.at(-1)!);
  }

  /** Ranks these entrants by how far each got. */
  placings(entrants: readonly number[]): Placing[] {
    const third = this.thirdPlace && championOf(this.#entry, this.thirdPlace);
    return byMerit(
      placeByElimination(this.#entry, entrants, this.rounds).map((placing) =>
        placing.entrant === third
          ? { ...placing, merit: placing.merit + 0.5, outcome: 'Third place' }
          : placing,
      ),
    );
  }

  /**
   * Moves a game's winner on. In a fixed bracket it takes the game's lower seed at once; otherwise
   * all the winners are seeded afresh when the round ends.
   */
  #advance(index: number, pairing: Pairing): void {
    const round = this.rounds[index]!;
    const next = this.rounds[index + 1];
    if (!next) return;
    if (this.#isFixed) next.seat(pairing.seeds[0], pairing.onward('winner'));
    else if (round.isFinished) {
      const winningSeed = ({ seeds, winner }: Pairing): number =>
        winner === undefined ? round.playerCount : seeds[winner];
      sortBy(round.pairings, [winningSeed]).forEach((game, seed) => {
        next.feed(seed, game.seeds[0]);
        next.seat(seed, game.onward('winner'));
      });
    }
    if (next.playerCount === 2) this.thirdPlace?.seat(pairing.seeds[0], pairing.onward('loser'));
  }
}

export function checkThirdPlace(isWanted: boolean, players: number): void {
  if (isWanted && players < 3) refuse('A third place needs at least 3 players.');
}

/** The games in each round. With three players, the semifinal's loser is third without one. */
export function bracketWaves(players: number, hasThirdPlace: boolean): number[] {
  const half = fieldSize(players) / 2;
  const later = times(Math.log2(half), (index) => half >> (index + 1));
  return [players - half, ...later, ...(hasThirdPlace && players > 3 ? [1] : [])];
}
