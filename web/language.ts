import { configureLocalization } from "@lit/localize";
import type { Language, Words } from "../runtime/words";

const { getLocale, setLocale } = configureLocalization({
  sourceLocale: "en",
  targetLocales: ["de"],
  loadLocale: () => import("./locales/de"),
});

export function currentLanguage(): Language {
  return getLocale() as Language;
}

/** Elements marked `@localized()` draw themselves again. */
export async function setLanguage(language: Language): Promise<void> {
  await setLocale(language);
  document.documentElement.lang = language;
}

export function say(words: Words): string {
  return words[currentLanguage()];
}
