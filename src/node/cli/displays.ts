// Draws a device's `leds` in the terminal.
import pc from "picocolors";
import { deviceKind } from "../../../runtime/devices";
import { coloursOf, type Rgb } from "../../../runtime/devices/lights";
import type { Look } from "../../run/runner";

const FULL = 255;

export function drawPixel(rgb: Rgb): string {
  if (rgb.every((channel) => channel === 0)) return pc.dim("·");
  return pc.isColorSupported ? `\x1b[38;2;${rgb.join(";")}m●\x1b[39m` : "●";
}

/** The brightness is also given in words: not every terminal has colours. */
export function drawDisplay(kind: string, { leds, seen, brightness = FULL }: Look): string[] {
  const { lights } = deviceKind(kind);
  const pixels = coloursOf(lights, seen ?? leds).map(drawPixel);
  const picture = Array.from({ length: lights.rows }, () =>
    pixels.splice(0, lights.columns).join(" "),
  );
  return brightness < FULL ? [...picture, pc.dim(`brightness ${brightness} of ${FULL}`)] : picture;
}
