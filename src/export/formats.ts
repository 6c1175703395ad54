// The files that real devices take.

export const formats = {
  hex: { ending: ".hex", devices: ["microbit"] },
  mkcd: { ending: ".mkcd", devices: ["microbit", "calliope"] },
  ino: { ending: ".ino", devices: ["blinks", "panel"] },
  flow: { ending: ".flow.json", devices: ["sensehat"] },
} as const satisfies Record<string, { ending: string; devices: readonly string[] }>;

export type Format = keyof typeof formats;

export const arduinoBoards = ["uno", "d1-mini"] as const;
export type ArduinoBoard = (typeof arduinoBoards)[number];

export const boardNames: Readonly<Record<ArduinoBoard, string>> = {
  uno: "Arduino Uno",
  "d1-mini": "D1 mini",
};

/** The one that goes straight onto the device comes first. */
export function formatsFor(device: string): Format[] {
  const all = Object.keys(formats) as Format[];
  return all.filter((format) => formats[format].devices.some((each) => each === device));
}
