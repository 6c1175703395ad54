// The files that real devices take.
import { calliopeVersions } from "../../runtime/devices/makecode/board-versions";

export const formats = {
  hex: { ending: ".hex", devices: ["microbit"] },
  mkcd: { ending: ".mkcd", devices: ["microbit", "calliope"] },
  ino: { ending: ".ino", devices: ["blinks", "panel"] },
  flow: { ending: ".flow.json", devices: ["sensehat"] },
} as const satisfies Record<string, { ending: string; devices: readonly string[] }>;

export type Format = keyof typeof formats;

export const arduinoBoards = ["uno", "d1-mini"] as const;
export type ArduinoBoard = (typeof arduinoBoards)[number];

/** All that a file can be made for, where a kind of device has a choice. */
export const realBoards = [...arduinoBoards, ...calliopeVersions] as const;
export type RealBoard = (typeof realBoards)[number];

export function boardsFor(device: string): readonly RealBoard[] {
  if (device === "panel") return arduinoBoards;
  return device === "calliope" ? calliopeVersions : [];
}

export const boardNames: Readonly<Record<RealBoard, string>> = {
  uno: "Arduino Uno",
  "d1-mini": "D1 mini",
  "mini-1": "Calliope mini 1",
  "mini-2": "Calliope mini 2",
  "mini-3": "Calliope mini 3",
};

/** The one that goes straight onto the device comes first. */
export function formatsFor(device: string): Format[] {
  const all = Object.keys(formats) as Format[];
  return all.filter((format) => formats[format].devices.some((each) => each === device));
}
