import type { Catalogue } from "../catalogue/catalogue";
import { Outline } from "../catalogue/outline";
import { storedStacks, type WorkspaceJson } from "../catalogue/stored";
import { byId } from "../clipboard/clip";

/** A copy in which each variable, function and choice has the name that `rename` gives it. */
export function withNames(
  blocks: WorkspaceJson,
  catalogue: Catalogue,
  rename: (name: string) => string,
): WorkspaceJson {
  const copy = structuredClone(blocks);
  const [outline, stored] = [new Outline(copy, catalogue), byId(storedStacks(copy))];
  const wanted = [...outline.nodes].flatMap(([id, { layout, fields }]) =>
    Object.entries(layout.parts).flatMap(([field, part]) => {
      const isName = part?.part === "field" && (part.kind === "declares" || part.kind === "uses");
      return isName ? { id, field, from: fields[field], to: rename(fields[field]) } : [];
    }),
  );
  for (const { id, field, from, to } of wanted) {
    if (from === to || outline.nodes.get(id)!.fields[field] !== from) continue;
    for (const edit of outline.rename(id, field, to)) {
      // A code block may hold several of the names, and each edit starts from the one before.
      outline.nodes.get(edit.block)!.fields[edit.field] = edit.value;
      (stored.get(edit.block)!.fields ??= {})[edit.field] = edit.value;
    }
  }
  return copy;
}
