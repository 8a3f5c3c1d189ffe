import type { Random } from '../random';
import { type Pair, type Side, type Throw, THROWS, winsNeeded } from './moves';
import type { PlayerRecord } from './player-record';

/** The throws to play in a game: random ones, a person's or a save's. */
export type Throws = (random: Random) => Iterable<Pair<Throw>>;

/** What happened in a game, for the caller to show. */
export type GameReport = {
  throws: Pair<Throw>[];
  /** The side that won each throw, or nothing for a tie. */
  takenBy: (Side | undefined)[];
  score: Pair<number>;
  /** The side that won the game. There is none if the throws ran out first. */
  winner: Side | undefined;
};

/** A game of Paper, Scissors, Rock. The class has no instances. */
export abstract class Game {
  static readonly #SCISSORS = 0;
  static readonly #ROCK = 1;
  static readonly #PAPER = 2;

  /** Throws for both players, again after every tie, until one has won. Then it updates their records. */
  static play(
    first: PlayerRecord,
    second: PlayerRecord,
    random: Random,
    bestOf = 1,
    throws: Throws = Game.#randomThrows,
  ): GameReport {
    const score: [number, number] = [0, 0];
    const report: GameReport = { throws: [], takenBy: [], score, winner: undefined };
    for (const pair of throws(random)) {
      const side = Game.#winnerOf(pair);
      report.throws.push(pair);
      report.takenBy.push(side);
      if (side !== undefined && ++score[side] >= winsNeeded(bestOf)) {
        first.played = second.played = true;
        [first.won, second.won] = [side === 0, side === 1];
        return { ...report, winner: side };
      }
    }
    return report;
  }

  static *#randomThrows(random: Random): Iterable<Pair<Throw>> {
    for (let count = 0; ; count++) {
      const source = random.at(count);
      yield [Game.#nameOf(source.below(3)), Game.#nameOf(source.below(3))];
    }
  }

  static #nameOf(choice: number): Throw {
    return THROWS[choice]!;
  }

  /** The side that wins a throw, or nothing for a tie. */
  static #winnerOf([first, second]: Pair<Throw>): Side | undefined {
    if (first === second) return undefined;
    return Game.#beats(THROWS.indexOf(first), THROWS.indexOf(second)) ? 0 : 1;
  }

  static #beats(choice: number, other: number): boolean {
    return (
      (choice === Game.#PAPER && other === Game.#ROCK) ||
      (choice === Game.#ROCK && other === Game.#SCISSORS) ||
      (choice === Game.#SCISSORS && other === Game.#PAPER)
    );
  }
}
