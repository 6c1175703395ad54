// A sound effect is text: parts of 72 digits with commas between them, each part one sweep.
import type { Sweep } from "../../../api/sounds";
import tables from "../../../generated/microbit-tables.json";
import type { Random } from "../../../kernel/random";
import { clamp } from "../clamp";

const PART_LENGTH = 72;
export const LOUDEST = 1023;

interface Field {
  readonly at: number;
  readonly digits: number;
  /** If it is less than the digits could hold. */
  readonly max?: number;
}

export const soundFields = {
  wave: { at: 0, digits: 1, max: 4 },
  volume: { at: 1, digits: 4, max: LOUDEST },
  frequency: { at: 5, digits: 4 },
  duration: { at: 9, digits: 4 },
  shape: { at: 13, digits: 2 },
  endFrequency: { at: 18, digits: 4 },
  endVolume: { at: 26, digits: 4, max: LOUDEST },
  steps: { at: 30, digits: 4 },
  fx: { at: 34, digits: 2, max: 3 },
  fxParam: { at: 36, digits: 4 },
  fxnSteps: { at: 40, digits: 4 },
  frequencyRandomness: { at: 44, digits: 4 },
  endFrequencyRandomness: { at: 48, digits: 4 },
  volumeRandomness: { at: 52, digits: 4 },
  endVolumeRandomness: { at: 56, digits: 4 },
  durationRandomness: { at: 60, digits: 4 },
  fxParamRandomness: { at: 64, digits: 4 },
  fxnStepsRandomness: { at: 68, digits: 4 },
} as const satisfies Record<string, Field>;

export type SoundField = keyof typeof soundFields;
type VariedField = "duration" | "frequency" | "endFrequency" | "volume" | "endVolume";

/** The values of the field `shape` that are not arpeggios. */
export const shapes = {
  None: 0,
  Linear: 1,
  Curve: 2,
  ExponentialRising: 5,
  ExponentialFalling: 6,
  Logarithmic: 18,
} as const;

const waves = ["sine", "sawtooth", "triangle", "square", "noise"] as const;
const effects = ["none", "vibrato", "tremolo", "warble"] as const;
const builtIn: ReadonlyMap<string, string> = new Map(Object.entries(tables.sounds));

/** One part of a sound effect. */
export class Sound {
  constructor(public digits: string = "0".repeat(PART_LENGTH)) {}

  get(name: SoundField): number {
    const { at, digits } = soundFields[name];
    return parseInt(this.digits.slice(at, at + digits));
  }

  set(name: SoundField, value: number): void {
    const { at, digits, max = Number("9".repeat(digits)) }: Field = soundFields[name];
    const text = String(clamp(0, max, value | 0)).padStart(digits, "0");
    this.digits = this.digits.slice(0, at) + text + this.digits.slice(at + digits);
  }

  sweep(random: Random): Sweep {
    const vary = (name: VariedField): number =>
      varied(this.get(name), this.get(`${name}Randomness`), random);
    const shape = this.get("shape");
    const frequency = vary("frequency");
    return {
      duration: vary("duration"),
      wave: waves[this.get("wave")] ?? "sine",
      frequency,
      endFrequency: shape === shapes.None ? frequency : vary("endFrequency"),
      volume: Math.min(1, vary("volume") / LOUDEST),
      endVolume: Math.min(1, vary("endVolume") / LOUDEST),
      sweep: sweepOf(shape),
      effect: effects[this.get("fx")] ?? "none",
    };
  }
}

/** The parts of a sound effect, or of the built-in one of that name. None if it is neither. */
export function soundsIn(text: string): Sound[] {
  const parts = (builtIn.get(text) ?? text).split(",");
  const valid = parts.every((part) => part.length === PART_LENGTH && /^\d+$/.test(part));
  return valid ? parts.map((part) => new Sound(part)) : [];
}

function varied(value: number, spread: number, random: Random): number {
  return spread === 0 ? value : Math.abs(value + random.between(-spread, spread));
}

function sweepOf(shape: number): Sweep["sweep"] {
  if (shape === shapes.Logarithmic) return "logarithmic";
  return shape === shapes.Curve ? "curve" : "linear";
}
