import type { Translations } from "../../runtime/words";
import { textIn } from "./lesson";
import type { Project } from "./project";

/** Empty if the project has none, or something else under that key. */
export function howToPlayIn({ howToPlay }: Project, language: string): string {
  const isText = typeof howToPlay === "string" || (!!howToPlay && typeof howToPlay === "object");
  if (!isText || Array.isArray(howToPlay)) return "";
  return textIn(howToPlay as string | Translations, language).trim();
}
