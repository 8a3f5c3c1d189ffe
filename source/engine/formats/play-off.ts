import { difference } from 'es-toolkit';
import { otherSide } from '../tournament/moves';
import { seatField } from './elimination';
import type { FormatContext } from './format-context';
import { namedRound } from './round-plan';
import type { ScheduledRound } from './scheduled-round';

/** Short rounds among players who are level, until it is known which of them take the places at stake. */
export class PlayOff {
  readonly rounds: ScheduledRound[] = [];
  readonly #merits = new Map<number, number>();
  readonly #context: FormatContext;
  readonly #name: string;
  readonly #onSettled: () => void;

  constructor(context: FormatContext, standingsName: string, onSettled: () => void) {
    this.#context = context;
    this.#name = standingsName === '' ? 'Play-off' : `${standingsName} play-off`;
    this.#onSettled = onSettled;
  }

  /** A player's merit: positive if they went through and negative if they went out, the more so the sooner. */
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
