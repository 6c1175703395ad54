/**
 * A stream of random numbers, fixed by the run's seed and the stream's name. Each device and link
 * has a stream of its own, so that one drawing more never changes what another draws.
 */
export class Random {
  private state: number;

  constructor(seed: number, name: string) {
    this.state = scramble(seed);
    for (let i = 0; i < name.length; i++) this.state = scramble(this.state + name.charCodeAt(i));
  }

  uint32(): number {
    this.state = (this.state + GOLDEN_STEP) | 0;
    return scramble(this.state) >>> 0;
  }

  /** From 0 up to but not including 1. */
  fraction(): number {
    return this.uint32() / 2 ** 32;
  }

  /** A whole number, both ends included. */
  between(min: number, max: number): number {
    return min + Math.floor(this.fraction() * (max - min + 1));
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }
}

const GOLDEN_STEP = 0x9e3779b9;

// MurmurHash3's finishing constants: each bit that goes in stirs every bit that comes out.
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
