// How a face's colour looks, and what it is called.
import { MAX_LEVEL, type Color } from "../../../runtime/devices/blinks/color";
import { tileFlags, unpackFace } from "../../../runtime/devices/blinks/view";
import { say } from "../../../speech/reader";
import type { ShownTile } from "./shown-tile";

/** The milky plastic of a tile that is off. */
const UNLIT = [52, 57, 88] as const;

/** LEDs look brighter than their level says. */
const GAMMA = 0.7;

const looks: Map<Color, string> = new Map();

export function lookOf(color: Color): string {
  let look = looks.get(color);
  if (!look) {
    const levels = [color.r, color.g, color.b].map((level) => (level / MAX_LEVEL) ** GAMMA);
    const plastic = 1 - 0.6 * Math.max(...levels);
    const channels = levels.map((level, i) =>
      Math.round(level * 255 + (1 - level) * plastic * UNLIT[i]),
    );
    look = `rgb(${channels.join(" ")})`;
    looks.set(color, look);
  }
  return look;
}

export function nameOf({ r, g, b }: Color): string {
  const [least, most] = [Math.min(r, g, b), Math.max(r, g, b)];
  if (most === 0) return say("off");
  const angle = Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b);
  const twelfth = Math.round((6 * angle) / Math.PI + 12) % 12;
  const [red, green, blue] = [say("red"), say("green"), say("blue")];
  const hues = [red, say("orange"), say("yellow"), green, green, green];
  hues.push(say("cyan"), blue, blue, say("violet"), say("magenta"), say("pink"));
  const hue = least > 0.75 * most ? say("white") : hues[twelfth];
  return most < MAX_LEVEL / 2 ? say("dim {hue}", { hue }) : hue;
}

/** For those who can't see the colours, or can't tell them apart. */
export function describe({ id, faces, flags }: ShownTile): string {
  const names = faces.map((face) => nameOf(unpackFace(face).color));
  let state = new Set(names).size === 1 ? names[0] : names.join(", ");
  if (flags & tileFlags.asleep) state = say("asleep");
  if (flags & tileFlags.crashed) state = say("stopped by an error");
  return say("Tile {id}: {state}", { id, state });
}
