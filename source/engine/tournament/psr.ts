import { refuse } from '../../text/input-error';
import type { Format } from './format';
import { formatOf, tieBreaksOf } from './formats';
import type { RoundId } from './moves';
import { isPlayer, type Pairing } from './pairing';
import { PlayerRecord } from './player-record';
import { type Choices, type GameEvent, Round } from './round';
import type { TournamentContext } from './round-plan';

export type TournamentEvent =
  | GameEvent
  | { type: 'round-started'; round: Round }
  | { type: 'round-finished'; round: Round; winners: PlayerRecord[] };

/** Runs a tournament of Paper, Scissors, Rock: it stores the players' names, and plays the rounds. */
export class PSR {
  /** The 16 players of the default tournament. */
  static readonly NAMES: readonly string[] =
    'Ada Bertie Clara Dmitri Edith Farid Greta Hugo Imogen Jun Kofi Lena Mabel Nikhil Olive Pip'.split(
      ' ',
    );

  /** Says which rounds there are, and who enters each. In a knockout, the last round's winners do. */
  readonly format: Format;
  readonly #rounds = new Map<RoundId, Round>();
  #names: readonly string[];
  #currentRound: Round | undefined;

  constructor(names: readonly string[], context: TournamentContext) {
    this.#names = names;
    const gamesOf = (entrant: number): Pairing[] =>
      this.format.schedule.flatMap((round) => round.gameOf(entrant) ?? []);
    this.format = formatOf(context.setup).create({
      ...context,
      playerCount: names.length,
      tieBreaks: tieBreaksOf(context.setup),
      newPlayer: (entrant) => new PlayerRecord(this.#names[entrant]!, entrant),
      newRound: (plan, playerCount, onDecided) => {
        const round = new Round(playerCount, { ...context, gamesOf, plan, onDecided });
        this.#rounds.set(round.id, round);
        // A Swiss round that is paired again takes the place of the old one.
        if (this.#currentRound?.id === round.id) this.#currentRound = round;
        return round;
      },
    });
  }

  /** Plays the rounds in a loop, until none is left. The throws come from `randomSeed`. */
  async *main(randomSeed: string, choices: Choices): AsyncGenerator<TournamentEvent> {
    for (let round = this.currentRound; round; round = this.currentRound) {
      yield { type: 'round-started', round };
      const winners = yield* round.playRound(randomSeed, choices);
      yield { type: 'round-finished', round, winners };
    }
  }

  /** Everybody's name, by entry index. */
  get names(): readonly string[] {
    return this.#names;
  }

  /** The earliest round with a game to play, or nothing once the tournament is over. */
  get currentRound(): Round | undefined {
    if (!this.#currentRound || this.#currentRound.isFinished) {
      this.#currentRound = this.format.schedule.find((round) => !round.isFinished);
    }
    return this.#currentRound;
  }

  round(id: RoundId): Round | undefined {
    return this.#rounds.get(id);
  }

  rename(entrant: number, name: string): void {
    if (entrant >= this.#names.length) refuse('There is no such player to rename.');
    this.#names = this.#names.with(entrant, name);
    for (const player of this.format.schedule.flatMap((round) => round.currentPlayers)) {
      if (isPlayer(player) && player.entrant === entrant) player.name = name;
    }
  }
}
