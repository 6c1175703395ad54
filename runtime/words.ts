export const languages = ["en", "de"] as const;
export type Language = (typeof languages)[number];

/** Text for a person, in every language. Workers don't know their reader, so they send all. */
export type Words = Readonly<Record<Language, string>>;

export function words(en: string, de: string): Words {
  return { en, de };
}

/** A moment as people read it: 1.25 s. Without `digits`, it has as many as it needs. */
export function seconds(ms: number, digits?: number): Words {
  const text = digits === undefined ? String(Math.round(ms) / 1000) : (ms / 1000).toFixed(digits);
  return words(`${text} s`, `${text.replace(".", ",")} s`);
}

/** A fault in what the user gave us. Its words are shown as they are, never with a stack trace. */
export class UserError extends Error {
  constructor(readonly words: Words) {
    super(words.en);
  }
}
