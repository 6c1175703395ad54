import type { Sweep } from "../../runtime/api/sounds";

/** A board takes this many steps along a logarithmic sweep. */
const STEPS = 90;

/** How far a sweep's pitch has got, from 0 to 1, when this share of its time is over. */
export function progressAt({ sweep }: Pick<Sweep, "sweep">, time: number): number {
  if (sweep === "curve") return Math.sin((time * Math.PI) / 2);
  return sweep === "logarithmic" ? Math.log(1 + time * (STEPS - 1)) / Math.log(STEPS) : time;
}

export function pitchAt(sound: Sweep, time: number): number {
  return sound.frequency + (sound.endFrequency - sound.frequency) * progressAt(sound, time);
}
