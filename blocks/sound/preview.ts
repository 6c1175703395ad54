// Lets the user hear a value that she is choosing, one at a time.
import type { Sweep } from "../../runtime/api/sounds";
import { hushBench, startSounds, type Stop } from "./synthesizer";

/** A context that has rested takes a moment to go on, and the last note must not be cut short. */
const WAKING_MS = 150;

let stopCurrent: Stop | undefined;

export function stopPreview(): void {
  stopCurrent?.();
}

/** `follow` is told the index of each sound as it begins, and nothing when all is over. */
export function preview(sounds: readonly Sweep[], follow?: (index?: number) => void): void {
  stopPreview();
  if (sounds.length === 0) return;
  const stops = [hushBench(), startSounds(sounds, "field")];
  let ms = 0;
  const timers = sounds.map(({ duration }, index) => {
    const timer = setTimeout(() => follow?.(index), ms);
    ms += duration ?? 0;
    return timer;
  });
  timers.push(setTimeout(stopPreview, ms + WAKING_MS));
  stopCurrent = (): void => {
    stopCurrent = undefined;
    timers.forEach(clearTimeout);
    for (const stop of stops) stop();
    follow?.();
  };
}
