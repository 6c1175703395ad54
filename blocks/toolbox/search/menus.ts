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
  const named = ({ label }: Choice): number => {
    const own = termsOf(say(label));
    return own.every((term) => terms.includes(term)) ? own.length : 0;
  };
  for (const { fields, name, choices } of menusOf(block, catalogue)) {
    const current = choices.find(({ value }) => value === fields[name]);
    if (!current) continue;
    fields[name] = choices.reduce((a, b) => (named(b) > named(a) ? b : a), current).value;
  }
  return block;
}
