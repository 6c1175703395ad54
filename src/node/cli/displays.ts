// Draws a device's `leds` in the terminal.
import pc from "picocolors";
import type { Json } from "../../../runtime/json";
import type { Look } from "../../run/runner";

type Rgb = readonly number[];

const FULL = 255;

const red = (level: number): Rgb => [level, 0, 0];
const boardPixels = (leds: Json): Rgb[][] => (leds as number[][]).map((row) => row.map(red));

/** Rows of colours, 0–255. A kind that is not here is printed as JSON. */
const pixelsByKind: Readonly<Partial<Record<string, (leds: Json) => Rgb[][]>>> = {
  microbit: boardPixels,
  calliope: boardPixels,
  blinks: (leds) => [(leds as Rgb[]).map((face) => face.map((c) => Math.round((c * 255) / 31)))],
  panel: (leds) => [(leds as number[]).map(red)],
  sensehat: (leds) => leds as Rgb[][],
};

function drawPixel(rgb: Rgb): string {
  if (rgb.every((channel) => channel === 0)) return pc.dim("·");
  return pc.isColorSupported ? `\x1b[38;2;${rgb.join(";")}m●\x1b[39m` : "●";
}

/** The brightness is also given in words: not every terminal has colours. */
export function drawDisplay(kind: string, { leds, seen, brightness = FULL }: Look): string[] {
  const rows = pixelsByKind[kind]?.(seen ?? leds);
  const picture = rows?.map((row) => row.map(drawPixel).join(" ")) ?? [JSON.stringify(leds)];
  return brightness < FULL ? [...picture, pc.dim(`brightness ${brightness} of ${FULL}`)] : picture;
}
