import { refuse } from '../../text/input-error';
import type { Random } from '../random';
import { ALL_BALLS } from './balls';

/** The cage of 75 balls. Each game mixes them once, so a ball put back is the next one out again. */
export class BingoCage {
  readonly #random: Random;
  #balls: number[] = [];

  /** @param random What mixes the balls. The cage starts full, ready for game 1. */
  constructor(random: Random) {
    this.#random = random;
    this.newGame(1);
  }

  /**
   * Puts the balls back and mixes them.
   * @param gameNumber The game that they are mixed for.
   * @param called Balls to leave out, when the game is already under way.
   */
  newGame(gameNumber: number, called: readonly number[] = []): void {
    const mixed = this.#random.at('game', gameNumber).shuffled(ALL_BALLS);
    this.#balls = mixed.filter((ball) => !called.includes(ball));
  }

  /**
   * Takes a random ball out.
   * @returns Its number.
   */
  nextBall(): number {
    return this.#balls.shift() ?? refuse('All 75 balls have been called.');
  }
}
