import { times } from 'es-toolkit/compat';
import { refuse } from '../../text/input-error';
import type { Pair, RoundId } from '../tournament/moves';
import { refuseSeed, type Seeded } from '../tournament/round';
import {
  isPlayer,
  Pairing,
  type PairingContext,
  type Seat,
  type SeatedPlayer,
  type Source,
} from './pairing';
import type { RoundPlan } from './round-plan';

/** A round of any format. Unlike a `Round`, its seats fill one by one, as earlier games are decided. */
export class ScheduledRound {
  readonly id: RoundId;
  readonly plan: RoundPlan;
  readonly playerCount: number;
  /** The round's seats, by seed. */
  readonly currentPlayers: Seat[];
  /** The games, by their lower seed. */
  readonly pairings: readonly Pairing[];

  readonly #pairingByEntrant = new Map<number, Pairing>();
  #firstUndecided = 0;

  constructor(playerCount: number, context: PairingContext) {
    this.id = context.plan.id;
    this.plan = context.plan;
    this.playerCount = playerCount;
    this.currentPlayers = Array<Seat>(playerCount).fill(undefined);
    this.pairings = times(
      playerCount / 2,
      (seed) => new Pairing([seed, this.#opponentOf(seed)], context),
    );
  }

  /** The game of a seed that the user has chosen. It refuses one that cannot play, and says why. */
  pick(seed: number): Pairing {
    const pairing = seed < this.playerCount ? this.#pairingOf(seed) : undefined;
    if (pairing?.isOpen) return pairing;
    if (pairing?.isDecided === false) refuse(`Seed ${seed} has no opponent yet.`);
    return refuseSeed(seed, this.playerCount, pairing?.isBye ?? false);
  }

  /** The players who have a game still to play, in seed order. */
  get unplayed(): Seeded[] {
    return this.currentPlayers.flatMap((player, seed) =>
      isPlayer(player) && this.#pairingOf(seed).isOpen ? [{ seed, name: player.name }] : [],
    );
  }

  /** The winners in seed order, whatever order the games were played in. */
  get winners(): SeatedPlayer[] {
    return this.currentPlayers.filter(isPlayer).filter(({ won }) => won);
  }

  /** The lower seed of the first game that is not decided. A long replay asks after every move. */
  get firstUndecided(): number {
    while (this.pairings[this.#firstUndecided]?.isDecided) this.#firstUndecided++;
    return this.#firstUndecided;
  }

  get isFinished(): boolean {
    return this.firstUndecided === this.pairings.length;
  }

  /** Gives a seed to a player, or makes it a bye. */
  seat(seed: number, seat: Seat): void {
    const pairing = this.#pairingOf(seed);
    this.currentPlayers[seed] = seat;
    if (isPlayer(seat)) this.#pairingByEntrant.set(seat.entrant, pairing);
    pairing.seat(seed === pairing.seeds[0] ? 0 : 1, seat);
  }

  /** Says where a seed's player comes from. If that is a game that is over, they are seated at once. */
  feed(seed: number, source: Source): void {
    const pairing = this.#pairingOf(seed);
    const [first, second] = pairing.sources;
    pairing.sources = seed === pairing.seeds[0] ? [source, second] : [first, source];
    if (typeof source === 'string') return;
    const { who, game } = source;
    if (game.isDecided) this.seat(seed, game.nextSeatOf(who));
    else game.onward = [...game.onward, { who, round: this, seed }];
  }

  gameOf(entrant: number): Pairing | undefined {
    return this.#pairingByEntrant.get(entrant);
  }

  gameBetween([one, other]: Pair<number>): Pairing | undefined {
    const pairing = this.gameOf(one);
    return one !== other && pairing === this.gameOf(other) ? pairing : undefined;
  }

  #opponentOf(seed: number): number {
    return this.playerCount - 1 - seed;
  }

  #pairingOf(seed: number): Pairing {
    return this.pairings[Math.min(seed, this.#opponentOf(seed))]!;
  }
}
