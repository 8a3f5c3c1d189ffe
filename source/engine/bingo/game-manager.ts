import { sum, sumBy } from 'es-toolkit';
import { bingoLines } from '../../text/bingo-lines';
import type { Random } from '../random';
import { BingoCage } from './bingo-cage';
import { type Calls, callsOf } from './calls';
import type { Player } from './player';
import type { Variant } from './variant';

type BingoEvent =
  | { type: 'game-started'; game: number }
  | { type: 'ball'; game: number; ball: number; call: number; wins: number; endsGame: boolean };

/** The marks of the `player` who marks by hand: for each card, the call on which each number was marked. */
export type Daubs = { player: number; calls: readonly Calls[] };

/** Runs a bingo session: it owns the cage, tells the players each ball and counts their wins. */
export class GameManager {
  readonly players: readonly Player[];
  readonly #variant: Variant;
  readonly #cage: BingoCage;
  #human: Player | undefined;
  #gameNumber = 1;
  #ballCount = 0;
  #wins = 0;

  /**
   * @param players The players, in entry order. The session starts before the first ball of game 1.
   * @param random What mixes the cage.
   * @param variant The kind of bingo.
   */
  constructor(players: readonly Player[], random: Random, variant: Variant) {
    this.#variant = variant;
    this.players = players;
    this.#cage = new BingoCage(random, variant);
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
   * @param daubs What a person who marks by hand has marked, on each card.
   */
  restore(gameNumber: number, balls: readonly number[], daubs?: Daubs): void {
    const calls = callsOf(this.#variant, balls);
    this.#human = this.players[daubs?.player ?? -1];
    for (const player of this.players) {
      player.cards.forEach((card, index) =>
        card.restore(player === this.#human ? daubs!.calls[index]! : calls),
      );
    }
    this.#cage.newGame(gameNumber, balls);
    this.#gameNumber = gameNumber;
    this.#ballCount = balls.length;
    this.#wins = sum(this.winsByPlayer());
  }

  /**
   * Draws one ball and plays it on every card that is not marked by hand.
   * @returns The ball.
   */
  drawBall(): number {
    const ball = this.#cage.nextBall();
    this.#ballCount++;
    const column = this.#variant.poolOf(ball);
    this.#wins = sumBy(this.players, (player) =>
      player === this.#human ? player.checkForWins() : player.playBall(column, ball),
    );
    return ball;
  }

  /**
   * Applies the rule that ends a game.
   * @param winsPerGame The target.
   * @returns Whether the wins have reached or passed it, or there is no ball left to bring more.
   */
  isGameOver(winsPerGame: number): boolean {
    return this.#wins >= winsPerGame || this.#ballCount === this.#variant.balls.length;
  }

  /**
   * Counts this game's wins for each player.
   * @returns Each player's wins, in entry order.
   */
  winsByPlayer(): number[] {
    return this.players.map((player) => player.checkForWins());
  }

  /** Adds the game's wins to the totals, and makes the cage and the players ready for the next. */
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
