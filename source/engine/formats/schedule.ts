import { refuse } from '../../text/input-error';
import type { RoundId } from '../tournament/moves';
import { formatOf } from '.';
import type { Format } from './format';
import { isPlayer, SeatedPlayer } from './pairing';
import type { TournamentContext } from './round-plan';
import { ScheduledRound } from './scheduled-round';

/** The rounds of a tournament in any format, and its players' names. */
export class Schedule {
  /** Says which rounds there are, and who enters each. In a knockout, the last round's winners do. */
  readonly format: Format;
  readonly #rounds = new Map<RoundId, ScheduledRound>();
  #names: readonly string[];
  #currentRound: ScheduledRound | undefined;

  constructor(names: readonly string[], context: TournamentContext) {
    this.#names = names;

    this.format = formatOf(context.setup).create({
      ...context,
      playerCount: names.length,

      newPlayer: (entrant) => new SeatedPlayer(this.#names[entrant]!, entrant),
      newRound: (plan, playerCount, onDecided) => {
        const round = new ScheduledRound(playerCount, { ...context, plan, onDecided });
        this.#rounds.set(round.id, round);
        // A Swiss round that is paired again takes the place of the old one.
        if (this.#currentRound?.id === round.id) this.#currentRound = round;
        return round;
      },
    });
  }

  /** The players' names, by entry index. */
  get names(): readonly string[] {
    return this.#names;
  }

  /** The earliest round with a game to play, or nothing once the tournament is over. */
  get currentRound(): ScheduledRound | undefined {
    if (!this.#currentRound || this.#currentRound.isFinished) {
      this.#currentRound = this.format.rounds.find((round) => !round.isFinished);
    }
    return this.#currentRound;
  }

  round(id: RoundId): ScheduledRound | undefined {
    return this.#rounds.get(id);
  }

  rename(entrant: number, name: string): void {
    if (entrant >= this.#names.length) refuse('There is no such player to rename.');
    this.#names = this.#names.with(entrant, name);
    for (const player of this.format.rounds.flatMap((round) => round.currentPlayers)) {
      if (isPlayer(player) && player.entrant === entrant) player.name = name;
    }
  }
}
