/** 64 bits, from two multiplicative hashes. It tells texts apart, and is no proof against forgery. */
export function sourceHash(source: string): string {
  let [low, high] = [0x811c9dc5, source.length];
  for (let i = 0; i < source.length; i++) {
    const unit = source.charCodeAt(i);
    low = Math.imul(low ^ unit, 0x01000193);
    high = Math.imul(high ^ unit, 0x5bd1e995);
    high ^= high >>> 15;
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}
