import { createHash } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

type Position = readonly (string | number)[];

/**
 * Unbiased random numbers, keyed by a seed and a position in the game. A position always gives the
 * same numbers, so neither undo nor the order of play can change a result.
 */
export class Random {
  readonly #key: Position;
  #generator: RandomGenerator | undefined;

  constructor(...key: Position) {
    this.#key = key;
  }

  at(...position: Position): Random {
    return new Random(...this.#key, ...position);
  }

  /** A number from 0 to `count - 1`, each as likely as any other. */
  below(count: number): number {
    this.#generator ??= xoroshiro128plusFromState(this.stateWords());
    return uniformInt(this.#generator, 0, count - 1);
  }

  shuffled<T>(items: readonly T[]): T[] {
    const order = [...items];
    for (let index = 0; index < order.length - 1; index++) {
      const other = index + this.below(order.length - index);
      [order[index], order[other]] = [order[other]!, order[index]!];
    }
    return order;
  }

  /** Hashes the key, so that no position says anything about another. */
  stateWords(): number[] {
    const digest = createHash('sha256').update(JSON.stringify(this.#key)).digest();
    return [0, 4, 8, 12].map((offset) => digest.readInt32BE(offset));
  }
}

/** A hash of the game code. Shown at the start, it proves at the end that the code never changed. */
export function sealOf(randomSeed: string): string {
  return createHash('sha256').update(randomSeed).digest('hex').slice(0, 16);
}
