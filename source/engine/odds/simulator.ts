import { sum } from 'es-toolkit';
import { ALL_BALLS, BALL_COUNT, BALLS_PER_COLUMN } from '../bingo/balls';
import type { CardNumbers } from '../bingo/bingo-card';
import {
  FREE_SPOT,
  hasSpot,
  type Mask,
  numberedSpots,
  SIDE,
  SPOT_COUNT,
  SPOTS,
} from '../bingo/masks';
import type { Random } from '../random';
import { FastRandom } from './fast-random';
import type { GameLengths } from './game-lengths';

type Tables = Record<'balls' | 'needs' | 'counters', Uint8Array> &
  Record<'starts' | 'index', Int32Array>;

/**
 * Plays bingo as fast as it can. Each shape on each card is a counter of the balls that it still
 * needs, and an index takes a ball straight to the counters that it is on.
 */
export class Simulator {
  /** After a game, this starts with its balls in the order drawn. */
  readonly balls = Uint8Array.from(ALL_BALLS);
  readonly playGame: (target: number) => number;
  readonly #random: FastRandom;
  readonly #numbers: Uint8Array;
  readonly #shapeCount: number;
  readonly #shapesOnSpot: Int32Array[];
  /** A ball's counters are `#index[#starts[ball]]` up to `#index[#starts[ball + 1]]`. */
  readonly #starts = new Int32Array(BALL_COUNT + 2);
  readonly #index: Int32Array;

  constructor(cards: readonly CardNumbers[], masks: readonly Mask[], random: Random) {
    const sizes = masks.map((mask) => numberedSpots(mask).length);
    this.#random = new FastRandom(random);
    this.#numbers = Uint8Array.from(cards.flat());
    this.#shapeCount = masks.length;
    this.#shapesOnSpot = SPOTS.map((spot) =>
      Int32Array.from(masks.keys()).filter(
        (shape) => spot !== FREE_SPOT && hasSpot(masks[shape]!, spot),
      ),
    );
    const needs = Uint8Array.from(cards.flatMap(() => sizes));
    this.#index = new Int32Array(sum(sizes) * cards.length);
    this.playGame = gameLoop(
      {
        balls: this.balls,
        needs,
        counters: needs.slice(),
        starts: this.#starts,
        index: this.#index,
      },
      this.#random,
    );
    this.#buildIndex();
  }

  playGames(count: number, target: number, redeals: boolean, lengths: GameLengths): void {
    for (let game = 0; game < count; game++) {
      if (redeals) this.#redeal();
      lengths.add(this.playGame(target));
    }
  }

  /** Replaces every card with a fresh random one. */
  #redeal(): void {
    const numbers = this.#numbers;
    const pool = Uint8Array.from(ALL_BALLS);
    for (let card = 0; card < numbers.length; card += SPOT_COUNT) {
      for (let column = 0; column < SIDE; column++) {
        for (let row = 0; row < SIDE; row++) {
          const top = column * BALLS_PER_COLUMN + row;
          const pick = top + this.#random.below(BALLS_PER_COLUMN - row);
          const number = pool[pick]!;
          pool[pick] = pool[top]!;
          pool[top] = numbers[card + row * SIDE + column] = number;
        }
      }
    }
    this.#buildIndex();
  }

  /** Sorts the counters by ball, with a counting sort. */
  #buildIndex(): void {
    const numbers = this.#numbers;
    const starts = this.#starts.fill(0);
    for (let at = 0; at < numbers.length; at++) {
      starts[numbers[at]!]! += this.#shapesOnSpot[at % SPOT_COUNT]!.length;
    }
    for (let ball = 1; ball < starts.length; ball++) starts[ball]! += starts[ball - 1]!;
    for (let at = numbers.length - 1; at >= 0; at--) {
      const shapes = this.#shapesOnSpot[at % SPOT_COUNT]!;
      const firstCounter = Math.floor(at / SPOT_COUNT) * this.#shapeCount;
      for (let shape = 0; shape < shapes.length; shape++) {
        this.#index[--starts[numbers[at]!]!] = firstCounter + shapes[shape]!;
      }
    }
  }
}

/**
 * Makes the tight loop. V8 compiles the arrays of a closure's fixed object in as constants, which
 * is twice as fast as reading them from a class's fields.
 */
function gameLoop(tables: Tables, random: FastRandom): (target: number) => number {
  return (target) => {
    const { balls, needs, counters, starts, index } = tables;
    counters.set(needs);
    let calls = 0;
    for (let wins = 0; wins < target; calls++) {
      const pick = calls + random.below(BALL_COUNT - calls);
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
