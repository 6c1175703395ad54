import * as Blockly from "blockly/core";
import * as english from "blockly/msg/en";
import { words, type Language, type Words } from "../runtime/words";

/** Blockly's messages by name. Its modules also have a default export, which it ignores. */
type Messages = Record<string, string>;

const messages: Record<Language, () => Promise<unknown>> = {
  en: () => Promise.resolve(english),
  de: () => import("blockly/msg/de"),
};

let current: Language = "en";
Blockly.setLocale(english as unknown as Messages);

/** Blocks that exist keep their wording: build them again afterwards. */
export async function setBlocksLanguage(language: Language): Promise<void> {
  Blockly.setLocale((await messages[language]()) as Messages);
  current = language;
}

export function blocksLanguage(): Language {
  return current;
}

export function spoken(text: Words): string {
  return text[current];
}

/** The one that is in the blocks' language. */
export function say(en: string, de: string): string {
  return spoken(words(en, de));
}
