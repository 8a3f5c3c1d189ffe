import type { Random } from '../random';

/** The xoshiro128** generator in a typed array, for a loop that draws billions of numbers. */
export class FastRandom {
  readonly #state: Int32Array;

  constructor(random: Random) {
    this.#state = Int32Array.from(random.stateWords());
  }

  /** Draws a small whole number, without bias: Lemire's multiply-and-reject method on 24 bits. */
  below(count: number): number {
    for (;;) {
      const product = (this.#next() >>> 8) * count;
      const fraction = product & 0xffffff;
      if (fraction >= count || fraction >= 0x1000000 % count) return product >>> 24;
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
