import { uniqBy } from 'es-toolkit';
import { refuse } from '../../text/input-error';
import type { Format, Latecomer } from './format';
import { Knockout } from './formats/knockout';
import type { GameId, GameMove, RoundId, TournamentMove, TournamentSetup } from './moves';
import { type Exchange, exchangesIn } from './opponent';
import { BYE, type Pairing } from './pairing';
import { PlayerRecord } from './player-record';
import { type Choices, type GameEvent, Round } from './round';

export type TournamentEvent =
  | GameEvent
  | { type: 'round-started'; round: Round }
  | { type: 'round-finished'; round: Round; winners: PlayerRecord[] };

/** A Paper, Scissors, Rock tournament. It refuses any move against the rules. */
export class PSR {
  /** The 16 house players. */
  static readonly NAMES: readonly string[] =
    'Ada Bertie Clara Dmitri Edith Farid Greta Hugo Imogen Jun Kofi Lena Mabel Nikhil Olive Pip'.split(
      ' ',
    );

  /** Everybody's name, by entry index. */
  readonly names: string[];
  readonly #setup: TournamentSetup;
  readonly #latecomers: Latecomer[] = [];
  #results: GameMove[] = [];
  #rounds = new Map<RoundId, Round>();
  #format: Format;

  constructor(setup: TournamentSetup, moves: readonly TournamentMove[]) {
    this.names = [...setup.entrants];
    this.#setup = setup;
    this.#format = this.#emptyFormat();
    for (const move of moves) this.apply(move);
  }

  get format(): Format {
    return this.#format;
  }

  round(id: RoundId): Round | undefined {
    return this.#rounds.get(id);
  }

  pairing({ round, entrants }: GameId): Pairing | undefined {
    return this.round(round)?.pairingBetween(entrants);
  }

  /** The earliest round with a game to play, or nothing once it is all over. */
  get currentRound(): Round | undefined {
    return this.#format.schedule.find((round) => !round.isFinished);
  }

  /** The entrants whose bye a latecomer can take, because they have not played yet. */
  get openByes(): number[] {
    const havePlayed = new Set(this.#results.flatMap(({ entrants }) => entrants));
    return this.#format.schedule[0]!.pairings.flatMap(({ seats: [holder, other] }) =>
      other === BYE && holder instanceof PlayerRecord && !havePlayed.has(holder.entrant)
        ? [holder.entrant]
        : [],
    );
  }

  /** Applies the order of play: round by round, but a referee may run ahead in a fixed bracket. */
  canPlay(pairing: Pairing): boolean {
    if (!pairing.isOpen) return false;
    const round = this.round(pairing.round)!;
    return (this.#setup.referee && this.#format.canRunAhead(round)) || round === this.currentRound;
  }

  apply(move: TournamentMove): GameId[] {
    switch (move.type) {
      case 'rename':
        this.#rename(move.entrant, move.name);
        return [];
      case 'correction':
        return this.#correct(move, move.winner);
      case 'latecomer':
        return this.#admit(move.name, move.opponent);
      default: {
        const pairing = this.pairing(move);
        if (!pairing || !this.canPlay(pairing)) refuse('Those two have no game to play now.');
        this.#record(pairing, move);
        return [];
      }
    }
  }

  async *main(choices: Choices): AsyncGenerator<TournamentEvent> {
    for (let round = this.currentRound; round; round = this.currentRound) {
      yield { type: 'round-started', round };
      const winners = yield* round.playRound(choices);
      yield { type: 'round-finished', round, winners };
    }
  }

  #record(pairing: Pairing, move: GameMove): void {
    this.round(move.round)!.record(pairing, move);
    this.#results.push(move);
  }

  #rename(entrant: number, name: string): void {
    if (entrant >= this.names.length) refuse('There is no such player to rename.');
    this.names[entrant] = name;
    for (const seat of this.#format.schedule.flatMap((round) => round.currentPlayers)) {
      if (seat instanceof PlayerRecord && seat.entrant === entrant) seat.name = name;
    }
  }

  #correct(game: GameId, winner: number): GameId[] {
    if (!this.#setup.referee) refuse('Only a refereed result can be corrected.');
    const pairing = this.pairing(game);
    const loser = pairing?.players?.find((player) => player.played && !player.won);
    if (loser?.entrant !== winner) refuse('There is no such result to correct.');
    return this.#replay(
      this.#results.map((move) =>
        move.type !== 'throws' && this.pairing(move) === pairing
          ? { ...move, winner: move.entrants.find((entrant) => entrant !== move.winner)! }
          : move,
      ),
    );
  }

  #admit(name: string, opponent: number): GameId[] {
    if (!this.#setup.referee || !this.openByes.includes(opponent)) {
      refuse('That bye is not open to a latecomer.');
    }
    this.#latecomers.push({ entrant: this.names.push(name) - 1, opponent });
    return this.#replay(this.#results);
  }

  /** Starts again from round 1. A result stands only if the same two still meet in the same round. */
  #replay(results: readonly GameMove[]): GameId[] {
    const fallen: GameId[] = [];
    this.#format = this.#emptyFormat();
    this.#results = [];
    for (const move of results) {
      const pairing = this.pairing(move);
      if (pairing) this.#record(pairing, move);
      else fallen.push({ round: move.round, entrants: move.entrants });
    }
    return uniqBy(fallen, ({ round, entrants }) => `${round} ${Math.min(...entrants)}`);
  }

  #emptyFormat(): Format {
    this.#rounds = new Map();
    return new Knockout({
      setup: this.#setup,
      latecomers: this.#latecomers,
      count: this.names.length,
      player: (entrant) => new PlayerRecord(this.names[entrant]!, entrant),
      newRound: (plan, playerCount, onDecided) => {
        const round = new Round(plan, playerCount, this.#setup, {
          submit: (move) => this.apply(move),
          onDecided,
          earlierThrows: (entrant) => this.#earlierThrows(entrant, plan.id),
        });
        this.#rounds.set(plan.id, round);
        return round;
      },
    });
  }

  #earlierThrows(entrant: number, round: RoundId): Exchange[] {
    return this.#results.flatMap((move) =>
      move.type === 'throws' && move.round !== round && move.entrants.includes(entrant)
        ? exchangesIn(move.throws, move.entrants.indexOf(entrant))
        : [],
    );
  }
}
