// The language's own drawers in the toolbox, which every kind of device shares.
import type { Category } from "../api/declaration";
import { words, type Words } from "../words";

function category(id: string, name: Words, colour: string): Category {
  return { id, name, colour };
}

export const loops = category("loops", words("Loops"), "#15803d");
export const logic = category("logic", words("Logic"), "#0e7490");
export const variables = category("variables", words("Variables"), "#c2263f");
export const maths = category("maths", words("Maths"), "#7e3ac4");
export const text = category("text", words("Text"), "#946200");
export const lists = category("lists", words("Lists"), "#c2500c");
export const functions = category("functions", words("Functions"), "#3455db");

export const languageCategories: readonly Category[] = [
  loops,
  logic,
  variables,
  maths,
  text,
  lists,
  functions,
];
