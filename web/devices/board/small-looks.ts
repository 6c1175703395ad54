// The boards as they stand on the floor. The display is far larger than life, so that it can be read.
import type { Point } from "../../widgets/point";

export interface SmallLook {
  /** All that never changes: SVG paths with their colours, the lowest first. */
  readonly body: readonly (readonly [path: string, colour: string])[];
  /** Of the first path, which is the outline. */
  readonly edge: string;
  readonly buttons: Readonly<Record<"A" | "B", string>>;
  readonly pins: Readonly<Record<string, Point>>;
  readonly rgbLeds: readonly Point[];
}

const GOLD = "#dcb252";

function discs(points: readonly Point[], radius: number): string {
  const disc = ({ x, y }: Point): string => `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;
  return points.map(disc).join("");
}

const EDGE_PINS: Readonly<Record<string, Point>> = {
  P0: { x: -40, y: 32 },
  P1: { x: -20, y: 32 },
  P2: { x: 0, y: 32 },
  "3V": { x: 20, y: 32 },
  GND: { x: 40, y: 32 },
};

export const smallMicrobit: SmallLook = {
  body: [
    ["M-41-37h82a9 9 0 0 1 9 9v61a4 4 0 0 1-4 4h-92a4 4 0 0 1-4-4v-61a9 9 0 0 1 9-9z", "#0c0d13"],
    ["M-50-19v-9a9 9 0 0 1 9-9h9z", "#2fd0c8"],
    ["M-50 28H50v5a4 4 0 0 1-4 4h-92a4 4 0 0 1-4-4z", GOLD],
    [discs(Object.values(EDGE_PINS), 2.8), "#0c0d13"],
  ],
  edge: "#6c739e",
  buttons: { A: "#22232b", B: "#22232b" },
  pins: EDGE_PINS,
  rgbLeds: [],
};

const TIPS: Readonly<Record<string, Point>> = {
  GND: { x: -36, y: -31 },
  "3V": { x: 36, y: -31 },
  P0: { x: -45, y: 13 },
  P1: { x: -33, y: 32 },
  P2: { x: 33, y: 32 },
  P3: { x: 45, y: 13 },
};

export const smallCalliope: SmallLook = {
  body: [
    ["M-40-37H40q4 14 10 23v31q-8 8-12 20h-76q-4-12-12-20v-31q6-9 10-23z", "#0e4a5c"],
    ["M-30-34h60v60h-60z", "#06222b"],
    [discs(Object.values(TIPS), 4.5), GOLD],
  ],
  edge: "#5fa3b5",
  buttons: { A: "#1f6fe0", B: "#dd2a3c" },
  pins: TIPS,
  rgbLeds: [-13, 0, 13].map((x) => ({ x, y: 31.5 })),
};
