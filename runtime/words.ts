// Text for a person, before it has a language. It is plain data, so it crosses into and out of
// workers, and only the page and the CLI turn it into text, with a `Speaker`.
import { DRAFT, spell } from "./spell";

/** A string is shown as it is, so it may be anything that a user typed. */
export type Value = string | number | Words;
export type Values = Readonly<Record<string, Value>>;

export interface Phrase {
  /** The English, as an ICU message. The catalogues find their translation by it. */
  readonly id: string;
  readonly values?: Values;
  /** Tells apart two uses of the same English that other languages word differently. */
  readonly context?: string;
}

export interface Figure {
  readonly figure: number;
  /** How many to show. With them, thousands are not grouped. */
  readonly decimals?: readonly [least: number, most: number];
}

/** Text by language code, from somebody who has no catalogue: a lesson's author, or a package's. */
export type Translations = Readonly<Record<string, string>>;

export type Words =
  | Phrase
  | Figure
  | { readonly parts: readonly Value[]; readonly separator: string }
  | { readonly anyOf: readonly Value[] }
  | { readonly capitalised: Words }
  | { readonly translations: Translations };

/** Words travel as JSON, which has no NaN, and a program may pass anything as a number. */
function portable(value: Value): Value {
  if (typeof value === "object") return value ?? "null";
  return Number.isFinite(value) ? value : String(value);
}

/** `english` must be written out here, since `npm run words` collects it from the source. */
export function words(english: string, values?: Values): Words {
  if (!values) return { id: english };
  const entries = Object.entries(values).map(([name, value]) => [name, portable(value)]);
  return { id: english, values: Object.fromEntries(entries) as Values };
}

/** For English that has another meaning elsewhere. Translators see the context. */
export function wordsAs(context: string, english: string, values?: Values): Words {
  return { ...words(english, values), context };
}

/** Text that is the same in every language: a name, a sign, or what a user wrote. */
export function verbatim(text: string): Words {
  return joined([text]);
}

export function joined(parts: readonly Value[], separator: string = " "): Words {
  return { parts, separator };
}

/** “a”, “b”, with the reader's quotation marks. */
export function quotedList(names: readonly string[]): Words {
  const quoted = names.map((name) => words("“{name}”", { name }));
  return joined(quoted, ", ");
}

/** A count as people read it: 10,300. */
export function figure(count: number): Words {
  return { figure: count };
}

/** A moment as people read it: 1.25 s. Without `digits`, it has as many as it needs. */
export function seconds(ms: number, digits?: number): Words {
  const amount: Figure = { figure: ms / 1000, decimals: [digits ?? 0, digits ?? 3] };
  return words("{amount} s", { amount });
}

/** Equal for words that say the same. */
export function keyOfWords(text: Words): string {
  return JSON.stringify(text);
}

/** A fault in what the user gave us. Its words are shown as they are, never with a stack trace. */
export class UserError extends Error {
  constructor(readonly words: Words) {
    super(spell(words, DRAFT));
  }
}
