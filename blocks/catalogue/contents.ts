// A program's table of contents: what the head of each stack says.
import type { Words } from "../../runtime/words";
import type { Catalogue } from "./catalogue";
import { itemsOf, type Item } from "./layout";
import { byTextOrder, type WorkspaceJson } from "./stored";
import { roleOf, type Role } from "./story";
import { readTree, type BlockNode } from "./tree";

export interface Heading {
  readonly id: string;
  readonly role: Role;
  readonly text: string;
  readonly colour: string;
  /** The first line of its comment. */
  readonly note?: string;
}

type Say = (words: Words) => string;

function wordOf(item: Item, node: BlockNode, say: Say): string {
  if (item.part === "label") return item.text;
  if (item.part === "value") return wordingOf(node.values[item.name], say);
  if (item.part !== "field") return "";
  const held = node.fields[item.name];
  if (item.kind === "choice") return say(item.choices.find(({ value }) => value === held)!.label);
  return item.kind === "text" && item.quoted ? `“${held}”` : held;
}

/** A block's words and values, up to the blocks that it holds. */
function wordingOf(node: BlockNode | undefined, say: Say): string {
  if (!node) return "";
  const items = itemsOf(node.layout, say);
  const end = items.findIndex(({ part }) => part === "body");
  const head = end < 0 ? items : items.slice(0, end);
  return head.flatMap((item) => wordOf(item, node, say) || []).join(" ");
}

/** In the order of the text. A function and an enum go by their names alone. */
export function headingsOf(blocks: WorkspaceJson, catalogue: Catalogue, say: Say): Heading[] {
  return readTree(blocks, catalogue)
    .hats.sort((a, b) => byTextOrder(a.state, b.state))
    .flatMap((hat) => {
      const { id, type, fields, layout } = hat;
      const role = roleOf(type);
      const text = role === "function" || role === "enum" ? fields.NAME : wordingOf(hat, say);
      const note = hat.comment?.trim().split("\n")[0];
      return id === undefined ? [] : { id, role, text, note, colour: layout.category.colour };
    });
}
