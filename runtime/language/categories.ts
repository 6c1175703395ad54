// The language's own drawers in the toolbox, which every kind of device shares.
import type { Category } from "../api/declaration";
import { words } from "../words";

function category(id: string, en: string, de: string, colour: string): Category {
  return { id, name: words(en, de), colour };
}

export const loops = category("loops", "Loops", "Schleifen", "#15803d");
export const logic = category("logic", "Logic", "Logik", "#0e7490");
export const variables = category("variables", "Variables", "Variablen", "#c2263f");
export const maths = category("maths", "Maths", "Mathe", "#7e3ac4");
export const text = category("text", "Text", "Text", "#946200");
export const lists = category("lists", "Lists", "Listen", "#c2500c");
export const functions = category("functions", "Functions", "Funktionen", "#3455db");

export const languageCategories: readonly Category[] = [
  loops,
  logic,
  variables,
  maths,
  text,
  lists,
  functions,
];
