// All that a run depends on besides its programs, devices, inputs and seed.
import type { Stroke } from "../world/strokes";
import type { Faults } from "./faults";

/** Two pins, each as `DEVICE:PIN`. */
export type Wire = readonly [from: string, to: string];

export interface FloorPlan {
  /** Metres along x and y, from the place 0, 0. Wanderers stay inside it. */
  readonly size?: readonly [width: number, depth: number];
  /** Robots bump into these, and their sonars hear them. */
  readonly walls?: readonly Stroke[];
  /** Black tape, for robots to follow. */
  readonly lines?: readonly Stroke[];
}

export interface Conditions {
  readonly faults?: Faults;
  /** The first board is switched on at 0, and each other one within this many milliseconds. */
  readonly startSpread?: number;
  /** Each board's clock runs a little fast or slow. */
  readonly clockDrift?: boolean;
  /** Packets that overlap in the air are lost where both are heard. */
  readonly collisions?: boolean;
  readonly wires?: readonly Wire[];
  readonly floor?: FloorPlan;
}

/** What goes on between real boards even when nothing is broken. New projects have it all. */
export const REAL_LIFE = {
  startSpread: 500,
  clockDrift: true,
  collisions: true,
} as const satisfies Conditions;

/** Every key is there, so that spreading the result replaces all of another's conditions. */
export function conditionsOf(whole: Conditions): Conditions {
  const { faults, startSpread, clockDrift, collisions, wires, floor } = whole;
  return { faults, startSpread, clockDrift, collisions, wires, floor };
}
