import type { Category } from "../../../api/declaration";
import { words, type Words } from "../../../words";

function category(id: string, name: Words, colour: string): Category {
  return { id: `board-${id}`, name, colour };
}

function advanced(...details: Parameters<typeof category>): Category {
  return { ...category(...details), advanced: true };
}

export const basic = category("basic", words("Basic"), "#1565c0");
export const input = category("input", words("Input"), "#b0249c");
export const music = category("music", words("Music"), "#c62828");
export const led = category("led", words("LEDs"), "#5c2d91");
export const radio = category("radio", words("Radio"), "#c2185b");
export const motors = category("motors", words("Motors"), "#00767b");
export const game = advanced("game", words("Game"), "#00796b");
export const images = advanced("images", words("Images"), "#6a1b9a");
export const pins = advanced("pins", words("Pins"), "#9a3412");
export const serial = advanced("serial", words("Serial"), "#1e3a6f");
export const control = advanced("control", words("Control"), "#374151");
