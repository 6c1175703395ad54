// Small pictures of sounds, with time running to the right.
import type { Sweep } from "../../runtime/api/sounds";
import { pitchAt } from "../sound/pitch";
import { draw } from "./svg";
import "./sound-picture.css";

const INSET = 3;
const POINTS_IN_A_SWEEP = 8;
/** So that a tune of two neighbouring notes doesn't seem to leap. */
const LEAST_OCTAVES = 1;

/** The height of each wave, from -1 to 1, at a share of one of its turns. */
const WAVES: Readonly<Record<Sweep["wave"], (share: number, turns: number) => number>> = {
  sine: (share) => Math.sin(2 * Math.PI * share),
  sawtooth: (share) => 2 * share - 1,
  triangle: (share) => 1 - 4 * Math.abs(share - 0.5),
  square: (share) => (share < 0.5 ? 1 : -1),
  noise: (_, turns) => (Math.sin(Math.floor(turns * 6) * 12.9898) * 43758.5453) % 1,
};

export function lineThrough(points: readonly (readonly [x: number, y: number])[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}

export function sharesUpTo(count: number): number[] {
  return Array.from({ length: count + 1 }, (_, i) => i / count);
}

/** A line for each note or sweep, as high as its pitch. */
export function drawTune(
  sounds: readonly Sweep[],
  width: number,
  height: number,
  into: SVGElement,
): void {
  const octaveOf = (hertz: number): number => Math.log2(Math.max(hertz, 20));
  const isHeard = (sound: Sweep): boolean => sound.volume + sound.endVolume > 0;
  const octaves = sounds
    .filter(isHeard)
    .flatMap((s) => [s.frequency, s.endFrequency].map(octaveOf));
  const [low, high] = [Math.min(...octaves), Math.max(...octaves)];
  const yOf = (hertz: number): number =>
    height / 2 -
    ((octaveOf(hertz) - (low + high) / 2) * (height - 2 * INSET)) /
      Math.max(high - low, LEAST_OCTAVES);
  const whole = sounds.reduce((sum, { duration }) => sum + (duration ?? 0), 0) || 1;
  let left = 0;
  const lines = sounds.map((sound) => {
    const [start, across] = [left, ((sound.duration ?? 0) / whole) * width];
    left += across;
    if (!isHeard(sound)) return "";
    const gap = Math.min(2, across / 2);
    const shares = sharesUpTo(sound.frequency === sound.endFrequency ? 1 : POINTS_IN_A_SWEEP);
    return lineThrough(
      shares.map((t) => [start + gap + t * (across - 2 * gap), yOf(pitchAt(sound, t))]),
    );
  });
  draw("path", { class: "sound-picture", d: lines.join(""), "stroke-width": 3 }, into);
}

/** Its wave: tall where it is loud, and tight where it is high. */
export function drawWave(sound: Sweep, width: number, height: number, into: SVGElement): void {
  const count = width * 3;
  let turns = 0;
  const points = sharesUpTo(count).map((t): [number, number] => {
    turns += (Math.sqrt(Math.max(0, pitchAt(sound, t))) * Math.sqrt(width)) / 45 / count;
    const volume = sound.volume + (sound.endVolume - sound.volume) * t;
    const level = WAVES[sound.wave](turns % 1, turns) * volume;
    return [t * width, height / 2 - level * (height / 2 - INSET)];
  });
  draw("path", { class: "sound-picture", d: lineThrough(points), "stroke-width": 1.5 }, into);
}
