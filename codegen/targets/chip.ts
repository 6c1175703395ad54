import type { Problem } from "../../runtime/problem";
import type { Facts } from "../numbers/facts";
import type { NumberType } from "../numbers/number-types";
import type { TermRanges } from "../numbers/term-ranges";
import type { Helpers } from "./helper";

/** Sizes are in bytes. */
export interface Processor {
  /** Of a pointer, and of a return address. */
  readonly pointer: number;
  /** The least that a variable takes on the stack. */
  readonly register: number;
  /** What the compiler saves besides, in a call that keeps more than a pointer's worth. */
  readonly spare: number;
  /** A call's frame is a multiple of this. */
  readonly frame: number;
  /** What the serial port takes, if it is used. */
  readonly serial: number;
}

export const AVR_PROCESSOR = { pointer: 2, register: 1, spare: 4, frame: 1 } as const;

/** In bytes: what a chip has, and what the parts of a sketch take of it, fitted to compiled games. */
export interface Flash {
  readonly room: number;
  readonly base: number;
  readonly operation: number;
  readonly call: number;
  /** Each of the device's calls brings its code along once. */
  readonly deviceCall: number;
  readonly fractions: number;
}

/** What a sketch is compiled for: a board and its core. */
export interface Chip {
  /** The id of a kind of device, and of one of that kind's `boards`. */
  readonly device: string;
  readonly id: string;
  /** In a sketch's first line, by which it is known again. */
  readonly name: string;
  /** C++'s `int`, to which every smaller type is promoted. */
  readonly int: "int16" | "int32";
  readonly hasUnsignedChar?: boolean;
  /** Its `double` is more exact than the bench's. */
  readonly hasWideDouble?: boolean;
  /** `min`, `max` and their like are functions, which work out each argument once. */
  readonly hasMathsFunctions?: boolean;
  readonly processor: Processor;
  /** Set if a game can fill it. */
  readonly flash?: Flash;
  /** All global names of the core, between spaces. `wifi_*` is a whole family. */
  readonly coreNames: string;
  /** What the core lacks, or has in another form than the bench. */
  readonly helpers: Helpers;
  /** The serial port's speed, unless the program names one. Absent if it has only one. */
  readonly usualBaud?: number;
  /** Above this, `delayMicroseconds` needs the helper `longMicroseconds`. */
  readonly mostMicroseconds?: number;
  /** A statement that long work must run now and then, or the chip resets itself. */
  readonly giveWay?: string;
  /** A helper that has work to do while the program waits in a loop, and the statement for that. */
  readonly tending?: { readonly helper: string; readonly statement: string };
  /** A sketch with one of these names is for this kind of device. */
  readonly tellingNames?: readonly string[];
  /** The pins that the kind's other boards lack. Those that `overrule` count for more than the user's word. */
  readonly ownPins?: { readonly names: RegExp; readonly overrule?: boolean };
  /** Where the board differs from the bench, which follows the `benchBoard` that the program names. */
  differences?(facts: Facts, ranges: TermRanges, benchBoard?: string): Problem[];
}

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
