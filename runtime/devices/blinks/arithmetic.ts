// blinklib's sums, as the tile's 16-bit chip works them out.

const WORD = 0xffff;

/** The chip does not trap a division by zero: every bit of the result is set. */
function divide(dividend: number, divisor: number): number {
  return divisor === 0 ? WORD : Math.floor(dividend / divisor);
}

/** Takes 16-bit arguments. A range that runs downwards wraps round, and gives nonsense. */
export function mapRange(
  value: number,
  fromLow: number,
  fromHigh: number,
  toLow: number,
  toHigh: number,
): number {
  if (value < fromLow) return toLow;
  if (value > fromHigh) return toHigh;
  const from = fromHigh - fromLow;
  const to = (toHigh - toLow) & WORD;
  const widen = from > to ? 1 : 0;
  return (toLow + divide((value - fromLow) * (to + widen), (from + widen) & WORD)) & WORD;
}

/** Marsaglia's xorshift32. Every tile starts with the same state, and so draws the same numbers. */
export class Dice {
  state: number = 2463534242 | 0;

  word(): number {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return this.state & WORD;
  }

  /** From 0 to `limit`, both included. */
  upTo(limit: number): number {
    const divisor = divide(WORD, (limit + 1) & WORD);
    for (;;) {
      const drawn = divide(this.word(), divisor);
      if (drawn <= limit) return drawn;
    }
  }
}
