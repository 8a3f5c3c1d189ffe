import { refuse } from '../../text/input-error';
import type { Random } from '../random';
import { Game, type GameReport, type Throws } from './game';
import type { Pair } from './moves';
import { PlayerRecord } from './player-record';

/** A player, and their seed number in a round. */
export type Seeded = { seed: number; name: string };

/** The person at the keyboard: what a round asks of them, and what it shows them. */
export type RoundUser = {
  /** Shows the players who have not yet played, and asks for a seed until `pair` accepts one. */
  choosePair(
    unplayed: readonly Seeded[],
    pair: (seed: number) => Pair<Seeded>,
  ): Promise<Pair<Seeded>>;
  seeMeeting(players: Pair<Seeded>): void;
  /** The throws for a game, or nothing to leave them to chance. */
  chooseThrows(players: Pair<Seeded>): Promise<Throws | undefined>;
  seeThrows(players: Pair<Seeded>, report: GameReport): void;
  seeWinners(names: readonly string[]): void;
};

/** A round of the tournament. Its n players are seeded from 0, and seed s meets seed n − 1 − s. */
export class Round {
  readonly #playerCount: number;
  /** The players' records, by seed. A seed with no player is a bye. */
  readonly #currentPlayers: (PlayerRecord | undefined)[];
  readonly #random: Random;
  readonly #bestOf: number;

  constructor(
    playerCount: number,
    names: readonly (string | undefined)[],
    random: Random,
    bestOf = 1,
  ) {
    this.#playerCount = playerCount;
    this.#currentPlayers = names.map((name) =>
      name === undefined ? undefined : new PlayerRecord(name),
    );
    this.#random = random;
    this.#bestOf = bestOf;
    // A player who faces a bye goes through without a game.
    this.#currentPlayers.forEach((player, seed) => {
      if (player && !this.#currentPlayers[this.#opponentOf(seed)]) {
        player.played = player.won = true;
      }
    });
  }

  /** Plays every game, in the order that the user chooses, and returns the winners' names. */
  async playRound(user: RoundUser): Promise<string[]> {
    for (let unplayed = this.unplayed(); unplayed.length > 0; unplayed = this.unplayed()) {
      const players = await user.choosePair(unplayed, (seed) => this.pair(seed));
      user.seeMeeting(players);
      // Where a person throws, a game comes one throw at a time.
      let report: GameReport;
      do {
        report = this.playGame(players[0].seed, await user.chooseThrows(players));
        user.seeThrows(players, report);
      } while (report.winner === undefined);
    }
    const names = this.winners().map(({ name }) => name);
    user.seeWinners(names);
    return names;
  }

  /** Plays the game of a seed. Its random throws are the same whichever of its two seeds is chosen, and whenever. */
  playGame(seed: number, throws?: Throws): GameReport {
    const [lower, higher] = this.pair(seed);
    return Game.play(
      this.#currentPlayers[lower.seed]!,
      this.#currentPlayers[higher.seed]!,
      this.#random.at(lower.seed),
      this.#bestOf,
      throws,
    );
  }

  /** A seed's player and their opponent, the lower seed first. It refuses a seed that cannot play. */
  pair(seed: number): Pair<Seeded> {
    const other = this.#opponentOf(seed);
    const [player, opponent] = [this.#currentPlayers[seed], this.#currentPlayers[other]];
    if (!player || !opponent || player.played) {
      refuseSeed(seed, this.#playerCount, !player || !opponent);
    }
    const [chosen, paired] = [
      { seed, name: player.name },
      { seed: other, name: opponent.name },
    ];
    return seed < other ? [chosen, paired] : [paired, chosen];
  }

  /** The players who have not yet played in this round, in seed order. */
  unplayed(): Seeded[] {
    return this.#playersWho(({ played }) => !played);
  }

  /** The players who have won in this round, in seed order. */
  winners(): Seeded[] {
    return this.#playersWho(({ won }) => won);
  }

  #playersWho(test: (player: PlayerRecord) => boolean): Seeded[] {
    const players: Seeded[] = [];
    this.#currentPlayers.forEach((player, seed) => {
      if (player && test(player)) players.push({ seed, name: player.name });
    });
    return players;
  }

  #opponentOf(seed: number): number {
    return this.#playerCount - 1 - seed;
  }
}

/** Says why a seed that was chosen has no game to play. */
export function refuseSeed(seed: number, playerCount: number, isBye: boolean): never {
  if (seed >= playerCount) {
    refuse(`There is no seed ${seed}. The seeds are 0 to ${playerCount - 1}.`);
  }
  refuse(
    isBye ? `Seed ${seed} is in a bye, with no game to play.` : `Seed ${seed} has already played.`,
  );
}
