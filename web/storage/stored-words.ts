import type { Words } from "../../runtime/words";

/** Version 1 stored a text by its languages. */
export type StoredWords = Words | { readonly en: string; readonly [language: string]: string };

export function storedWords(stored: StoredWords): Words {
  return "en" in stored ? { translations: stored } : stored;
}
