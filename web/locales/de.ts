import type { TemplateMap } from "@lit/localize";
import { generateMsgId } from "@lit/localize/internal/id-generation.js";
import german from "./de.json";

/** In de.json, {0}, {1}… stand for a message's expressions, in their English order. */
const PLACEHOLDER = /\{\d+\}/g;

function template(text: string): TemplateMap[string] {
  const values = Array.from(text.matchAll(PLACEHOLDER), ([mark]) => Number(mark.slice(1, -1)));
  const strings = text.split(PLACEHOLDER) as unknown as TemplateStringsArray;
  return values.length === 0 ? text : { strTag: true, strings, values };
}

/** The German for the page's `msg()` texts, by the ids that @lit/localize gives them. */
export const templates: TemplateMap = Object.fromEntries(
  Object.entries<string>(german).map(([english, text]) => [
    generateMsgId(english.split(PLACEHOLDER), false),
    template(text),
  ]),
);
