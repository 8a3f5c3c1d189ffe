import { refuse } from '../../text/input-error';
import type { Random } from '../random';
import { Game, type Scorecard } from './game';
import type { Decision, GameId, GameMove, Pair, RoundId, Side, TournamentSetup } from './moves';
import { PlayerRecord } from './player-record';

export const BYE = Symbol('bye');

/** A place in a round: a player, a bye, or nothing until it is known. */
export type Seat = PlayerRecord | typeof BYE | undefined;

/** Two seats that meet, and the game between them. */
export class Pairing {
  readonly round: RoundId;
  readonly seeds: Pair<number>;
  readonly seats: [Seat, Seat] = [undefined, undefined];
  readonly scorecard: Scorecard;
  readonly #setup: TournamentSetup;

  /**
   * @param round The round that it is in.
   * @param seeds Its two seeds, the lower first.
   * @param setup The tournament's rules.
   */
  constructor(round: RoundId, seeds: Pair<number>, setup: TournamentSetup) {
    this.round = round;
    this.seeds = seeds;
    this.scorecard = { bestOf: setup.bestOf, throws: [], score: [0, 0], forfeit: false };
    this.#setup = setup;
  }

  /** @returns Both players, once they are known and neither is a bye. */
  get players(): Pair<PlayerRecord> | undefined {
    const [first, second] = this.seats;
    return first instanceof PlayerRecord && second instanceof PlayerRecord
      ? [first, second]
      : undefined;
  }

  /** @returns The side that has won, if either has. */
  get winner(): Side | undefined {
    const side = this.seats.findIndex((seat) => seat instanceof PlayerRecord && seat.won);
    return side === -1 ? undefined : (side as Side);
  }

  /** @returns Whether two players are waiting for a result. */
  get isOpen(): boolean {
    return this.players?.[0].played === false;
  }

  /** @returns Whether a person decides the game, so that the computer must not. */
  get needsPerson(): boolean {
    return this.#setup.referee || this.#sideOf(this.#setup.human) !== undefined;
  }

  /**
   * Fills a seat. A player who faces a bye goes through at once.
   * @param side Which seat.
   * @param seat Who takes it.
   */
  seat(side: Side, seat: Seat): void {
    this.seats[side] = seat;
    const player = this.seats.find((other) => other instanceof PlayerRecord);
    if (player && this.seats.includes(BYE)) player.played = player.won = true;
  }

  /**
   * Plays as far as one step goes: a whole game between computers, or one throw or point of a person's.
   * @param random This game's own source of throws.
   * @param decision What the person decided, if one takes part.
   * @returns The facts of what happened.
   */
  play(random: Random, decision: Decision | undefined): GameMove {
    const players = this.players!;
    const id: GameId = { round: this.round, entrants: [players[0].entrant, players[1].entrant] };
    if (!this.needsPerson) {
      Game.play(players, this.scorecard, random);
      return { type: 'throws', ...id, throws: [...this.scorecard.throws] };
    }
    if (!decision) refuse('A person decides this game.');

    const [first, second] = Game.chooseThrows(this.scorecard, random);
    const move: GameMove =
      decision.type === 'throw'
        ? {
            type: 'throws',
            ...id,
            throws: [
              this.#sideOf(this.#setup.human) === 0
                ? [decision.throw, second]
                : [first, decision.throw],
            ],
          }
        : { type: decision.type, ...id, winner: id.entrants[decision.winner] };
    this.record(move);
    return move;
  }

  /**
   * Writes down what happened in this game.
   * @param move The facts.
   */
  record(move: GameMove): void {
    const players = this.players!;
    if (this.#setup.referee === (move.type === 'throws')) {
      refuse('A refereed game has no throws, and any other has nothing else.');
    }
    if (move.type === 'throws') {
      if (move.entrants[0] !== players[0].entrant) refuse('The lower seed throws first.');
      for (const throws of move.throws) Game.playThrow(players, this.scorecard, throws);
      if (this.isOpen && !this.needsPerson) {
        refuse('A game between computers stops before it is won.');
      }
      return;
    }
    const side = this.#sideOf(move.winner) ?? refuse('The winner did not play in the game.');
    if (move.type === 'point') return Game.score(players, this.scorecard, side);
    this.scorecard.forfeit = true;
    Game.finish(players, side);
  }

  /**
   * Finds an entrant's seat.
   * @param entrant An entry index.
   * @returns The entrant's side, if it is in this game.
   */
  #sideOf(entrant: number | undefined): Side | undefined {
    const side = this.players?.findIndex((player) => player.entrant === entrant) ?? -1;
    return side === -1 ? undefined : (side as Side);
  }
}
