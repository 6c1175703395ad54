/** Pixels along each side of the display. */
export const SIZE = 8;

export const JOYSTICK_KEYS = ["up", "down", "left", "right", "enter"] as const;
export type JoystickKey = (typeof JOYSTICK_KEYS)[number];

/** All that a Sense HAT's picture needs. */
export type SenseHatView = {
  /** Row by row, 0xRRGGBB, as they stand after any rotation. */
  readonly pixels: readonly number[];
  readonly lowLight: boolean;
  /** In signed degrees, as the action `tilt` takes them. */
  readonly roll: number;
  readonly pitch: number;
  readonly held: readonly JoystickKey[];
  readonly temperature: number;
  readonly humidity: number;
  readonly pressure: number;
};
