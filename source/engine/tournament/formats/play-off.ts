import { difference } from 'es-toolkit';
import type { FormatContext } from '../format-context';
import { otherSide } from '../moves';
import type { Round } from '../round';
import { namedRound } from '../round-plan';
import { seatField } from './elimination';

/** Short rounds among players who are level, until it is known which of them take the places at stake. */
export class PlayOff {
  readonly rounds: Round[] = [];
  readonly #merits = new Map<number, number>();
  readonly #context: FormatContext;
  readonly #name: string;
  readonly #onSettled: () => void;

  constructor(context: FormatContext, tableName: string, onSettled: () => void) {
    this.#context = context;
    this.#name = tableName === '' ? 'Play-off' : `${tableName} play-off`;
    this.#onSettled = onSettled;
  }

  /** Positive for a player who went through and negative for one who went out, the more so the sooner. */
  meritOf(entrant: number): number {
    return this.#merits.get(entrant) ?? 0;
  }

  /**
   * Starts a round. If there are places for at most half of the contenders, its losers are out.
   * Otherwise its winners are through. The rest play again.
   */
  play(contenders: readonly number[], places: number): void {
    const number = this.rounds.length + 1;
    if (places === 0 || places === contenders.length) {
      for (const entrant of contenders) this.#merits.set(entrant, (places === 0 ? -1 : 1) / number);
      return this.#onSettled();
    }
    const name = number === 1 ? this.#name : `${this.#name}, round ${number}`;
    const id = `${this.#name.toLowerCase()} ${number}`;
    const plan = { ...namedRound('play-off', number, name), id };
    // With an odd number, the first in the list waits for the next round.
    const playing = contenders.slice(contenders.length % 2);
    const round = this.#context.newRound(plan, playing.length, () => {
      if (!round.isFinished) return;
      const dropsLosers = 2 * places <= contenders.length;
      // Somebody has to go on, so if both forfeit, the earlier entrant counts as the winner.
      const settled = round.pairings.map(
        ({ players, winner = 0 }) => players[dropsLosers ? otherSide(winner) : winner].entrant,
      );
      for (const entrant of settled) this.#merits.set(entrant, (dropsLosers ? -1 : 1) / number);
      this.play(difference(contenders, settled), dropsLosers ? places : places - settled.length);
    });
    this.rounds.push(round);
    seatField(this.#context, round, playing);
  }
}
