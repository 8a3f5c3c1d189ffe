import { times } from 'es-toolkit/compat';
import { refuse } from '../../text/input-error';
import { Bracket, fieldSize } from './bracket';
import type { GameId, GameMove, RoundId, TournamentMove, TournamentSetup } from './moves';
import { type Exchange, exchangesIn } from './opponent';
import { BYE, type Pairing } from './pairing';
import { PlayerRecord } from './player-record';
import type { Choices, GameEvent, Round } from './round';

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
  /** Round 1 by seed: an entry index, or nothing for a bye. */
  readonly #field: (number | undefined)[];
  #results: GameMove[] = [];
  #bracket: Bracket;

  constructor(setup: TournamentSetup, moves: readonly TournamentMove[]) {
    const { length } = setup.entrants;
    this.names = [...setup.entrants];
    this.#setup = setup;
    this.#field = times(fieldSize(length), (seed) => (seed < length ? seed : undefined));
    this.#bracket = this.#emptyBracket();
    for (const move of moves) this.apply(move);
  }

  get bracket(): Bracket {
    return this.#bracket;
  }

  round(id: RoundId): Round | undefined {
    return this.#bracket.round(id);
  }

  /** The earliest round with a game to play, or nothing once there is a champion. */
  get currentRound(): Round | undefined {
    return this.#bracket.schedule.find((round) => !round.isFinished);
  }

  /** The entrants whose bye a latecomer can take, because they have not played yet. */
  get openByes(): number[] {
    const havePlayed = new Set(this.#results.flatMap(({ entrants }) => entrants));
    return this.#bracket.rounds[0]!.pairings.flatMap(({ seats: [holder, other] }) =>
      other === BYE && holder instanceof PlayerRecord && !havePlayed.has(holder.entrant)
        ? [holder.entrant]
        : [],
    );
  }

  /** Applies the order of play: round by round, but a referee may run ahead in a fixed bracket. */
  canPlay(pairing: Pairing): boolean {
    if (!pairing.isOpen) return false;
    const isFinal = pairing.round === this.#bracket.rounds.length;
    return pairing.round === this.currentRound?.id || (this.#setup.referee && !isFinal);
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
        const pairing = this.#bracket.pairing(move);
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
    this.#bracket.round(move.round)!.record(pairing, move);
    this.#results.push(move);
  }

  #rename(entrant: number, name: string): void {
    if (entrant >= this.names.length) refuse('There is no such player to rename.');
    this.names[entrant] = name;
    for (const seat of this.#bracket.schedule.flatMap((round) => round.currentPlayers)) {
      if (seat instanceof PlayerRecord && seat.entrant === entrant) seat.name = name;
    }
  }

  #correct(game: GameId, winner: number): GameId[] {
    if (!this.#setup.referee) refuse('Only a refereed result can be corrected.');
    const pairing = this.#bracket.pairing(game);
    const loser = pairing?.players?.find((player) => player.played && !player.won);
    if (loser?.entrant !== winner) refuse('There is no such result to correct.');
    return this.#replay(
      this.#results.map((move) =>
        move.type !== 'throws' && this.#bracket.pairing(move) === pairing
          ? { ...move, winner: move.entrants.find((entrant) => entrant !== move.winner)! }
          : move,
      ),
    );
  }

  #admit(name: string, opponent: number): GameId[] {
    if (!this.#setup.referee || !this.openByes.includes(opponent)) {
      refuse('That bye is not open to a latecomer.');
    }
    const { seeds } = this.#bracket.rounds[0]!.pairings[this.#field.indexOf(opponent)]!;
    this.#field[seeds[1]] = this.names.push(name) - 1;
    return this.#replay(this.#results);
  }

  /** Starts again from round 1. A result stands only if the same two still meet in the same round. */
  #replay(results: readonly GameMove[]): GameId[] {
    const before = this.#bracket;
    const fallen = new Map<Pairing | undefined, GameId>();
    this.#bracket = this.#emptyBracket();
    this.#results = [];
    for (const { id } of this.#bracket.schedule) {
      for (const move of results.filter(({ round }) => round === id)) {
        const pairing = this.#bracket.pairing(move);
        if (pairing) this.#record(pairing, move);
        else fallen.set(before.pairing(move), { round: id, entrants: move.entrants });
      }
    }
    return [...fallen.values()];
  }

  #emptyBracket(): Bracket {
    return new Bracket(
      this.#setup,
      this.#field.map((entrant) =>
        entrant === undefined ? BYE : new PlayerRecord(this.names[entrant]!, entrant),
      ),
      {
        submit: (move) => this.apply(move),
        earlierThrows: (entrant, round) => this.#earlierThrows(entrant, round),
      },
    );
  }

  #earlierThrows(entrant: number, round: RoundId): Exchange[] {
    return this.#results.flatMap((move) =>
      move.type === 'throws' && move.round !== round && move.entrants.includes(entrant)
        ? exchangesIn(move.throws, move.entrants.indexOf(entrant))
        : [],
    );
  }
}
