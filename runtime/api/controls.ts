// What a block offers to play with in place of typing. Nothing of a control is stored with the
// blocks, so one that a declaration gains shows in every program that has the block.
import type { Words } from "../words";
import type { Sweep } from "./sounds";

/** A call's arguments as far as its block shows them: numbers, texts, and the values of members. */
export type Shown = readonly (number | string | undefined)[];

export interface Dial {
  readonly min: number;
  /** A dial that goes all the way round ends one step before it would begin again. */
  readonly max: number;
  readonly step: number;
  /** Where 0 points, in degrees clockwise from the top. */
  readonly zero: number;
  /** How many degrees clockwise one unit is. */
  readonly unit: number;
}

/** A shape in a square of 30. `body` is solid, `detail` lies on it, and `motion` is a line. */
export interface Stroke {
  readonly look: "body" | "detail" | "motion";
  readonly d: string;
  readonly transform?: string;
}

export interface Preset {
  readonly label: Words;
  readonly value: number;
}

export type ParamControl =
  /** For a boolean, or a number that is 1 or 0. */
  | { readonly kind: "switch"; readonly labels?: readonly [off: Words, on: Words] }
  /** For a number, which can also be typed. */
  | { readonly kind: "presets"; readonly presets: readonly Preset[] }
  /** For a text. It offers what the program has in the other places with this key. */
  | { readonly kind: "suggestions"; readonly key: string }
  /** For an enum, whose menu then has columns. */
  | { readonly kind: "grid"; readonly columns: number }
  /** For a frequency. Its keys are the members of the enum that has this control. */
  | { readonly kind: "piano" }
  /** A function, where other arguments decide on it. */
  | { readonly kind: "dial"; readonly dial: Dial | ((args: Shown) => Dial | undefined) }
  /** For a call's first parameter. The second, if there is one, is `tempo`. */
  | { readonly kind: "melody"; readonly sounds: (args: Shown) => readonly Sweep[] };

export type DeclarationControl =
  /** For an enum of frequencies. */
  | { readonly kind: "piano" }
  /** For the two constants that it names. */
  | { readonly kind: "switch"; readonly off: string; readonly on: string }
  /** For an enum of angles. */
  | { readonly kind: "angles"; readonly dial: Dial }
  /** For an enum, by its members' names. */
  | { readonly kind: "drawings"; readonly drawings: Readonly<Record<string, readonly Stroke[]>> }
  /** For an enum, or for constants: those that share the control stand in for each other. */
  | { readonly kind: "sounds"; readonly sounds: (name: string) => readonly Sweep[] }
  /** For a constant, which stands in for the others that are of one of these families. */
  | { readonly kind: "instance"; readonly families: readonly string[] }
  /** For a property, which shares its blocks with the others of its class and type. */
  | { readonly kind: "combined"; readonly isWritable: boolean }
  /** For a call with the parameters wave, from, to, fromVolume, toVolume, ms, wobble and curve. */
  | { readonly kind: "sweep"; readonly sounds: (args: Shown) => readonly Sweep[] };

export const SWITCH: ParamControl = { kind: "switch" };
export const PIANO = { kind: "piano" } as const;

/** Clockwise from the top. */
export const FULL_CIRCLE: Dial = { min: 0, max: 359, step: 1, zero: 0, unit: 1 };
/** From the left over the top to the right. */
export const HALF_CIRCLE: Dial = { min: 0, max: 180, step: 1, zero: -90, unit: 1 };
