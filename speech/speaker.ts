import { IntlMessageFormat } from "intl-messageformat";
import { spell, type Grammar } from "../runtime/spell";
import type { Figure, Phrase, Translations, Words } from "../runtime/words";

export const SOURCE_LANGUAGE = "en";

/** ICU messages by `catalogueKey`. */
export type Catalogue = Readonly<Record<string, string>>;

/** As gettext spells it. */
export function catalogueKey({ id, context }: Phrase): string {
  return context ? `${context}\u0004${id}` : id;
}

/** The first of the wanted ones that is known, with its region or without, else English, else any. */
export function languageAmong(
  known: readonly string[],
  wanted: readonly string[],
): string | undefined {
  const base = (tag: string): string => tag.split("-")[0].toLowerCase();
  const matches = [...wanted, SOURCE_LANGUAGE].flatMap((tag) => [
    ...known.filter((each) => each.toLowerCase() === tag.toLowerCase()),
    ...known.filter((each) => base(each) === base(tag)),
  ]);
  return matches.at(0) ?? known.at(0);
}

export function translationFor(translations: Translations, language: string): string {
  const written = Object.keys(translations).filter(
    (each) => typeof translations[each] === "string",
  );
  const chosen = languageAmong(written, [language]);
  return chosen === undefined ? "" : translations[chosen];
}

/** Turns words into text of one language. What its catalogue lacks is said in English. */
export class Speaker {
  private readonly formats: Map<string, IntlMessageFormat> = new Map();

  constructor(
    readonly language: string,
    private readonly catalogue: Catalogue = {},
  ) {}

  readonly say: (words: Words) => string = (words) => spell(words, this.grammar);

  private readonly grammar: Grammar = {
    phrase: (phrase, values) => this.fill(phrase, values),
    figure: (figure) => this.count(figure),
    anyOf: (choices) => new Intl.ListFormat(this.language, { type: "disjunction" }).format(choices),
    choose: (translations) => translationFor(translations, this.language),
  };

  private fill(phrase: Phrase, values: Readonly<Record<string, string | number>>): string {
    const key = catalogueKey(phrase);
    const isTranslated = Object.hasOwn(this.catalogue, key);
    const message = isTranslated ? this.catalogue[key] : phrase.id;
    // A placeholder with no value stays, which is how a block's wording keeps its gaps.
    const gaps = Array.from(message.matchAll(/\{(\w+)\}/g), ([gap, name]) => [name, gap]);
    try {
      const language = isTranslated ? this.language : SOURCE_LANGUAGE;
      const format = this.formats.get(key) ?? formatOf(message, language);
      this.formats.set(key, format);
      return String(format.format({ ...(Object.fromEntries(gaps) as typeof values), ...values }));
    } catch {
      // The sandbox runs strangers' programs, so an id from there may be anything.
      return message;
    }
  }

  private count({ figure, decimals }: Figure): string {
    const [minimumFractionDigits, maximumFractionDigits] = decimals ?? [];
    const options = { minimumFractionDigits, maximumFractionDigits, useGrouping: !decimals };
    return figure.toLocaleString(this.language, options);
  }
}

function formatOf(message: string, language: string): IntlMessageFormat {
  return new IntlMessageFormat(message, language, undefined, { ignoreTag: true });
}

export const english: Speaker = new Speaker(SOURCE_LANGUAGE);

/** For the command line and for exported files, which have no reader to ask. */
export const inEnglish: (words: Words) => string = english.say;
