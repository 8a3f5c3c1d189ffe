import { refuse } from '../../text/input-error';
import type { Random } from '../random';
import { Game, type Scorecard } from './game';
import {
  type Decision,
  type GameId,
  type GameMove,
  humansOf,
  type Pair,
  type RoundId,
  rulingAsMove,
  type Side,
  type Throw,
  type TournamentSetup,
} from './moves';
import type { Exchange } from './opponent';
import { throwersFor } from './opponents';
import { PlayerRecord } from './player-record';
import type { RoundPlan } from './round-plan';
import { keepsOldRules } from './rules-version';

export const BYE = Symbol('bye');

/** A place in a round: a player, a bye, or nothing until it is known. */
export type Seat = PlayerRecord | typeof BYE | undefined;

const hasWon = (seat: Seat): boolean => seat instanceof PlayerRecord && seat.won;

const NONE = [] as const;
const NO_FEEDERS = [undefined, undefined] as const;

/** Two seats that meet, and the game between them. */
export class Pairing {
  readonly round: RoundId;
  readonly seeds: Pair<number>;
  readonly seats: [Seat, Seat] = [undefined, undefined];
  /** For each seat, the game in the round before that fills it, by its lower seed. */
  feeders: Pair<number | undefined> = NO_FEEDERS;
  readonly scorecard: Scorecard;
  /** Forfeited by somebody who has withdrawn, and so with no move of its own. */
  isWalkover = false;
  #players: Pair<PlayerRecord> | undefined;
  readonly #plan: RoundPlan;
  readonly #setup: TournamentSetup;

  constructor(plan: RoundPlan, seeds: Pair<number>, setup: TournamentSetup) {
    this.round = plan.id;
    this.#plan = plan;
    this.seeds = seeds;
    this.scorecard = {
      bestOf: setup.bestOf,
      throws: NONE,
      score: [0, 0],
      sets: NONE,
      forfeit: false,
    };
    this.#setup = setup;
  }

  /** Nothing, until both seats hold a player. */
  get players(): Pair<PlayerRecord> | undefined {
    return this.#players;
  }

  get id(): GameId {
    const [first, second] = this.players!;
    return { round: this.round, entrants: [first.entrant, second.entrant] };
  }

  get winner(): Side | undefined {
    return hasWon(this.seats[0]) ? 0 : hasWon(this.seats[1]) ? 1 : undefined;
  }

  get isDrawn(): boolean {
    return (
      this.#players?.[0].played === true && this.winner === undefined && !this.scorecard.forfeit
    );
  }

  get isDecided(): boolean {
    return this.#players ? this.#players[0].played : !this.seats.includes(undefined);
  }

  /** Those who did not go through from it. */
  get losers(): PlayerRecord[] {
    return this.seats.filter(
      (seat): seat is PlayerRecord => seat instanceof PlayerRecord && seat.played && !seat.won,
    );
  }

  /** Who goes on to another round, where they have not played yet. With no such player, it is a bye. */
  onward(who: 'winner' | 'loser'): Seat {
    const { winner } = this;
    const seat = winner === undefined ? BYE : this.seats[who === 'winner' ? winner : 1 - winner];
    return seat instanceof PlayerRecord ? new PlayerRecord(seat.name, seat.entrant) : BYE;
  }

  get isOpen(): boolean {
    return this.#players?.[0].played === false;
  }

  /** Whether a person decides the game, so that the computer must not. */
  get needsPerson(): boolean {
    return this.#setup.referee || this.humans.length > 0;
  }

