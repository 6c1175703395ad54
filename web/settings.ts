// The reader's own preferences. They belong to the browser, and never travel with a project.
import { currentLanguage, say } from "../speech/reader";
import { languageAmong, SOURCE_LANGUAGE } from "../speech/speaker";
import { languages, setLanguage } from "./language";
import type { MenuItem } from "./widgets/menu";
import { Signal } from "./widgets/signal";

export const contrastChanged: Signal = new Signal();

/** There is none where storage is forbidden. */
export function readSetting(name: string): string | undefined {
  try {
    return localStorage.getItem(`glowbench-${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeSetting(name: string, value: string): void {
  try {
    localStorage.setItem(`glowbench-${name}`, value);
  } catch {
    // The choice still holds until the page is closed.
  }
}

export function isHighContrast(): boolean {
  return document.documentElement.dataset.contrast === "high";
}

function setContrast(contrast: string): void {
  document.documentElement.dataset.contrast = contrast;
  contrastChanged.emit();
}

function preferredLanguage(): string {
  const wanted = [readSetting("language") ?? [], navigator.languages].flat();
  return languageAmong(languages(), wanted) ?? SOURCE_LANGUAGE;
}

export async function applySettings(): Promise<void> {
  const wantsContrast = matchMedia("(prefers-contrast: more)").matches;
  setContrast(readSetting("contrast") ?? (wantsContrast ? "high" : "normal"));
  await setLanguage(preferredLanguage()).catch(reportError);
}

/** Offers each other language in that language, for a reader who can't read this one. */
export function languageItems(): MenuItem[] {
  const others = languages().filter((language) => language !== currentLanguage());
  return others.map((language) => ({
    label: new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language,
    icon: "globe",
    action: async (): Promise<void> => {
      await setLanguage(language);
      writeSetting("language", language);
    },
  }));
}

export function contrastItem(): MenuItem {
  const other = isHighContrast() ? "normal" : "high";
  return {
    label: other === "high" ? say("High contrast") : say("Normal contrast"),
    icon: "contrast",
    action: (): void => {
      writeSetting("contrast", other);
      setContrast(other);
    },
  };
}
