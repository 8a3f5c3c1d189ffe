import type { BingoCard } from './bingo-card';

/** Somebody with a name, any number of cards and a running total of wins. */
export class Player {
  readonly cards: readonly BingoCard[];
  readonly #name: string;
  #totalWins: number;

  /**
   * @param name The player's name.
   * @param cards The cards, which are kept from game to game.
   * @param totalWins Wins from games already finished.
   */
  constructor(name: string, cards: readonly BingoCard[], totalWins: number) {
    this.#name = name;
    this.cards = cards;
    this.#totalWins = totalWins;
  }

  /** Adds this game's wins to the total, and clears every card. */
  newGame(): void {
    this.#totalWins += this.checkForWins();
    for (const card of this.cards) card.newGame();
  }

  /**
   * Plays a ball on every card.
   * @param column The ball's column, from 0.
   * @param number The ball's number.
   * @returns The player's wins so far in this game.
   */
  playBall(column: number, number: number): number {
    for (const card of this.cards) card.playBall(column, number);
    return this.checkForWins();
  }

  /**
   * Counts this game's wins.
   * @returns The sum of the wins on each card.
   */
  checkForWins(): number {
    return this.cards.reduce((wins, card) => wins + card.checkForWins(), 0);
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
