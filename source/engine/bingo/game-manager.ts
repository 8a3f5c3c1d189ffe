import { sum } from 'es-toolkit';
import { bingoLines } from '../../text/bingo-lines';
import type { Random } from '../random';
import { BingoCage } from './bingo-cage';
import type { BingoCard } from './bingo-card';
import { Player } from './player';
import type { Variant } from './variant';

/** What the user answers to the opening questions. */
type Answers = { names: readonly string[]; cardsEach: number };

/** What a session is played with. `newCard` deals one of a player's cards, both counted from 0. */
type Equipment = {
  variant: Variant;
  random: Random;
  newCard: (player: number, card: number) => BingoCard;
};

/** How far a session has got: the game in progress, its balls, and each player's wins before it. */
type Progress = { gameNumber: number; balls: readonly number[]; totals: readonly number[] };

type BingoEvent =
  | { type: 'game-started'; game: number }
  | { type: 'ball'; game: number; ball: number; call: number; wins: number; endsGame: boolean };

/** Runs a bingo session: it owns the cage, tells the players each ball and counts their wins. */
export class GameManager {
  readonly #cage: BingoCage;
  readonly #players: readonly Player[];
  #gameNumber: number;
  readonly #variant: Variant;
  #called: number[] = [];
  #winsByPlayer: readonly number[] = [];

  /**
   * Adds each player to the game.
   * @param answers The players' names, and how many cards each has.
   * @param equipment The kind of bingo, what mixes the cage, and what deals the cards.
   * @param progress Where to go on from, in a session that is resumed.
   */
  constructor(
    { names, cardsEach }: Answers,
    { variant, random, newCard }: Equipment,
    { gameNumber, balls, totals }: Progress = { gameNumber: 1, balls: [], totals: [] },
  ) {
    this.#cage = new BingoCage(random, variant, gameNumber);
    this.#players = names.map(
      (name, player) =>
        new Player(name, cardsEach, (card) => newCard(player, card), totals[player]),
    );
    this.#gameNumber = gameNumber;
    this.#variant = variant;
    for (const ball of balls) this.#distribute(ball);
  }

  /**
   * Plays the games that are left.
   * @param numberOfGames How many games the session has.
   * @param winsPerGame The wins that end a game.
   * @returns Each thing to display, as it happens.
   */
  *play(numberOfGames: number, winsPerGame: number): Generator<BingoEvent> {
    while (this.#gameNumber <= numberOfGames) {
      const game = this.#gameNumber;
      if (this.#called.length === 0) yield { type: 'game-started', game };
      while (!this.isGameOver(winsPerGame)) {
        const ball = this.drawBall();
        const endsGame = this.isGameOver(winsPerGame);
        yield { type: 'ball', game, ball, call: this.#called.length, wins: this.wins, endsGame };
      }
      this.#prepareNewGame();
    }
  }

  /**
   * Reports on the finished games.
   * @returns A heading, and then each player's total: most wins first, and equals in entry order.
   */
  displayResults(): string[] {
    const ranking = this.#players.toSorted((a, b) => a.compareTo(b));
    return [
      bingoLines.results(this.#gameNumber - 1),
      ...ranking.map((player) => bingoLines.total(player.getName(), player.getTotalWins())),
    ];
  }

  /**
   * One step of `play`, which the reducer also takes: gets a ball from the cage, and distributes it.
   * @returns The ball.
   */
  drawBall(): number {
    let ball = this.#cage.nextBall();
    // A resumed game starts with a full cage, which gives the balls that were called before again.
    while (this.#called.includes(ball)) ball = this.#cage.nextBall();
    this.#distribute(ball);
    return ball;
  }

  /**
   * Applies the rule that ends a game.
   * @param winsPerGame The target.
   * @returns Whether the wins have reached or passed it, or there is no ball left to bring more.
   */
  isGameOver(winsPerGame: number): boolean {
    return this.wins >= winsPerGame || this.#called.length === this.#variant.balls.length;
  }

  /** @returns The number of the game in progress, from 1. */
  get gameNumber(): number {
    return this.#gameNumber;
  }

  /** @returns Each player's wins after this game's latest ball, in entry order. */
  get winsByPlayer(): readonly number[] {
    return this.#winsByPlayer;
  }

  /** @returns All the players' wins so far in this game. */
  get wins(): number {
    return sum(this.#winsByPlayer);
  }

  /** @param ball The ball whose column and number every player is to be given. */
  #distribute(ball: number): void {
    const column = this.#variant.poolOf(ball);
    this.#called.push(ball);
    this.#winsByPlayer = this.#players.map((player) => player.playBall(column, ball));
  }

  /** Makes the cage and the players ready for the next game. */
  #prepareNewGame(): void {
    this.#cage.newGame();
    for (const player of this.#players) player.newGame();
    this.#gameNumber++;
    this.#called = [];
    this.#winsByPlayer = [];
  }
}
