// A copied block, with all that it needs to work in another program.
import * as z from "zod/mini";
import type { Catalogue } from "../catalogue/catalogue";
import { Outline } from "../catalogue/outline";
import { allBlocks, type BlockJson, type WorkspaceJson } from "../catalogue/stored";
import type { BlockNode } from "../catalogue/tree";
import { Needs } from "./needs";

export const clipSchema = z.object({
  device: z.string(),
  /** Tells the program that it was copied from, for as long as that stays open. */
  origin: z.string(),
  block: z.unknown(),
  /** Functions, enums, and the statements that declare variables or give them a first value. */
  needs: z.array(z.unknown()),
  /** Which of those variables were locals. */
  locals: z.array(z.string()),
  /** Its program had more blocks than its kind of device has. */
  isExtended: z.optional(z.boolean()),
  /** The keys of the extensions that its blocks belong to. */
  uses: z.optional(z.array(z.string())),
  /** Those that the project held, and all else that they may need. */
  packages: z.optional(
    z.record(
      z.string(),
      z.object({ files: z.record(z.string(), z.string()), from: z.optional(z.string()) }),
    ),
  ),
});

export type Clip = z.infer<typeof clipSchema>;

export function byId(stacks: readonly BlockJson[]): Map<string | undefined, BlockJson> {
  return new Map(allBlocks(stacks).map((block) => [block.id, block]));
}

/** A local can come along if its first value needs no other name. */
function standsAlone(declaration: BlockNode, needs: Needs): boolean {
  return (
    declaration.type === "variable_declare" &&
    needs.wordsIn(declaration).length + needs.outerLocalsOf(declaration).length === 0
  );
}

/** Of the block with this id and those inside it, but not of those below it. */
export function clipOf(
  workspace: WorkspaceJson,
  id: string,
  catalogue: Catalogue,
  origin: string,
): Clip {
  const needs = new Needs(new Outline(workspace, catalogue));
  const stored = byId(workspace.blocks!.blocks);
  const copy = (block: string | undefined): BlockJson =>
    structuredClone({ ...stored.get(block)!, next: undefined });
  const clip = { device: catalogue.kind.id, origin, block: copy(id), needs: [], locals: [] };
  const copies = byId([clip.block]);
  // The outline has a group's blocks, and not the group.
  const roots = needs.outline.nodes.has(id)
    ? [needs.outline.nodes.get(id)!]
    : [...copies.keys()].flatMap((each) => needs.outline.nodes.get(each!) ?? []);
  const isOutside = (node: BlockNode): boolean => !copies.has(node.id);
  const globals = needs.reachedFrom(roots, () => true);
  const locals = new Map<string, BlockNode>();
  for (const { node, binding } of roots.flatMap((root) => needs.outerLocalsOf(root))) {
    const [block, declaration] = [copies.get(node.id), binding.declaredBy!.node];
    if (!block || !isOutside(declaration)) continue;
    block.extraState = { ...block.extraState, stray: binding.name };
    if (standsAlone(declaration, needs) && !globals.includes(binding.name))
      locals.set(binding.name, declaration);
  }
  const providers = needs.inOrder(globals.flatMap((name) => needs.providersOf(name)));
  return {
    ...clip,
    needs: [...providers.filter(isOutside), ...locals.values()].map((node) => copy(node.id)),
    locals: [...locals.keys()],
  };
}
