// Fetches the reader's language, and has the elements draw themselves again in it.
import type { ReactiveControllerHost, ReactiveElement } from "lit";
import { ENGLISH, isRightToLeft, setLocale, type Locale } from "../speech/reader";
import { SOURCE_LANGUAGE, Speaker, type Catalogue } from "../speech/speaker";
import { Signal, watch } from "./widgets/signal";

/** What the build makes of `locales/LANGUAGE.po`. */
export interface LocaleFile {
  readonly catalogue: Catalogue;
  readonly blockly?: Locale["blockly"];
}

export const languageChanged: Signal = new Signal();

/** The build lists them in the page's head. */
export function languages(): string[] {
  const listed = document.querySelector<HTMLMetaElement>("meta[name=languages]");
  return listed?.content.split(" ") ?? [SOURCE_LANGUAGE];
}

export async function fetchLocale(language: string): Promise<Locale> {
  if (language === SOURCE_LANGUAGE) return ENGLISH;
  const response = await fetch(`locales/${language}.json`);
  const { catalogue, blockly } = (await response.json()) as LocaleFile;
  return { speaker: new Speaker(language, catalogue), blockly };
}

export async function setLanguage(language: string): Promise<void> {
  setLocale(await fetchLocale(language));
  document.documentElement.lang = language;
  document.documentElement.dir = isRightToLeft() ? "rtl" : "ltr";
  languageChanged.emit();
}

export function updateWithLanguage(host: ReactiveControllerHost): void {
  watch(host, () => languageChanged);
}

/** Marks an element that is drawn again when the language changes. */
export function localized(element: Pick<typeof ReactiveElement, "addInitializer">): void {
  element.addInitializer(updateWithLanguage);
}
