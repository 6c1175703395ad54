/** One note or sweep. A melody is one of these after another, and its rests have no volume. */
export type Sweep = {
  /** In milliseconds; null for a tone that rings until it is stopped. */
  readonly duration: number | null;
  readonly wave: "sine" | "sawtooth" | "triangle" | "square" | "noise";
  /** In hertz, at the start and at the end. */
  readonly frequency: number;
  readonly endFrequency: number;
  /** From 0 to 1. */
  readonly volume: number;
  readonly endVolume: number;
  /** How the frequency gets from start to end. */
  readonly sweep: "linear" | "curve" | "logarithmic";
  readonly effect: "none" | "vibrato" | "tremolo" | "warble";
};

/** A frequency of 0 is a rest. */
export function toneOf(frequency: number, duration: number | null): Sweep {
  const volume = frequency > 0 ? 1 : 0;
  const steady = { frequency, endFrequency: frequency, volume, endVolume: volume };
  return { duration, wave: "square", ...steady, sweep: "linear", effect: "none" };
}
