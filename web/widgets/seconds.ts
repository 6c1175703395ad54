import { currentLanguage } from "../language";

/** A moment of the bench's time, such as "1.25 s", with the reader's decimal sign. */
export function seconds(ms: number, digits: number): string {
  const fixed = (ms / 1000).toFixed(digits);
  return `${currentLanguage() === "de" ? fixed.replace(".", ",") : fixed} s`;
}
