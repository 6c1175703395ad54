export const languages = ["en", "de"] as const;
export type Language = (typeof languages)[number];

/** Text for a person, in every language. Workers don't know their reader, so they send all. */
export type Words = Readonly<Record<Language, string>>;

export function words(en: string, de: string): Words {
  return { en, de };
}

/** A fault in what the user gave us. Its words are shown as they are, never with a stack trace. */
export class UserError extends Error {
  constructor(readonly words: Words) {
    super(words.en);
  }
}
