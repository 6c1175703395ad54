import type { Json } from "../json";
import type { Lights } from "../kernel/device-kind";

export type Rgb = readonly number[];

/** Row after row, from 0 to 255. `leds` may come from a project's check, and have any shape. */
export function coloursOf({ rows, columns, colours, full }: Lights, leds: Json): Rgb[] {
  const lights = Array.isArray(leds) ? (leds as unknown[]).flat(rows > 1 ? 1 : 0) : [];
  return lights.slice(0, rows * columns).map((light) => {
    const levels: unknown[] = colours === "rgb" && Array.isArray(light) ? light : [light];
    return [0, 1, 2].map((i) => Math.round((255 * Number(levels[i] ?? 0)) / full));
  });
}
