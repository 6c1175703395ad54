import type { NumberType } from "../numbers/number-types";

/** What a sketch is compiled for. */
export interface Chip {
  readonly id: "blinks" | "uno" | "d1-mini";
  /** C++'s `int`, to which every smaller type is promoted. */
  readonly int: "int16" | "int32";
  readonly name: string;
}

export const chips = {
  blinks: { id: "blinks", int: "int16", name: "Blinks tiles" },
  uno: { id: "uno", int: "int16", name: "an Arduino Uno" },
  "d1-mini": { id: "d1-mini", int: "int32", name: "a Wemos D1 mini" },
} as const satisfies Record<string, Chip>;

/** The types that C++ calculates in, from the lowest rank to the highest. */
export const RANKED: readonly NumberType[] = ["int16", "uint16", "int32", "uint32", "float32"];

export function promoted(type: NumberType, chip: Chip): NumberType {
  return RANKED[Math.max(RANKED.indexOf(type), RANKED.indexOf(chip.int))];
}

/** The type in which C++ combines two numbers. */
export function commonType(a: NumberType, b: NumberType, chip: Chip): NumberType {
  return promoted(RANKED.indexOf(a) > RANKED.indexOf(b) ? a : b, chip);
}

export function cppType(type: NumberType): string {
  return type === "float32" ? "float" : `${type}_t`;
}
