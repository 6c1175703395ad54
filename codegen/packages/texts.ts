// A package's own words, with their translations from `_locales` and from `.loc.` annotations.
import { isRecord } from "../../blocks/catalogue/stored";
import type { PackageSource } from "../../runtime/api/package";
import { verbatim, type Words } from "../../runtime/words";
import { LONGEST_TEXT, type Annotations } from "./annotated";

const LOCALE_FILE = /^_locales\/([^/]+)\/[^/]*strings\.json$/;
const LANGUAGE = /^[a-z]{2,3}(-[a-z\d]{2,8})*$/i;
/** In characters. More would only push all else out of sight. */
const LONGEST = { label: 80, help: 1000 } as const;

/** On one line, and with none of the marks that turn the text after them round. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ").trim();
}

export function shortened(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest - 1)}…` : text;
}

/** Blockly would take `%{…}` for the name of a message of its own. */
function asLabel(text: string): string {
  const plain = oneLine(text).replace(/\\+%/g, "%").replaceAll("%{", "% {");
  return shortened(plain, LONGEST.label);
}

/** Without the value that `eg:` gives a fresh block. */
function asHelp(text: string): string {
  return shortened(oneLine(text), LONGEST.help).replace(/[ ,;(]*\beg\.?:.*/, "");
}

/** A file that is empty or damaged translates nothing. */
function entriesOf(json: string): [string, unknown][] {
  try {
    const parsed: unknown = JSON.parse(json.trim());
    return isRecord(parsed) ? Object.entries(parsed) : [];
  } catch {
    return [];
  }
}

/** Turns what an author wrote into what is shown, or into nothing if it won't do. */
type Polish = (text: string) => string | undefined;

export class Texts {
  /** By key, then by language. */
  private readonly translations: Map<string, Map<string, string>> = new Map();

  constructor(
    { files }: PackageSource,
    /** As the English of the packages that come with Glowbench is. */
    readonly isInCatalogue: boolean,
  ) {
    for (const [name, json] of Object.entries(files)) {
      const language = LOCALE_FILE.exec(name)?.[1];
      if (language === undefined) continue;
      for (const [key, text] of entriesOf(json)) {
        if (typeof text !== "string") continue;
        if (!this.translations.has(key)) this.translations.set(key, new Map());
        this.translations.get(key)!.set(language, text);
      }
    }
  }

  /** `polish` is for the translations, since `own` is ready to be shown. */
  wording(own: string, name: string, annotations: Annotations, polish: Polish): Words {
    return this.words(own, [`${name}|block`], polish, annotations.localised("block"));
  }

  /** Of an enum's member or a constant, in a menu. */
  label(written: string, name: string, annotations: Annotations): Words {
    return this.wording(asLabel(written), name, annotations, asLabel);
  }

  /** Of a drawer or a group. Of several keys, the last wins. */
  heading(written: string, keys: readonly string[], annotations?: Annotations): Words {
    return this.words(asLabel(written), keys, asLabel, annotations?.localised("block"));
  }

  /** `otherwise` is for the languages that have none. */
  help(written: string, key: string, otherwise: string, annotations?: Annotations): Words {
    if (!written && this.isInCatalogue) return verbatim(otherwise);
    return this.words(asHelp(written) || otherwise, [key], asHelp, annotations?.localised("jsdoc"));
  }

  private words(
    own: string,
    keys: readonly string[],
    polish: Polish,
    inline: readonly [string, string][] = [],
  ): Words {
    if (this.isInCatalogue) return { id: own };
    const others = [...keys.flatMap((key) => [...(this.translations.get(key) ?? [])]), ...inline]
      .map(
        ([language, text]) =>
          [language.replaceAll("_", "-"), polish(text.slice(0, LONGEST_TEXT))] as const,
      )
      .filter((entry): entry is [string, string] => LANGUAGE.test(entry[0]) && !!entry[1]);
    if (others.length === 0) return verbatim(own);
    return { translations: { en: own, ...Object.fromEntries(others) } };
  }
}
