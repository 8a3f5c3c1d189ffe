import type { Entry } from '../entry';
import type { Side } from '../moves';
import type { Round } from '../round';
import { seatField } from './elimination';

/** Short rounds among players who are level, until it is known which of them take the places at stake. */
export class PlayOff {
  readonly rounds: Round[] = [];
  readonly #merits = new Map<number, number>();
  readonly #entry: Entry;
  readonly #name: string;
  readonly #onSettled: () => void;

  constructor(entry: Entry, tableName: string, onSettled: () => void) {
    this.#entry = entry;
    this.#name = tableName === '' ? 'Play-off' : `${tableName} play-off`;
    this.#onSettled = onSettled;
  }

  /** More for going through sooner, and less for going out sooner. */
  meritOf(entrant: number): number {
    return this.#merits.get(entrant) ?? 0;
  }

  /** With places for at most half of them the losers are out. With more, the winners are through. */
  play(contenders: readonly number[], places: number): void {
    const number = this.rounds.length + 1;
    if (places === 0 || places === contenders.length) {
      for (const entrant of contenders) this.#merits.set(entrant, (places === 0 ? -1 : 1) / number);
      return this.#onSettled();
    }
    const name = number === 1 ? this.#name : `${this.#name}, round ${number}`;
    const plan = {
      id: `${this.#name.toLowerCase()} ${number}`,
      stage: 'play-off',
      number,
      name,
      title: name,
      heading: name,
    };
    // With an odd number, the first in the list waits for the next round.
    const playing = contenders.slice(contenders.length % 2);
    const round = this.#entry.newRound(plan, playing.length, () => {
      if (!round.isFinished) return;
      // Somebody has to go on, so if both forfeit it is the earlier entrant.
      const on = (side: (winner: Side) => number): number[] =>
        round.pairings.map(({ players, winner = 0 }) => players![side(winner)]!.entrant);
      const dropsLosers = 2 * places <= contenders.length;
      const settled = on((winner) => (dropsLosers ? 1 - winner : winner));
      for (const entrant of settled) this.#merits.set(entrant, (dropsLosers ? -1 : 1) / number);
      this.play(
        contenders.filter((entrant) => !settled.includes(entrant)),
        dropsLosers ? places : places - settled.length,
      );
    });
    this.rounds.push(round);
    seatField(this.#entry, round, playing);
  }
}
