import { times } from 'es-toolkit/compat';
import { refuse } from '../../text/input-error';
import { Random } from '../random';
import { Game } from './game';
import { bySide, type Pair, type RoundId, type Throw, type ThrowsMove } from './moves';
import { throwersFor } from './opponents';
import { isPlayer, Pairing, type PairingContext, type Seat, type Source } from './pairing';
import type { PlayerRecord } from './player-record';
import type { RoundPlan } from './round-plan';

/** What a round asks of whoever is at the keyboard. */
export type Choices = {
  pickSeed(round: Round): Promise<number>;
  /** One throw for each person in a game. */
  pickThrows(pairing: Pairing): Promise<Throw[]>;
};

export type GameEvent =
  | { type: 'game-started'; pairing: Pairing }
  | { type: 'thrown'; pairing: Pairing; move: ThrowsMove };

type RoundContext = PairingContext & { gamesOf: (entrant: number) => Pairing[] };

/** One round. Its n players are seeded from 0, and seed s meets seed n − 1 − s. */
export class Round {
  readonly id: RoundId;
  readonly plan: RoundPlan;
  readonly playerCount: number;
  /** By seed. */
  readonly currentPlayers: Seat[];
  /** The games, by their lower seed. */
  readonly pairings: readonly Pairing[];
  readonly #context: RoundContext;
  readonly #pairingByEntrant = new Map<number, Pairing>();
  #firstUndecided = 0;

  constructor(playerCount: number, context: RoundContext) {
    this.id = context.plan.id;
    this.plan = context.plan;
    this.playerCount = playerCount;
    this.currentPlayers = Array<Seat>(playerCount).fill(undefined);
    this.pairings = times(
      playerCount / 2,
      (seed) => new Pairing([seed, this.#opponentOf(seed)], context),
    );
    this.#context = context;
  }

  /** Plays every game, in the order that the user chooses, and returns the winners. */
  async *playRound(
    randomSeed: string,
    choices: Choices,
  ): AsyncGenerator<GameEvent, PlayerRecord[]> {
    while (!this.isFinished) {
      const seed = await choices.pickSeed(this);
      const pairing = this.pick(seed);
      yield { type: 'game-started', pairing };
      while (pairing.isOpen) {
        const humanThrows = await choices.pickThrows(pairing);
        yield { type: 'thrown', pairing, move: this.playGame(seed, randomSeed, humanThrows) };
      }
    }
    return this.winners;
  }

  /** Plays a whole game between computers or, where people play, one throw of it. */
  playGame(seed: number, randomSeed: string, humanThrows: readonly Throw[] = []): ThrowsMove {
    const pairing = this.pick(seed);
    const { id, players, humans, needsPerson, scorecard } = pairing;
    const random = new Random(randomSeed, 'round', this.id, pairing.seeds[0]);
    const { setup, gamesOf } = this.#context;
    const throwers = throwersFor(pairing, randomSeed, setup, gamesOf);
    if (!needsPerson) {
      // It is played on copies, since the round changes only when the move is submitted.
      const copy = { ...scorecard };
      Game.play([{ ...players[0] }, { ...players[1] }], copy, random, throwers);
      return this.#context.submit({ type: 'throws', ...id, throws: copy.throws });
    }
    if (humanThrows.length === 0) refuse('A person decides this game.');
    const computers = Game.chooseThrows(scorecard, random, throwers);
    const throws = bySide((side) => humanThrows[humans.indexOf(players[side])] ?? computers[side]);
    return this.#context.submit({ type: 'throws', ...id, throws: [throws] });
  }

  /** The game of a seed that the user has chosen. It refuses one that cannot play, and says why. */
  pick(seed: number): Pairing {
    if (seed >= this.playerCount) {
      refuse(`There is no seed ${seed}. The seeds are 0 to ${this.playerCount - 1}.`);
    }
    const pairing = this.#pairingOf(seed);
    if (!pairing.isOpen && !pairing.isDecided) refuse(`Seed ${seed} has no opponent yet.`);
    if (pairing.isBye) refuse(`Seed ${seed} is in a bye, with no game to play.`);
    return pairing.isOpen ? pairing : refuse(`Seed ${seed} has already played.`);
  }

  /** The players who have a game still to play, in seed order. */
  get unplayed(): { seed: number; name: string }[] {
    return this.currentPlayers.flatMap((player, seed) =>
      isPlayer(player) && this.#pairingOf(seed).isOpen ? [{ seed, name: player.name }] : [],
    );
  }

  /** In seed order, whatever order the games were played in. */
  get winners(): PlayerRecord[] {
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
