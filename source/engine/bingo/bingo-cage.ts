import { difference } from 'es-toolkit';
import { refuse } from '../../text/input-error';
import type { Random } from '../random';
import type { Variant } from './variant';

/** The cage of balls. Each game mixes them once, so a ball put back is the next one out again. */
export class BingoCage {
  readonly #random: Random;
  readonly #variant: Variant;
  /** Left undefined until the first ball or game, since a session is often seated only to be read. */
  #balls: number[] | undefined;

  /**
   * @param random What mixes the balls. The cage starts full, ready for game 1.
   * @param variant The kind of bingo, which says what the balls are.
   */
  constructor(random: Random, variant: Variant) {
    this.#random = random;
    this.#variant = variant;
  }

  /**
   * Puts the balls back and mixes them.
   * @param gameNumber The game that they are mixed for.
   * @param leftOut Balls that have been called already, or that this game does not use.
   */
  newGame(gameNumber: number, leftOut: readonly number[] = []): void {
    this.#balls = difference(
      this.#random.at('game', gameNumber).shuffled(this.#variant.balls),
      leftOut,
    );
  }

  /**
   * Takes a random ball out.
   * @returns Its number.
   */
  nextBall(): number {
    if (!this.#balls) this.newGame(1);
    return this.#balls!.shift() ?? refuse(`All the ${this.#variant.nouns.ball}s have been called.`);
  }
}
