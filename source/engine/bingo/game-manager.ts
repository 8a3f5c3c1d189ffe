import { sum } from 'es-toolkit';
import { bingoLines } from '../../text/bingo-lines';
import type { Random } from '../random';
import { callsOf, columnOf } from './balls';
import { BingoCage } from './bingo-cage';
import type { Player } from './player';

export type BingoEvent =
  | { type: 'game-started'; game: number }
  | { type: 'ball'; game: number; ball: number; call: number; wins: number; endsGame: boolean };

/** Runs a bingo session: it owns the cage, tells the players each ball and counts their wins. */
export class GameManager {
  readonly players: readonly Player[];
  readonly #cage: BingoCage;
  #gameNumber = 1;
  #ballCount = 0;
  #wins = 0;

  /**
   * @param players The players, in entry order. The session starts before the first ball of game 1.
   * @param random What mixes the cage.
   */
  constructor(players: readonly Player[], random: Random) {
    this.players = players;
    this.#cage = new BingoCage(random);
  }

  /** @returns The number of the game in progress, from 1. */
  get gameNumber(): number {
    return this.#gameNumber;
  }

  /** @returns All the players' wins so far in this game. */
  get wins(): number {
    return this.#wins;
  }

  /**
   * Goes straight to a point in the session, in one pass over the cards.
   * @param gameNumber The game in progress.
   * @param balls Its balls so far.
   */
  restore(gameNumber: number, balls: readonly number[]): void {
    const calls = callsOf(balls);
    for (const player of this.players) for (const card of player.cards) card.restore(calls);
    this.#cage.newGame(gameNumber, balls);
    this.#gameNumber = gameNumber;
    this.#ballCount = balls.length;
    this.#wins = sum(this.winsByPlayer());
  }

  /**
   * Draws one ball and plays it on every card.
   * @returns The ball.
   */
  drawBall(): number {
    const ball = this.#cage.nextBall();
    this.#ballCount++;
    this.#wins = sum(this.players.map((player) => player.playBall(columnOf(ball), ball)));
    return ball;
  }

  /**
   * Applies the rule that ends a game.
   * @param winsPerGame The target.
   * @returns Whether the wins have reached or passed it.
   */
  isGameOver(winsPerGame: number): boolean {
    return this.#wins >= winsPerGame;
  }

  /**
   * Splits this game's wins up.
   * @returns Each player's wins, in entry order.
   */
  winsByPlayer(): number[] {
    return this.players.map((player) => player.checkForWins());
  }

  /** Banks the game's wins, and makes the cage and the players ready for the next. */
  nextGame(): void {
    for (const player of this.players) player.newGame();
    this.#cage.newGame(++this.#gameNumber);
    this.#ballCount = 0;
    this.#wins = 0;
  }

  /**
   * Plays what is left of the session.
   * @param numberOfGames How many games the session has.
   * @param winsPerGame The wins that end a game.
   * @returns Each event as it happens. The cards keep their marks while a game's last ball is reported.
   */
  *play(numberOfGames: number, winsPerGame: number): Generator<BingoEvent> {
    while (this.#gameNumber <= numberOfGames) {
      const game = this.#gameNumber;
      if (this.#ballCount === 0) yield { type: 'game-started', game };
      while (!this.isGameOver(winsPerGame)) {
        const ball = this.drawBall();
        const endsGame = this.isGameOver(winsPerGame);
        yield { type: 'ball', game, ball, call: this.#ballCount, wins: this.#wins, endsGame };
      }
      this.nextGame();
    }
  }

  /**
   * Orders the players by their finished games.
   * @returns The players, most wins first, and equal totals in entry order.
   */
  ranking(): Player[] {
    return this.players.toSorted((a, b) => a.compareTo(b));
  }

  /**
   * Reports on the finished games.
   * @returns A heading, and then each player's total, in the order of the ranking.
   */
  displayResults(): string[] {
    return [
      bingoLines.results(this.#gameNumber - 1),
      ...this.ranking().map((player) => bingoLines.total(player.getName(), player.getTotalWins())),
    ];
  }
}
