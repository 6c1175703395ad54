// What a board's picture is given, and what it may do to the board. The actions are:
//   click | down | up  CONTROL    one of `buttons`, or a place that senses touch: "logo", "P0"…
//                                 At a pin with a button clipped to it, it is that button
//   tilt ROLL PITCH               degrees; roll > 0 lowers the right edge, pitch > 0 the near one
//   gesture NAME                  one of `gestures`
//   set SENSOR VALUE              one of `sensors`
//   set PIN VALUE                 "P0"…, from 0 to 1023; a digital read gives 1 for all but 0
//   set distance CM [PIN]         what is in front of every sonar, or of that with this trigger
//   serial WORD…                  types a line, which the program can read
import type { Sweep } from "../../api/sounds";
import type { PartView } from "../../kernel/part";
import type { LogSummary } from "../../kernel/data-log";
import { words, type Words } from "../../words";
import type { ClipView } from "../../world/wires";

export const buttons = ["A", "B", "AB"] as const;

/** With the number of the event that each raises. */
export const gestures = {
  shake: { event: 11, label: words("shake") },
  "logo-up": { event: 1, label: words("logo up") },
  "logo-down": { event: 2, label: words("logo down") },
  "screen-up": { event: 5, label: words("screen up") },
  "screen-down": { event: 6, label: words("screen down") },
  "tilt-left": { event: 3, label: words("tilt left") },
  "tilt-right": { event: 4, label: words("tilt right") },
  "free-fall": { event: 7, label: words("free fall") },
  "3g": { event: 8, label: words("3g") },
  "6g": { event: 9, label: words("6g") },
  "8g": { event: 10, label: words("8g") },
} as const;

export type GestureName = keyof typeof gestures;

export interface Sensor {
  readonly label: Words;
  readonly unit: string;
  readonly min: number;
  readonly max: number;
  readonly initial: number;
}

function sensor(label: Words, unit: string, min: number, max: number, initial: number): Sensor {
  return { label, unit, min, max, initial };
}

export const sensors = {
  temperature: sensor(words("Temperature"), "°C", -5, 50, 21),
  light: sensor(words("Light"), "", 0, 255, 128),
  sound: sensor(words("Sound"), "", 0, 255, 128),
  heading: sensor(words("Compass"), "°", 0, 359, 90),
  magnet: sensor(words("Magnet"), "µT", -2000, 2000, 0),
} as const;

export type SensorName = keyof typeof sensors;

export type PinView = {
  /** As the actions name it: "P0". */
  readonly name: string;
  readonly mode: "digital-in" | "analog-in" | "touch" | "digital-out" | "analog-out" | "servo";
  /** Digital and touch: 0 or 1. Analog: 0 to 1023. Servo: degrees, 0 to 180. */
  readonly value: number;
};

/** With the board's own volume applied. */
export type SoundView = Sweep & {
  /** Bench time. A sound with another `start` is a new one, even at the same pitch. */
  readonly start: number;
};

export type BoardView = {
  /** It is about to be switched on, and has not run its program yet. */
  readonly isYetToStart?: true;
  /** 5 rows of 5 levels, 0 to 255, with the display's brightness applied. */
  readonly leds: readonly (readonly number[])[];
  /** The controls that are down: "A", "B", "logo", "P0"… Holding "AB" lists "A" and "B". */
  readonly held: readonly string[];
  readonly tilt: { readonly roll: number; readonly pitch: number };
  /** Null until the program uses the radio. */
  readonly radioGroup: number | null;
  /** At how many metres half of its packets are heard. Null whenever `radioGroup` is. */
  readonly radioRange: number | null;
  readonly sensors: Readonly<Record<SensorName, number>>;
  /** What the program has read or listened for, and so deserves a control. */
  readonly uses: readonly (SensorName | "tilt" | "logo" | "AB" | "serial")[];
  /** The gestures that the program has listened for, or could notice in what it reads. */
  readonly gestures: readonly GestureName[];
  /** The pins in use. */
  readonly pins: readonly PinView[];
  /** The pins that have a lead on them. Absent on a board that has none. */
  readonly clips?: readonly ClipView[];
  /** Absent on a board that has none. */
  readonly parts?: readonly PartView[];
  /** As 0xRRGGBB, with the brightness applied. Three on a Calliope mini, none on a micro:bit. */
  readonly rgbLeds: readonly number[];
  /** From -100 to 100 per cent. Empty until the program drives one; then one or two. */
  readonly motors: readonly number[];
  readonly sound: SoundView | null;
  /** Absent until a program has used the data logger. */
  readonly log?: LogSummary;
};
