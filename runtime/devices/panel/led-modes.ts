import type { Random } from "../../kernel/random";

export const LED_MODES = { Off: 0, On: 1, Fade: 2, Flicker: 3 } as const;

/** A fading or flickering LED gets a new level this often. */
export const LED_TICK_MS = 25;

const FADE_TICKS = 64;
const FADE_TOP = FADE_TICKS / 2 - 1;

export function isMoving(mode: number): boolean {
  return mode === LED_MODES.Fade || mode === LED_MODES.Flicker;
}

/** Ticks count from power-on, so that two fading LEDs keep in step. */
export function levelOf(mode: number, tick: number, chance: Random): number {
  if (mode === LED_MODES.Flicker) return chance.between(0, 255);
  if (mode !== LED_MODES.Fade) return mode === LED_MODES.On ? 255 : 0;
  const phase = tick % FADE_TICKS;
  const height = Math.min(phase, FADE_TICKS - 1 - phase);
  // Squared, because the eye is keenest in the dark.
  return Math.floor((height * height * 255) / (FADE_TOP * FADE_TOP));
}
