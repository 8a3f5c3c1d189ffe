import type { Random } from '../random';
import { Round, type RoundUser } from './round';

export type User = RoundUser & { seeRound(number: number): void };

/** The tournament: it stores the players' names, and plays the rounds. */
export class PSR {
  static readonly NAMES: readonly string[] =
    'Ada Bertie Clara Dmitri Edith Farid Greta Hugo Imogen Jun Kofi Lena Mabel Nikhil Olive Pip'.split(
      ' ',
    );

  /** The players of the round in play, by seed. In round 1, the seeds that nobody fills are byes. */
  playersLeft: readonly (string | undefined)[] = [];
  roundNumber = 0;
  /** The round in play. There is none once a single player is left. */
  round: Round | undefined;
  readonly #random: Random;
  readonly #bestOf: number;

  constructor(random: Random, names = PSR.NAMES, bestOf = 1) {
    this.#random = random;
    this.#bestOf = bestOf;
    this.startRound(withByes(names));
  }

  /** Plays the rounds in a loop, and returns the name of the tournament's winner. */
  async main(user: User): Promise<string> {
    while (this.round) {
      user.seeRound(this.roundNumber);
      this.startRound(await this.round.playRound(user));
    }
    return this.playersLeft[0]!;
  }

  /** Starts the next round with these players, who are seeded from 0 in this order. */
  startRound(playersLeft: readonly (string | undefined)[]): void {
    const random = this.#random.at('round', ++this.roundNumber);
    this.playersLeft = playersLeft;
    this.round =
      playersLeft.length > 1
        ? new Round(playersLeft.length, playersLeft, random, this.#bestOf)
        : undefined;
  }
}

/** The number of seeds that a knockout needs for these players: the next power of two. */
export function fieldSize(players: number): number {
  return 2 ** Math.ceil(Math.log2(players));
}

/** Fills a first round. The byes take the last seeds, so they go to the top players. */
export function withByes<T>(players: readonly T[]): (T | undefined)[] {
  return Array.from({ length: fieldSize(players.length) }, (_, seed) => players[seed]);
}
