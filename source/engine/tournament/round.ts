import { times } from 'es-toolkit/compat';
import { refuse } from '../../text/input-error';
import { Random } from '../random';
import type { Decision, GameMove, Pair, RoundId, TournamentSetup } from './moves';
import type { Exchange } from './opponent';
import { BYE, Pairing, type Seat } from './pairing';
import { PlayerRecord } from './player-record';
import type { RoundPlan } from './round-plan';

/** Whoever drives a round: somebody at a keyboard, or a script. */
export type Choices = {
  pickSeed(round: Round): Promise<number>;
  /** Asked only about a game that needs a person. */
  decide(pairing: Pairing): Promise<Decision>;
};

export type GameEvent =
  { type: 'game-started'; pairing: Pairing } | { type: 'played'; pairing: Pairing; move: GameMove };

/** Every move goes through the tournament, which may refuse it and which keeps the results. */
export type RoundOwner = {
  submit(move: GameMove): GameMove;
  withdrawn: ReadonlySet<number>;
  onDecided(pairing: Pairing): void;
  /** What an entrant threw in the rounds before this one. */
  earlierThrows: (entrant: number) => Exchange[];
};

/** One round. Its n players are seeded from 0, and seed s meets seed n − 1 − s. */
export class Round {
  readonly id: RoundId;
  readonly plan: RoundPlan;
  readonly playerCount: number;
  /** The games, by their lower seed. */
  readonly pairings: readonly Pairing[];
  readonly #random: Random;
  readonly #pairingByEntrant = new Map<number, Pairing>();
  readonly #owner: RoundOwner;
  #undecided: number;
  #openCount = 0;
  #played = 0;
  #byes = 0;
  /** Every game before this one is decided. */
  #firstUndecided = 0;

  constructor(plan: RoundPlan, playerCount: number, setup: TournamentSetup, owner: RoundOwner) {
    const { id } = plan;
    this.id = id;
    this.plan = plan;
    this.playerCount = playerCount;
    this.pairings = times(
      playerCount / 2,
      (seed) => new Pairing(plan, [seed, this.#opponentOf(seed)], setup),
    );
    this.#random = new Random(setup.randomSeed, 'round', id);
    this.#owner = owner;
    this.#undecided = this.pairings.length;
  }

  get currentPlayers(): Seat[] {
    return [
      ...this.pairings.map(({ seats }) => seats[0]),
      ...this.pairings.map(({ seats }) => seats[1]).reverse(),
    ];
  }

  /** Its games with two players, or still to have them, and how many of those are decided. */
  get progress(): { games: number; played: number } {
    return { games: this.pairings.length - this.#byes, played: this.#played };
  }

  get isFinished(): boolean {
    return this.#undecided === 0;
  }

  get unplayedSeeds(): number[] {
    return times(this.playerCount, (seed) => seed).filter((seed) => this.#pairingOf(seed).isOpen);
  }

  get winners(): PlayerRecord[] {
    return this.currentPlayers.filter(
      (seat): seat is PlayerRecord => seat instanceof PlayerRecord && seat.won,
    );
  }

  seat(seed: number, seat: Seat): void {
    const pairing = this.#pairingOf(seed);
    if (seat === BYE && !pairing.seats.includes(BYE)) this.#byes++;
    pairing.seat(seed === pairing.seeds[0] ? 0 : 1, seat);
    if (seat instanceof PlayerRecord) this.#pairingByEntrant.set(seat.entrant, pairing);
    if (pairing.isOpen) this.#openCount++;
    pairing.walkOver(this.#owner.withdrawn);
    this.#settle(pairing);
  }

  /** Forfeits the game of somebody who has just withdrawn. */
  withdraw(entrant: number): void {
    const pairing = this.gameOf(entrant);
    if (!pairing?.isOpen) return;
    pairing.walkOver(this.#owner.withdrawn);
    this.#settle(pairing);
  }

  /** Says which game of the round before fills a seat. */
  feed(seed: number, feeder: number): void {
    const game = this.#pairingOf(seed);
    game.feeders = seed === game.seeds[0] ? [feeder, game.feeders[1]] : [game.feeders[0], feeder];
  }

  /** A room asks this after every result, so it looks at as few games as it can. */
  findOpen(test: (game: Pairing) => boolean): Pairing | undefined {
    for (let at = this.#firstUndecided, unseen = this.#openCount; unseen > 0; at++) {
      const game = this.pairings[at]!;
      if (!game.isOpen) continue;
      if (test(game)) return game;
      unseen--;
    }
    return undefined;
  }

  gameOf(entrant: number): Pairing | undefined {
    return this.#pairingByEntrant.get(entrant);
  }

  pairingBetween(entrants: Pair<number>): Pairing | undefined {
    const pairing = this.gameOf(entrants[0]);
    return entrants[0] !== entrants[1] && pairing === this.gameOf(entrants[1])
      ? pairing
      : undefined;
  }

  /** Checks a choice of seed, and says why if it cannot play. */
  pick(seed: number): Pairing {
    if (seed >= this.playerCount) {
      refuse(`There is no seed ${seed}. The seeds are 0 to ${this.playerCount - 1}.`);
    }
    const pairing = this.#pairingOf(seed);
    if (pairing.isOpen) return pairing;
    if (!pairing.isDecided) refuse(`Seed ${seed} has no opponent yet.`);
    return refuse(
      pairing.players
        ? `Seed ${seed} has already played.`
        : `Seed ${seed} is in a bye, with no game to play.`,
    );
  }

  playGame(seed: number, decision?: Decision): GameMove {
    const pairing = this.pick(seed);
    const move = pairing.nextMove(
      this.#random.at(pairing.seeds[0]),
      decision,
      this.#owner.earlierThrows,
    );
    return this.#owner.submit(move);
  }

  record(pairing: Pairing, move: GameMove): void {
    pairing.record(move);
    this.#settle(pairing);
  }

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

  #opponentOf(seed: number): number {
    return this.playerCount - 1 - seed;
  }

  #pairingOf(seed: number): Pairing {
    return this.pairings[Math.min(seed, this.#opponentOf(seed))]!;
  }

  #settle(pairing: Pairing): void {
    if (!pairing.isDecided) return;
    this.#undecided--;
    if (pairing.players) {
      this.#openCount--;
      this.#played++;
    }
    while (this.pairings[this.#firstUndecided]?.isDecided) this.#firstUndecided++;
    this.#owner.onDecided(pairing);
  }
}
