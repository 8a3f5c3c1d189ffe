import { sum } from 'es-toolkit';
import { type Odds, oddsFrom } from './distribution';

/** A count of simulated games by their length. It takes the same memory however many there are. */
export class GameLengths {
  readonly #counts: Float64Array;
  games = 0;

  constructor(ballCount: number) {
    this.#counts = new Float64Array(ballCount + 1);
  }

  add(calls: number): void {
    this.#counts[calls]!++;
    this.games++;
  }

  /** The observed odds, and the standard error of their mean, which takes two games to know. */
  estimate(): Odds & { standardError: number | null } {
    const counts = [...this.#counts];
    const odds = oddsFrom(counts.map((_, calls) => sum(counts.slice(0, calls + 1)) / this.games));
    const squares = sum(counts.map((count, calls) => count * (calls - odds.mean) ** 2));
    return {
      ...odds,
      standardError: this.games < 2 ? null : Math.sqrt(squares / (this.games - 1) / this.games),
    };
  }
}
