import type { Random } from '../random';

/** The xoshiro128** generator in a typed array, for a loop that draws billions of numbers. */
export class FastRandom {
  readonly #state: Int32Array;
  /** How many bits are drawn: few enough that multiplying by the `largest` count cannot overflow. */
  readonly #bits: number;

  constructor(random: Random, largest: number) {
    this.#state = Int32Array.from(random.stateWords());
    this.#bits = largest < 128 ? 24 : 21;
  }

  /** A number from 0 to `count - 1`, without bias, by Lemire's multiply-and-reject method. */
  below(count: number): number {
    const bits = this.#bits;
    for (;;) {
      const product = (this.#next() >>> (32 - bits)) * count;
      const fraction = product & ((1 << bits) - 1);
      if (fraction >= count || fraction >= (1 << bits) % count) return product >>> bits;
    }
  }

  #next(): number {
    const state = this.#state;
    const scrambled = Math.imul(state[1]!, 5);
    const shifted = state[1]! << 9;
    state[2]! ^= state[0]!;
    state[3]! ^= state[1]!;
    state[1]! ^= state[2]!;
    state[0]! ^= state[3]!;
    state[2]! ^= shifted;
    state[3] = (state[3]! << 11) | (state[3]! >>> 21);
    return Math.imul((scrambled << 7) | (scrambled >>> 25), 9);
  }
}
