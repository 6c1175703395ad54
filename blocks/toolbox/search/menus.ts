// The dropdowns of a block and of those in it.
import { say } from "../../../speech/reader";
import type { Catalogue } from "../../catalogue/catalogue";
import type { Choice } from "../../catalogue/layout";
import { allBlocks, type BlockJson } from "../../catalogue/stored";
import { termsOf } from "./terms";

export interface Menu {
  readonly fields: Record<string, string>;
  readonly name: string;
  readonly choices: readonly Choice[];
}

export function menusOf(offer: BlockJson, catalogue: Catalogue): Menu[] {
  return allBlocks([offer]).flatMap(({ type, extraState, fields }) =>
    Object.entries(catalogue.layoutOf(type, extraState).parts).flatMap(([name, part]) =>
      fields && part?.part === "field" && part.kind === "choice"
        ? { fields, name, choices: part.choices }
        : [],
    ),
  );
}

/** The block with each menu set to what the query names: "happy" finds "show icon" with that icon. */
export function setTo(terms: readonly string[], offer: BlockJson, catalogue: Catalogue): BlockJson {
  const block = structuredClone(offer);
  const hits = (label: readonly string[]): number =>
    label.filter((term) => terms.includes(term)).length;
  for (const { fields, name, choices } of menusOf(block, catalogue)) {
    const labels = new Map(choices.map(({ value, label }) => [value, termsOf(say(label))]));
    for (const [value, label] of labels) {
      const isNamed = hits(label) === label.length;
      if (isNamed && label.length > hits(labels.get(fields[name]) ?? [])) fields[name] = value;
    }
  }
  return block;
}
