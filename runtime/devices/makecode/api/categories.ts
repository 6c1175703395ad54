import type { Category } from "../../../api/declaration";
import { words } from "../../../words";

function category(id: string, en: string, de: string, colour: string): Category {
  return { id: `board-${id}`, name: words(en, de), colour };
}

function advanced(...details: Parameters<typeof category>): Category {
  return { ...category(...details), advanced: true };
}

export const basic = category("basic", "Basic", "Grundlagen", "#1565c0");
export const input = category("input", "Input", "Eingabe", "#b0249c");
export const music = category("music", "Music", "Musik", "#c62828");
export const led = category("led", "LEDs", "LEDs", "#5c2d91");
export const radio = category("radio", "Radio", "Funk", "#c2185b");
export const motors = category("motors", "Motors", "Motoren", "#00767b");
export const game = advanced("game", "Game", "Spiel", "#00796b");
export const images = advanced("images", "Images", "Bilder", "#6a1b9a");
export const pins = advanced("pins", "Pins", "Pins", "#9a3412");
export const serial = advanced("serial", "Serial", "Seriell", "#1e3a6f");
export const control = advanced("control", "Control", "Steuerung", "#374151");
