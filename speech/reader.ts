// The language of whoever is looking at the page. The page and its blocks both speak through here.
import { words, wordsAs, type Values, type Words } from "../runtime/words";
import { english, type Speaker } from "./speaker";

/** All that is downloaded for one language. */
export interface Locale {
  readonly speaker: Speaker;
  /** Blockly's own texts, by their names. */
  readonly blockly?: Readonly<Record<string, string>>;
}

/** Rules out a text that is only known while running, which could be a user's. */
type WrittenOut<Text extends string> = string extends Text ? never : Text;

/** Each catalogue answers for its own language, since not every browser can tell. */
const DIRECTION = wordsAs("direction of writing: ltr or rtl", "ltr");

export const ENGLISH: Locale = { speaker: english };

let current: Locale = ENGLISH;

export function setLocale(locale: Locale): void {
  current = locale;
}

export function currentLocale(): Locale {
  return current;
}

export function currentLanguage(): string {
  return current.speaker.language;
}

/** `say("Hello {name}", { name })` is short for `say(words(…))`. */
export function say<Text extends string>(text: Words | WrittenOut<Text>, values?: Values): string {
  return current.speaker.say(typeof text === "string" ? words(text, values) : text);
}

export function isRightToLeft(): boolean {
  return current.speaker.say(DIRECTION) === "rtl";
}
