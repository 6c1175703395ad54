// Those of Blockly's own texts that the editor shows are in each PO file, so that they use its terms.
// Where an entry is empty, the translation that Blockly brings stands in.
import fs from "node:fs";
import { createRequire } from "node:module";
import { catalogueKey, SOURCE_LANGUAGE, type Catalogue } from "../../speech/speaker";
import type { UsedPhrase } from "./phrases";

type Texts = Readonly<Record<string, string>>;

const require = createRequire(import.meta.url);

/** Of parts of Blockly that the editor leaves out or has replaced. */
const NEVER_SHOWN =
  /SHORTCUT|VARIABLE|PROCEDURE|MUTATOR|WARNING|CHECKBOX|TRASH|ZOOM|^(INLINE_INPUTS|EXTERNAL_INPUTS|HELP|UNDO|REDO|DUPLICATE_BLOCK|KEYBOARD_NAV_(COPIED|CUT)_HINT)$/;

function translatedByBlockly(language: string): Texts {
  const tags = [language.toLowerCase(), language.split("-")[0]];
  const known = tags.find((tag) => fs.existsSync(`node_modules/blockly/msg/${tag}.js`));
  return known ? (require(`blockly/msg/${known}`) as Texts) : {};
}

/** By name. Most of Blockly's texts are for its own blocks, so only those that its core names count. */
function shownTexts(): [string, UsedPhrase][] {
  const core = fs.readFileSync("node_modules/blockly/blockly_compressed.js", "utf8");
  const named = new Set(core.match(/\b[A-Z][A-Z_\d]+\b/g));
  return Object.entries(translatedByBlockly(SOURCE_LANGUAGE))
    .filter(([name]) => named.has(name) && !NEVER_SHOWN.test(name))
    .map(([name, id]) => [name, { id, context: name, usedIn: new Set(["blockly"]) }]);
}

export function blocklyPhrases(): UsedPhrase[] {
  return shownTexts().map(([, phrase]) => phrase);
}

/** Takes Blockly's texts out of a catalogue, and puts them with those that Blockly brings. */
export function partBlocklyTexts(
  language: string,
  whole: Catalogue,
): { catalogue: Catalogue; blockly: Texts } {
  const [catalogue, blockly] = [{ ...whole }, { ...translatedByBlockly(language) }];
  for (const [name, phrase] of shownTexts()) {
    const key = catalogueKey(phrase);
    if (key in catalogue) blockly[name] = catalogue[key];
    delete catalogue[key];
  }
  return { catalogue, blockly };
}
