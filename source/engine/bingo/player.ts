import { sumBy } from 'es-toolkit';
import { times } from 'es-toolkit/compat';
import type { BingoCard } from './bingo-card';

/** A player: a name, any number of cards and a running total of wins. */
export class Player {
  readonly #name: string;
  readonly #cards: readonly BingoCard[];
  #totalWins: number;

  /**
   * Stores the name, and creates the cards. They are kept from game to game.
   * @param name The player's name.
   * @param numCards How many cards the player has.
   * @param newCard Deals each of them, counted from 0.
   * @param totalWins The wins from earlier games, in a session that is resumed.
   */
  constructor(name: string, numCards: number, newCard: (card: number) => BingoCard, totalWins = 0) {
    this.#name = name;
    this.#cards = times(numCards, newCard);
    this.#totalWins = totalWins;
  }

  /** Adds this game's wins to the total, and clears every card. */
  newGame(): void {
    this.#totalWins += this.#checkForWins();
    for (const card of this.#cards) card.newGame();
  }

  /**
   * Plays a ball on every card.
   * @param column The ball's column, from 0.
   * @param number The ball's number.
   * @returns The player's wins so far in this game.
   */
  playBall(column: number, number: number): number {
    for (const card of this.#cards) card.playBall(column, number);
    return this.#checkForWins();
  }

  /** @returns The sum of the wins on each card. */
  #checkForWins(): number {
    return sumBy(this.#cards, (card) => card.checkForWins());
  }

  /** @returns The player's name. */
  getName(): string {
    return this.#name;
  }

  /** @returns The wins from every finished game. */
  getTotalWins(): number {
    return this.#totalWins;
  }

  /**
   * Orders players for the results.
   * @param other The player to compare with.
   * @returns Less than 0 if this player has more wins, and so comes first.
   */
  compareTo(other: Player): number {
    return other.#totalWins - this.#totalWins;
  }
}
