import { configureLocalization, LOCALE_STATUS_EVENT } from "@lit/localize";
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

/** For what Lit doesn't draw. Returns a function that stops listening. */
export function onLanguageChange(listener: (language: Language) => void): () => void {
  const onStatus = (event: WindowEventMap[typeof LOCALE_STATUS_EVENT]): void => {
    if (event.detail.status === "ready") listener(currentLanguage());
  };
  window.addEventListener(LOCALE_STATUS_EVENT, onStatus);
  return () => window.removeEventListener(LOCALE_STATUS_EVENT, onStatus);
}

export function say(words: Words): string {
  return words[currentLanguage()];
}
