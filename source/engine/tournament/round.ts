import { refuse } from '../../text/input-error';
import { times } from '../../text/numbers';
import { Random } from '../random';
import type { Decision, GameMove, Pair, RoundId, TournamentSetup } from './moves';
import { Pairing, type Seat } from './pairing';
import { PlayerRecord } from './player-record';

/** Whoever drives a round: somebody at a keyboard, or a script. */
export type Choices = {
  pickSeed(round: Round): Promise<number>;
  /** Asked only about a game that needs a person. */
  decide(pairing: Pairing): Promise<Decision>;
};

export type GameEvent =
  { type: 'game-started'; pairing: Pairing } | { type: 'played'; pairing: Pairing; move: GameMove };

/** One round. Its n players are seeded from 0, and seed s meets seed n − 1 − s. */
export class Round {
  readonly id: RoundId;
  readonly playerCount: number;
  /** The games, by their lower seed. */
  readonly pairings: readonly Pairing[];
  readonly #random: Random;
  readonly #pairingByEntrant = new Map<number, Pairing>();
  readonly #onDecided: (pairing: Pairing) => void;
  #undecided: number;

  /**
   * @param id The round's number, from 1.
   * @param playerCount How many seats it has, byes included. They start empty.
   * @param setup The tournament's rules.
   * @param onDecided Told of each game as it gets a winner.
   */
  constructor(
    id: RoundId,
    playerCount: number,
    setup: TournamentSetup,
    onDecided: (pairing: Pairing) => void,
  ) {
    this.id = id;
    this.playerCount = playerCount;
    this.pairings = times(
      playerCount / 2,
      (seed) => new Pairing(id, [seed, this.#opponentOf(seed)], setup),
    );
    this.#random = new Random(setup.randomSeed, 'round', id);
    this.#onDecided = onDecided;
    this.#undecided = this.pairings.length;
  }

  /** @returns Every seat, by seed. */
  get currentPlayers(): Seat[] {
    return [
      ...this.pairings.map(({ seats }) => seats[0]),
      ...this.pairings.map(({ seats }) => seats[1]).reverse(),
    ];
  }

  /** @returns Whether every game has a winner. */
  get isFinished(): boolean {
    return this.#undecided === 0;
  }

  /** @returns The seeds that can be picked, lowest first. */
  get unplayedSeeds(): number[] {
    return times(this.playerCount, (seed) => seed).filter((seed) => this.#pairingOf(seed).isOpen);
  }

  /** @returns The winners so far, in their seed order. */
  get winners(): PlayerRecord[] {
    return this.currentPlayers.filter(
      (seat): seat is PlayerRecord => seat instanceof PlayerRecord && seat.won,
    );
  }

  /**
   * Gives a seed to a player or a bye.
   * @param seed The seed.
   * @param seat Who takes it.
   */
  seat(seed: number, seat: Seat): void {
    const pairing = this.#pairingOf(seed);
    pairing.seat(seed === pairing.seeds[0] ? 0 : 1, seat);
    if (seat instanceof PlayerRecord) this.#pairingByEntrant.set(seat.entrant, pairing);
    this.#settle(pairing);
  }

  /**
   * Looks for a game.
   * @param entrants Two entry indexes, in either order.
   * @returns Their game, if they meet in this round.
   */
  pairingBetween([first, second]: Pair<number>): Pairing | undefined {
    const pairing = this.#pairingByEntrant.get(first);
    return first !== second && pairing === this.#pairingByEntrant.get(second) ? pairing : undefined;
  }

  /**
   * Checks a choice of seed, and says why if it cannot play.
   * @param seed Either seed of a game.
   * @returns The game.
   */
  pick(seed: number): Pairing {
    if (seed >= this.playerCount) {
      refuse(`There is no seed ${seed}. The seeds are 0 to ${this.playerCount - 1}.`);
    }
    const pairing = this.#pairingOf(seed);
    if (pairing.isOpen) return pairing;
    if (pairing.winner === undefined) refuse(`Seed ${seed} has no opponent yet.`);
    return refuse(
      pairing.players
        ? `Seed ${seed} has already played.`
        : `Seed ${seed} is in a bye, with no game to play.`,
    );
  }

  /**
   * Plays one step of a game.
   * @param seed Either of its seeds: the throws are the same.
   * @param decision What the person decided, if one takes part.
   * @returns The facts of what happened.
   */
  playGame(seed: number, decision?: Decision): GameMove {
    const pairing = this.pick(seed);
    const move = pairing.play(this.#random.at(pairing.seeds[0]), decision);
    this.#settle(pairing);
    return move;
  }

  /**
   * Writes down a step that was played before.
   * @param pairing An open game of this round.
   * @param move The facts.
   */
  record(pairing: Pairing, move: GameMove): void {
    pairing.record(move);
    this.#settle(pairing);
  }

  /**
   * Plays every game that is left.
   * @param choices Who picks the order of the games.
   * @returns The round's winners, after each event as it happens.
   */
  async *playRound(choices: Choices): AsyncGenerator<GameEvent, PlayerRecord[]> {
    while (!this.isFinished) {
      const seed = await choices.pickSeed(this);
      const pairing = this.pick(seed);
      yield { type: 'game-started', pairing };
      while (pairing.isOpen) {
        const decision = pairing.needsPerson ? await choices.decide(pairing) : undefined;
        yield { type: 'played', pairing, move: this.playGame(seed, decision) };
      }
    }
    return this.winners;
  }

  /**
   * Applies the pairing rule.
   * @param seed A seed.
   * @returns The seed that it meets.
   */
  #opponentOf(seed: number): number {
    return this.playerCount - 1 - seed;
  }

  /**
   * Finds a seed's game.
   * @param seed A seed of this round.
   * @returns Its game.
   */
  #pairingOf(seed: number): Pairing {
    return this.pairings[Math.min(seed, this.#opponentOf(seed))]!;
  }

  /**
   * Passes a result on, if a game now has one.
   * @param pairing A game that had no winner a moment ago.
   */
  #settle(pairing: Pairing): void {
    if (pairing.winner === undefined) return;
    this.#undecided--;
    this.#onDecided(pairing);
  }
}
