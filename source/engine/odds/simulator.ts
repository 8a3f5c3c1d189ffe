import { chunk, range, sumBy } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import { bitCount, hasSpot } from '../bingo/masks';
import type { CardNumbers, Variant } from '../bingo/variant';
import type { Random } from '../random';
import type { GameLengths } from './distribution';
import type { OddsQuestion } from './exact';
import { FastRandom } from './fast-random';

type Tables = {
  balls: Uint16Array;
  /** What each counter starts a game at. */
  needs: Uint8Array;
  counters: Uint8Array;
  /** A ball's counters are `index[starts[ball]]` up to `index[starts[ball + 1]]`. */
  starts: Int32Array;
  index: Int32Array;
};

/**
 * Plays bingo as fast as it can. Each shape on each card is a counter of the balls that it still
 * needs, and an index takes a ball straight to the counters that it is on.
 */
export class Simulator {
  /** The balls. After a game, the array starts with that game's, in the order drawn. */
  readonly balls: Uint16Array;
  /** Returns how many calls it takes to reach `target` wins. The cards must be able to make that many. */
  readonly playGame: (target: number) => number;
  readonly #variant: Variant;
  readonly #random: FastRandom;
  readonly #numbers: Uint16Array;
  /** The places in `#numbers` of each deal's numbers, by pool. */
  readonly #slots: number[][];
  readonly #shapeCount: number;
  readonly #shapesOnSpot: Int32Array[];
  readonly #tables: Tables;

  constructor(
    { variant, pattern, balls = variant.balls }: Omit<OddsQuestion, 'cards'>,
    cards: readonly CardNumbers[],
    random: Random,
  ) {
    const masks = pattern.masks.map((mask) => mask & ~variant.freeMask);
    const spotCount = cards[0]!.length;
    this.balls = Uint16Array.from(balls);
    this.#variant = variant;
    this.#random = new FastRandom(random, balls.length);
    this.#numbers = Uint16Array.from(cards.flat());
    this.#slots = chunk(range(this.#numbers.length), spotCount * variant.cardsPerDeal).flatMap(
      (deal) => variant.pools.map((_, pool) => deal.filter((at) => this.#poolAt(at) === pool)),
    );
    this.#shapeCount = masks.length;
    this.#shapesOnSpot = times(spotCount, (spot) =>
      Int32Array.from(masks.keys()).filter((shape) => hasSpot(masks[shape]!, spot)),
    );
    const needs = Uint8Array.from(
      cards.flatMap(() => masks.map((mask) => pattern.anyOf ?? bitCount(mask))),
    );
    const starts = new Int32Array(variant.balls.length + 2);
    const index = new Int32Array(sumBy(masks, bitCount) * cards.length);
    this.#tables = { balls: this.balls, needs, counters: needs.slice(), starts, index };
    this.playGame = gameLoop(this.#tables, this.#random);
    this.#buildIndex();
  }

  playGames(count: number, target: number, redeals: boolean, lengths: GameLengths): void {
    for (let game = 0; game < count; game++) {
      if (redeals) this.#redeal();
      lengths.add(this.playGame(target));
    }
  }

  /** The pool of a place in `#numbers`. A free spot is in its column's pool, if columns have their own. */
  #poolAt(at: number): number {
    const { pools, columns } = this.#variant;
    const ball = this.#numbers[at]!;
    return ball > 0 ? this.#variant.poolOf(ball) : pools.length === columns ? at % columns : -1;
  }

  /** Gives every card fresh numbers. A strip keeps its blanks where they are. */
  #redeal(): void {
    const pools = this.#variant.pools.map((pool) => Uint16Array.from(pool));
    this.#slots.forEach((slots, index) => {
      const pool = pools[index % pools.length]!;
      for (let taken = 0; taken < slots.length; taken++) {
        const pick = taken + this.#random.below(pool.length - taken);
        const number = pool[pick]!;
        pool[pick] = pool[taken]!;
        pool[taken] = this.#numbers[slots[taken]!] = number;
      }
    });
    this.#buildIndex();
  }

  /** Sorts the counters by ball, with a counting sort. */
  #buildIndex(): void {
    const numbers = this.#numbers;
    const spotCount = this.#shapesOnSpot.length;
    const { starts, index } = this.#tables;
    starts.fill(0);
    for (let at = 0; at < numbers.length; at++) {
      starts[numbers[at]!]! += this.#shapesOnSpot[at % spotCount]!.length;
    }
    for (let ball = 1; ball < starts.length; ball++) starts[ball]! += starts[ball - 1]!;
    for (let at = numbers.length - 1; at >= 0; at--) {
      const shapes = this.#shapesOnSpot[at % spotCount]!;
      const firstCounter = Math.floor(at / spotCount) * this.#shapeCount;
      for (let shape = 0; shape < shapes.length; shape++) {
        index[--starts[numbers[at]!]!] = firstCounter + shapes[shape]!;
      }
    }
  }
}

/** A closure, not a method: V8 treats its arrays as constants, which makes it twice as fast. */
function gameLoop(tables: Tables, random: FastRandom): (target: number) => number {
  return (target) => {
    const { balls, needs, counters, starts, index } = tables;
    counters.set(needs);
    let calls = 0;
    for (let wins = 0; wins < target; calls++) {
      const pick = calls + random.below(balls.length - calls);
      const ball = balls[pick]!;
      balls[pick] = balls[calls]!;
      balls[calls] = ball;
      for (let entry = starts[ball]!, end = starts[ball + 1]!; entry < end; entry++) {
        if (--counters[index[entry]!]! === 0) wins++;
      }
    }
    return calls;
  };
}
