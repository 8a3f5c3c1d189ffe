import { range, sortBy } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { refuse } from '../../text/input-error';
import { fieldSize } from '../tournament/psr';
import { championOf, placeByElimination } from './elimination';
import type { TreePlan } from './format';
import { byMerit, type FormatContext, type Placing } from './format-context';
import { THIRD_PLACE } from './moves';
import type { Pairing } from './pairing';
import { namedRound, numberedRound } from './round-plan';
import type { ScheduledRound } from './scheduled-round';

type BracketShape = {
  size: number;
  isFixed: boolean;
  hasThirdPlace: boolean;
  /** What comes before a round's number. */
  word?: string;
  /** What the last rounds are called, from the final back. */
  lastTitles?: readonly string[];
};

/** The rounds of a single elimination, and the rule that moves winners from one to the next. */
export class Bracket {
  /** Round 1 to the final. */
  readonly mainRounds: readonly ScheduledRound[];
  /** The main rounds, with any third-place game before the final. */
  readonly rounds: readonly ScheduledRound[];
  readonly trees: readonly TreePlan[];
  readonly #thirdPlace: ScheduledRound | undefined;
  readonly #context: FormatContext;
  readonly #isFixed: boolean;

  constructor(
    context: FormatContext,
    { size, isFixed, hasThirdPlace, word = 'Round', lastTitles = ['Final'] }: BracketShape,
  ) {
    const count = Math.log2(size);
    this.#context = context;
    this.#isFixed = isFixed;
    this.mainRounds = range(1, count + 1).map((number) => {
      const plan = {
        ...numberedRound('knockout', number, count, word),
        id: number,
        title: lastTitles[count - number] ?? `${word} ${number}`,
        // The final waits for the third-place game.
        waitsForEarlierRounds: number === count,
      };
      const round = context.newRound(plan, size >> (number - 1), () =>
        this.#reseed(round, this.mainRounds[number]),
      );
      return round;
    });
    const third = {
      ...namedRound('third-place', 1, 'Third-place game'),
      id: THIRD_PLACE,
      title: 'Third place',
      heading: `${word} ${count} of ${count} · third place`,
    };
    this.#thirdPlace = hasThirdPlace ? context.newRound(third, 2) : undefined;
    this.rounds = this.#thirdPlace
      ? this.mainRounds.toSpliced(-1, 0, this.#thirdPlace)
      : this.mainRounds;
    this.trees = [{ title: 'Bracket', rounds: this.mainRounds, isFixed, decidesChampion: true }];
    if (isFixed) feedInOrder(this.mainRounds);
    for (const game of this.mainRounds.at(-2)?.pairings ?? []) {
      this.#thirdPlace?.feed(game.seeds[0], { who: 'loser', game });
    }
  }

  get champion(): number | undefined {
    return championOf(this.#context, this.mainRounds.at(-1)!);
  }

  /** Ranks these entrants by how far each got. */
  placings(entrants: readonly number[] = range(this.#context.playerCount)): Placing[] {
    const third = this.#thirdPlace && championOf(this.#context, this.#thirdPlace);
    return byMerit(
      placeByElimination(this.#context, entrants, this.mainRounds).map((placing) =>
        placing.entrant === third
          ? { ...placing, merit: placing.merit + 0.5, outcome: 'Third place', isOnPodium: true }
          : placing,
      ),
    );
  }

  /** Seeds all of a round's winners afresh when it ends, unless the bracket is fixed. */
  #reseed(round: ScheduledRound, next: ScheduledRound | undefined): void {
    if (this.#isFixed || !next || !round.isFinished) return;
    const winningSeed = ({ seeds, winner }: Pairing): number =>
      winner === undefined ? round.playerCount : seeds[winner];
    sortBy(round.pairings, [winningSeed]).forEach((game, seed) =>
      next.feed(seed, { who: 'winner', game }),
    );
  }
}

/** The winner of each game takes that game's lower seed in the next round. */
export function feedInOrder(rounds: readonly ScheduledRound[]): void {
  rounds.slice(1).forEach((round, index) => {
    for (const game of rounds[index]!.pairings) round.feed(game.seeds[0], { who: 'winner', game });
  });
}

export function checkThirdPlace(isWanted: boolean, players: number): void {
  if (isWanted && players < 3) refuse('A third place needs at least 3 players.');
}

/** The number of games in each round. With three players, third place needs no game. */
export function bracketWaves(players: number, hasThirdPlace: boolean): number[] {
  const half = fieldSize(players) / 2;
  const later = times(Math.log2(half), (index) => half >> (index + 1));
  return [players - half, ...later, ...(hasThirdPlace && players > 3 ? [1] : [])];
}
