import type { Random } from "../../kernel/random";

// Park and Miller's "minimal standard" generator, which is the one in an Uno's C library.
export const MULTIPLIER = 16807;
export const MODULUS = 2 ** 31 - 1;
export const STATE_FOR_ZERO = 123459876;

/** Arduino's `random`. After `randomSeed` it gives the very numbers that an Uno gives. */
export class ArduinoRandom {
  private state: number;

  constructor(chance: Random) {
    this.state = chance.between(1, MODULUS - 1);
  }

  seed(seed: number): void {
    if (seed !== 0) this.state = seed | 0;
  }

  below(limit: number): number {
    if (limit === 0) return 0;
    const next = ((this.state || STATE_FOR_ZERO) * MULTIPLIER) % MODULUS;
    this.state = next < 0 ? next + MODULUS : next;
    return this.state % limit;
  }

  between(min: number, limit: number): number {
    return min >= limit ? min : (min + this.below((limit - min) | 0)) | 0;
  }
}
