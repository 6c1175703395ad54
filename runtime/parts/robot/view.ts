import type { RobotModel } from "../../world/robot-models";

/** How far a sonar's beam spreads to each side for each metre ahead: it is 15° wide. */
export const BEAM_SPREAD = 0.1317;

export type Colour = readonly [red: number, green: number, blue: number];

type Both<T> = readonly [left: T, right: T];

/** Its sonar, its servos and the LEDs under it are parts of their own. */
export type RobotView = {
  readonly kind: RobotModel;
  /** From -100 to 100 per cent. */
  readonly motors: Both<number>;
  readonly headlights: Both<Colour>;
  readonly seesLine: Both<boolean>;
  /** Its sonar has just been used. */
  readonly isPinging: boolean;
};

/** In metres, from the middle of the axle. */
export interface Build {
  /** From one wheel to the other. */
  readonly track: number;
  /** In metres a second. */
  readonly topSpeed: number;
  readonly lineSensors: { readonly ahead: number; readonly apart: number };
  readonly sonarAhead: number;
}
