// A language is one gettext file, locales/LANGUAGE.po, whose texts are ICU messages.
import { po, type GetTextTranslation, type GetTextTranslations } from "gettext-parser";
import fs from "node:fs";
import path from "node:path";
import { catalogueKey, type Catalogue } from "../../speech/speaker";
import type { UsedPhrase } from "./phrases";

export const LOCALES = "locales";

export function poFile(language: string, folder: string = LOCALES): string {
  return path.join(folder, `${language}.po`);
}

/** Without English, which needs no file. */
export function translatedLanguages(folder: string = LOCALES): string[] {
  const files = fs.readdirSync(folder).filter((name) => name.endsWith(".po"));
  return files.map((name) => path.basename(name, ".po")).sort();
}

function entriesOf({ translations }: GetTextTranslations): Map<string, GetTextTranslation> {
  const entries = Object.values(translations).flatMap((inContext) => Object.values(inContext));
  return new Map(
    entries
      .filter(({ msgid }) => msgid !== "")
      .map((entry) => [catalogueKey({ id: entry.msgid, context: entry.msgctxt }), entry]),
  );
}

function parse(text: string): GetTextTranslations {
  return po.parse(text.trimStart());
}

/** A text that is empty, or that a translator's tool has marked as a guess, is left to English. */
export function readCatalogue(file: string): Catalogue {
  const entries = [...entriesOf(parse(fs.readFileSync(file, "utf8")))];
  const done = entries.filter(
    ([, { msgstr, comments }]) => msgstr[0] && !comments?.flag?.includes("fuzzy"),
  );
  return Object.fromEntries(done.map(([key, { msgstr }]) => [key, msgstr[0]]));
}

/** The file with an entry for each phrase and for no other. Translations and notes stay. */
export function updatedPo(
  before: string,
  language: string,
  phrases: readonly UsedPhrase[],
): string {
  const parsed = parse(before);
  const known = entriesOf(parsed);
  const translations: GetTextTranslations["translations"] = {
    "": { "": parsed.translations[""]?.[""] ?? { msgid: "", msgstr: [""] } },
  };
  for (const phrase of phrases) {
    const { id: msgid, context: msgctxt, usedIn } = phrase;
    const { msgstr = [""], comments } = known.get(catalogueKey(phrase)) ?? {};
    const reference = [...usedIn].sort().join(" ");
    (translations[msgctxt ?? ""] ??= {})[msgid] = {
      msgid,
      msgctxt,
      msgstr,
      comments: { ...comments, reference },
    };
  }
  const headers = {
    ...parsed.headers,
    Language: language,
    "Content-Type": "text/plain; charset=utf-8",
  };
  return po.compile({ charset: "utf-8", headers, translations }, { foldLength: 0 }).toString();
}
