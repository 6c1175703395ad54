// Why blocks of one kind of device can't go into a program for another.
import { UserError, words, type Words } from "../../runtime/words";
import { say } from "../../speech/reader";
import type { Catalogue } from "../catalogue/catalogue";
import { itemsOf, type Part } from "../catalogue/layout";
import type { BlockNode } from "../catalogue/tree";

/** The block's own words, with dots for what it holds. */
function wordingOf({ layout, fields }: BlockNode): string {
  return itemsOf(layout, say)
    .flatMap((item) => {
      if (item.part === "label") return item.text;
      if (item.part === "value") return "…";
      if (item.part !== "field") return [];
      const choices = item.kind === "choice" ? item.choices : [];
      const chosen = choices.find(({ value }) => value === fields[item.name]);
      return chosen ? say(chosen.label) : "…";
    })
    .join(" ");
}

function fits({ type, state, layout, fields }: BlockNode, catalogue: Catalogue): boolean {
  if (!catalogue.has(type)) return false;
  const { shape, parts } = catalogue.layoutOf(type, state);
  const hasPlace = ([name, part]: [string, Part | undefined]): boolean => {
    const other = parts[name];
    if (!part || part.part === "button") return true;
    if (other?.part !== "field" || other.kind !== "choice") return other?.part === part.part;
    return other.choices.some(({ value }) => value === fields[name]);
  };
  return shape === layout.shape && Object.entries(layout.parts).every(hasPlace);
}

function refusal({ kind: { name } }: Catalogue, what: Words): UserError {
  return new UserError(
    words("This can't be pasted here: a {name} program has no {what}.", { name, what }),
  );
}

/** `codeWords` are those in their code blocks and types that the blocks don't declare. */
export function refuseMisfits(
  nodes: readonly BlockNode[],
  codeWords: readonly string[],
  from: Catalogue,
  to: Catalogue,
): void {
  const misfit = nodes.find((node) => !fits(node, to));
  if (misfit) throw refusal(to, words("block “{wording}”", { wording: wordingOf(misfit) }));
  const word = codeWords.find((each) => from.api.globals.has(each) && !to.api.globals.has(each));
  if (word) throw refusal(to, words("“{word}”", { word }));
}
