import type { Figure, Phrase, Translations, Words } from "./words";

/** What spelling words out needs of a language. */
export interface Grammar {
  phrase(phrase: Phrase, values: Readonly<Record<string, string | number>>): string;
  figure(figure: Figure): string;
  anyOf(choices: readonly string[]): string;
  choose(translations: Translations): string;
}

export function spell(words: Words, grammar: Grammar): string {
  const plain = (value: string | number | Words): string | number =>
    typeof value === "object" ? spell(value, grammar) : value;
  if ("id" in words) {
    const values = Object.entries(words.values ?? {}).map(([key, each]) => [key, plain(each)]);
    return grammar.phrase(words, Object.fromEntries(values) as Record<string, string | number>);
  }
  if ("parts" in words) return words.parts.map(plain).join(words.separator);
  if ("figure" in words) return grammar.figure(words);
  if ("anyOf" in words) return grammar.anyOf(words.anyOf.map(plain).map(String));
  if ("translations" in words) return grammar.choose(words.translations);
  return spell(words.capitalised, grammar).replace(/^./u, (first) => first.toUpperCase());
}

/** Rough English for a stack trace, where there is no `Intl`. No user reads it. */
export const DRAFT: Grammar = {
  phrase: ({ id }, values) =>
    id.replace(/\{(\w+)\}/g, (all, key: string) => `${values[key] ?? all}`),
  figure: ({ figure }) => String(figure),
  anyOf: (choices) => choices.join(" or "),
  choose: (translations) => translations.en ?? "",
};
