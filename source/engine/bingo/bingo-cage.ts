import { refuse } from '../../text/input-error';
import type { Random } from '../random';
import type { Variant } from './variant';

/** The cage of balls. */
export class BingoCage {
  #balls: number[];
  readonly #random: Random;
  readonly #variant: Variant;
  #gameNumber: number;
  /** The random numbers of one game. Each game has its own, so a game that is resumed gets the same balls. */
  #randomInGame: Random;

  /**
   * Starts with every ball in the cage.
   * @param random The source of every game's random numbers.
   * @param variant The kind of bingo, which says what the balls are.
   * @param gameNumber The game to start with.
   */
  constructor(random: Random, variant: Variant, gameNumber = 1) {
    this.#random = random;
    this.#variant = variant;
    this.#gameNumber = gameNumber;
    this.#balls = [...variant.balls];
    this.#randomInGame = random.at('game', gameNumber);
  }

  /** Puts every ball back, for the next game. */
  newGame(): void {
    this.#balls = [...this.#variant.balls];
    this.#randomInGame = this.#random.at('game', ++this.#gameNumber);
  }

  /**
   * Removes a randomly selected ball.
   * @returns Its number.
   */
  nextBall(): number {
    const balls = this.#balls;
    if (balls.length === 0) refuse(`All the ${this.#variant.nouns.ball}s have been called.`);
    const position = this.#randomInGame.below(balls.length);
    // The first ball fills the gap. Closing it in any other way would change every game code's draw.
    [balls[0], balls[position]] = [balls[position]!, balls[0]!];
    return balls.shift()!;
  }
}
