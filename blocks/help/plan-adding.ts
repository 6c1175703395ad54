// How an example joins a program without changing what the program's own blocks do.
import { isCallable } from "../catalogue/api";
import type { Catalogue } from "../catalogue/catalogue";
import { freeName, Outline } from "../catalogue/outline";
import { allBlocks, chain, stackIn, storedStacks } from "../catalogue/stored";
import type { BlockJson, WorkspaceJson } from "../catalogue/stored";
import type { BlockNode } from "../catalogue/tree";
import { SoundCopies } from "../clipboard/sound-copy";
import { withNames } from "./renaming";

export interface Addition {
  readonly stack: BlockJson;
  /** The id of the program's hat at whose end it goes. Without one, it is a hat itself. */
  readonly into?: string;
}

const isParam = (field: string): boolean => field.startsWith("PARAM");

/** What a hat waits for, whatever it calls the things that it is told. */
function headOf({ type, fields, values }: BlockNode): unknown[] {
  const own = Object.entries(fields).map(([field, value]) => (isParam(field) ? field : value));
  return [type, own, Object.values(values).map((node) => node && headOf(node))];
}

/** A second of these would take the first one's place, or has no reason to be. */
function isOneOfAKind({ type, declaration }: BlockNode): boolean {
  if (!declaration) return type === "on_start" || type.startsWith("entry:");
  return isCallable(declaration) && !!(declaration.listensTo ?? declaration.replacesHandlerOf);
}

function twinOf(hat: BlockNode, { tree }: Outline): BlockNode | undefined {
  const head = JSON.stringify(headOf(hat));
  if (!isOneOfAKind(hat)) return undefined;
  return tree.hats.findLast((other) => JSON.stringify(headOf(other)) === head);
}

/** `shared` are the names that the example took from the program, which declares them already. */
export function planAdding(
  example: WorkspaceJson,
  shared: readonly string[],
  program: WorkspaceJson,
  catalogue: Catalogue,
): Addition[] {
  const [ours, theirs] = [example, program].map((blocks) => new Outline(blocks, catalogue));
  const twins = new Map(ours.tree.hats.map((hat) => [hat.id, twinOf(hat, theirs)]));
  const names = new Map<string, string>();
  const isTaken = (name: string): boolean =>
    theirs.isInUse(name) || ours.isInUse(name) || [...names.values()].includes(name);
  for (const name of ours.names.global.bindings.keys()) {
    if (theirs.isInUse(name) && !shared.includes(name)) names.set(name, freeName(name, isTaken));
  }
  for (const { id, fields } of ours.tree.hats) {
    const twin = twins.get(id);
    if (!twin) continue;
    for (const field of Object.keys(fields).filter(isParam))
      names.set(fields[field], twin.fields[field]);
  }

  const isThere = ({ fields = {} }: BlockJson): boolean =>
    shared.includes(fields.VAR ?? fields.NAME);
  const copies = new SoundCopies(catalogue);
  const renamed = withNames(example, catalogue, (name) => names.get(name) ?? name);
  return storedStacks(renamed).flatMap((stack): Addition | [] => {
    if (isThere(stack)) return [];
    const hat = copies.of(stack);
    for (const block of allBlocks([hat])) delete block.id;
    if (hat.type === "on_start") {
      const kept = stackIn(hat.inputs?.DO).filter((block) => !isThere(block));
      if (kept.length === 0) return [];
      hat.inputs = { DO: { block: chain(kept.map((block) => ({ ...block, next: undefined }))) } };
    }
    const [into, body] = [twins.get(stack.id)?.id, hat.inputs?.DO?.block];
    if (into === undefined) return { stack: hat };
    return body ? { stack: body, into } : [];
  });
}
