import { say } from "../../speech/reader";
import type { Catalogue } from "../catalogue/catalogue";
import { itemsOf } from "../catalogue/layout";
import type { BlockJson } from "../catalogue/stored";

const MOST_MATCHES = 30;

/** Without capitals and accents, so that "zufall" finds "zufällig". */
function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** What a block and those in it say, and what they could be set to say. */
function wordsOn(block: BlockJson, catalogue: Catalogue): [string, string] {
  const layout = catalogue.layoutOf(block.type, block.extraState);
  const shown: string[] = [];
  const hidden: string[] = [block.type, say(layout.help)];
  for (const item of itemsOf(layout, say)) {
    if (item.part === "label") {
      shown.push(item.text);
    } else if (item.part === "field" && item.kind === "choice") {
      for (const { value, label } of item.choices) {
        (value === block.fields?.[item.name] ? shown : hidden).push(say(label));
      }
    } else if (item.part === "field") {
      shown.push(block.fields?.[item.name] ?? "");
    } else if (item.part === "value") {
      const inner = block.inputs?.[item.name]?.block ?? block.inputs?.[item.name]?.shadow;
      const [innerShown, innerHidden] = inner ? wordsOn(inner, catalogue) : ["", ""];
      shown.push(innerShown);
      if (inner?.type.includes(":")) hidden.push(innerHidden);
    }
  }
  return [shown.join(" "), hidden.join(" ")];
}

/** The blocks that have every word of the query: on them first, then in their help or menus. */
export function search(
  query: string,
  blocks: readonly BlockJson[],
  catalogue: Catalogue,
): BlockJson[] {
  const wanted = plain(query).split(/\s+/).filter(Boolean);
  const hasAll = (text: string): boolean => wanted.every((word) => plain(text).includes(word));
  const worded = blocks.map((block) => ({ block, words: wordsOn(block, catalogue) }));
  const best = worded.filter(({ words: [shown] }) => hasAll(shown));
  const rest = worded.filter(({ words }) => hasAll(words.join(" ")));
  return [...new Set([...best, ...rest])].slice(0, MOST_MATCHES).map(({ block }) => block);
}