  get humans(): PlayerRecord[] {
    return this.players?.filter(({ entrant }) => humansOf(this.#setup).includes(entrant)) ?? [];
  }

  /** Fills a seat. A player who faces a bye goes through at once. */
  seat(side: Side, seat: Seat): void {
    this.seats[side] = seat;
    const other = this.seats[1 - side];
    if (other === undefined) return;
    if (seat instanceof PlayerRecord && other instanceof PlayerRecord) {
      this.#players = this.seats as [PlayerRecord, PlayerRecord];
    } else {
      for (const each of this.seats) {
        if (each instanceof PlayerRecord) each.played = each.won = true;
      }
    }
  }

  /** What one step would bring: a whole game between computers, or one throw or point of a person's. */
  nextMove(
    random: Random,
    decision: Decision | undefined,
    earlierThrows: (entrant: number) => Exchange[],
  ): GameMove {
    const [first, second] = this.players!;
    const { id } = this;
    const throwers = throwersFor(this.#setup, id.entrants, earlierThrows);
    if (!this.needsPerson) {
      const trial = structuredClone(this.scorecard);
      Game.play([{ ...first }, { ...second }], trial, random, throwers);
      return { type: 'throws', ...id, throws: trial.throws };
    }
    if (!decision) refuse('A person decides this game.');
    if (decision.type !== 'throw') return rulingAsMove(id, decision);
    const computers = Game.chooseThrows(this.scorecard, random, throwers);
    const throwOn = (side: Side): Throw =>
      decision.throws[this.humans.indexOf(this.players![side])] ?? computers[side];
    return { type: 'throws', ...id, throws: [[throwOn(0), throwOn(1)]] };
  }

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
    if (move.type === 'score') {
      const isFlipped = move.entrants[0] !== players[0].entrant;
      return this.#recordSets(
        isFlipped ? move.sets.map(([left, right]) => [right, left]) : move.sets,
      );
    }
    if (!('winner' in move)) {
      return move.type === 'draw' ? this.#recordSets([]) : this.#forfeit(undefined);
    }
    const side = this.#sideOf(move.winner) ?? refuse('The winner did not play in the game.');
    if (move.type === 'point') Game.score(players, this.scorecard, side);
    else this.#forfeit(side);
  }

  /** Ends the game if either of its players has withdrawn, and takes a bye away from one who has. */
  walkOver(withdrawn: ReadonlySet<number>): void {
    if (withdrawn.size === 0) return;
    // In 1.1 the bye stood, and could bring the title.
    if (this.seats.includes(BYE) && !keepsOldRules(this.#setup)) {
      for (const seat of this.seats) {
        if (seat instanceof PlayerRecord && withdrawn.has(seat.entrant)) seat.won = false;
      }
    }
    if (!this.isOpen) return;
    const [left, right] = this.players!.map(({ entrant }) => withdrawn.has(entrant));
    this.isWalkover = left! || right!;
    if (this.isWalkover) this.#forfeit(left && right ? undefined : left ? 1 : 0);
  }

  #forfeit(winner: Side | undefined): void {
    this.scorecard.forfeit = true;
    Game.finish(this.players!, winner);
  }

  #recordSets(sets: readonly Pair<number>[]): void {
    const { bestOf, score } = this.scorecard;
    const won = (side: Side): number =>
      sets.length === 1 ? sets[0]![side] : sets.filter((set) => set[side] > set[1 - side]!).length;
    const isUnfinished = bestOf > 1 && sets.length > 1 && Math.max(won(0), won(1)) < bestOf / 2;
    // 1.1 took such a score as it stood.
    if (isUnfinished && !keepsOldRules(this.#setup)) {
      refuse(
        `That is ${won(0)}–${won(1)} in sets, and a best of ${bestOf} is won with ${Math.ceil(bestOf / 2)}. Type all its sets.`,
      );
    }
    const winner = won(0) === won(1) ? undefined : won(0) > won(1) ? 0 : 1;
    if (winner === undefined && !this.#plan.isAtTable) {
      refuse("Somebody has to win this game. Only a table's games can be drawn.");
    }
    if (bestOf > 1 && sets.length > bestOf) {
      refuse(`A best of ${bestOf} cannot have ${sets.length} sets.`);
    }
    this.scorecard.sets = sets;
    score.splice(0, 2, won(0), won(1));
    Game.finish(this.players!, winner);
  }

  #sideOf(entrant: number | undefined): Side | undefined {
    const side = this.players?.findIndex((player) => player.entrant === entrant) ?? -1;
    return side === -1 ? undefined : (side as Side);
  }
}
