// What a paste adds to a program, worked out before any block is built.
import { UserError, words } from "../../runtime/words";
import { catalogueFor, type Catalogue } from "../catalogue/catalogue";
import { Outline, renamed } from "../catalogue/outline";
import {
  allBlocks,
  chain,
  isBlock,
  stackIn,
  workspaceOf,
  type BlockJson,
  type WorkspaceJson,
} from "../catalogue/stored";
import { isLive, type BlockNode } from "../catalogue/tree";
import type { Context } from "../base/context";
import { byId, type Clip } from "./clip";
import { refuseMisfits } from "./misfit";
import { Namesakes } from "./namesakes";
import { Needs, within } from "./needs";
import { damagedClip, SoundCopies } from "./sound-copy";

export interface Paste {
  readonly block: BlockJson;
  /** The functions and enums that come along. */
  readonly definitions: readonly BlockJson[];
  /** The variables' first values, as one stack. */
  readonly setUp?: BlockJson;
  /** The id of the statement that they go below, or of the “on start” that they go first in. */
  readonly setUpAt?: string;
  /** What comes along, and what is called otherwise here. */
  readonly brought: readonly string[];
  readonly renamings: readonly (readonly [from: string, to: string])[];
}

/** A clip as a little program of its own. */
function read(
  clip: Clip,
  from: Catalogue,
): {
  copied: Needs;
  block: BlockJson;
  stored: Map<string | undefined, BlockJson>;
} {
  const copies = new SoundCopies(from);
  const [block, ...needs] = [clip.block, ...clip.needs].map((each) => copies.of(each));
  const isHat = ({ type, extraState }: BlockJson): boolean =>
    from.layoutOf(type, extraState).shape === "hat";
  const DO = { block: chain(needs.filter((each) => !isHat(each))) };
  const blocks = [{ type: "on_start", inputs: { DO } }, ...needs.filter(isHat), block];
  const outline = new Outline(workspaceOf(blocks), from);
  if (outline.tree.faults.length > 0) throw damagedClip();
  return { copied: new Needs(outline), block, stored: byId(blocks) };
}

/** In a pasted “on start”, what would declare a name a second time only sets it, or goes. */
function withoutDeclarations(start: BlockJson, again: ReadonlySet<string | undefined>): void {
  const statements = stackIn(start.inputs?.DO).flatMap((each): BlockJson | [] => {
    delete each.next;
    if (!again.has(each.id) || each.type === "variable_set") return each;
    if (each.fields?.KIND !== "let" || !each.inputs) return [];
    const { fields, inputs, icons } = each;
    return { type: "variable_set", fields: { VAR: fields.VAR }, inputs, icons };
  });
  start.inputs = { DO: { block: chain(statements) } };
}

/** Throws a `UserError` that says why, if the clip can't go into this program. */
export function planPaste(
  clip: Clip,
  workspace: WorkspaceJson,
  { catalogue, questions, visit }: Context,
): Paste {
  const isOwnKind = clip.device === catalogue.kind.id;
  const environment = isOwnKind
    ? catalogue.environment
    : questions?.environmentOf(clip.device, catalogue.environment.extensions);
  if (!environment) throw damagedClip();
  const from = catalogueFor(environment);
  // Without this, they would count as damaged.
  const blocks = allBlocks([clip.block, ...clip.needs].filter(isBlock));
  if (clip.isExtended && blocks.some(({ type }) => !from.has(type))) {
    throw new UserError(
      words(
        "This can't be pasted here: some of its blocks belong to an extension or a file that this program doesn't have.",
      ),
    );
  }
  const { copied, block, stored } = read(clip, from);
  const program = new Needs(new Outline(workspace, catalogue));
  const { hats, loose } = copied.outline.tree;
  const roots = isLive(block, from) ? hats.slice(-1) : loose.at(-1)!;
  const isAtHome = clip.origin === visit;
  const namesakes = new Namesakes({ ...clip, root: roots[0], isAtHome }, copied, program);
  const isNew = (name: string): boolean => !copied.has(name) || !namesakes.fateOf(name).isShared;
  const names = copied.reachedFrom(roots, isNew);
  const own = new Set(roots.flatMap(within));
  const comesAlong = (name: string): BlockNode[] =>
    isNew(name) ? copied.providersOf(name).filter((node) => !own.has(node)) : [];
  const along = copied.inOrder(names.flatMap(comesAlong));

  const all = [...roots, ...along];
  const codeWords = all.flatMap((node) => copied.wordsIn(node)).filter((w) => !copied.has(w));
  refuseMisfits(all.flatMap(within), codeWords, from, catalogue);

  const renamings = names
    .map((name) => [name, namesakes.fateOf(name).name] as const)
    .filter(([name, to]) => name !== to);
  for (const [name, to] of renamings) {
    for (const { block: id, field, value } of renamed(copied.mentionsOf(name), to)) {
      // A code block may hold several of the names, and each edit starts from the one before.
      stored.get(id)!.fields![field] = copied.outline.nodes.get(id)!.fields[field] = value;
    }
  }
  if (block.type === "on_start") {
    const again = names.filter((name) => !isNew(name)).flatMap((name) => copied.providersOf(name));
    withoutDeclarations(block, new Set(again.map(({ id }) => id)));
  }

  const setUp = along.filter(({ layout }) => layout.shape !== "hat");
  const awaited = copied
    .reachedFrom(setUp, isNew)
    .filter((name) => !isNew(name))
    .flatMap((name) => program.providersOf(namesakes.fateOf(name).name));
  const statements = program.starts.flatMap(({ bodies }) => bodies.DO);
  const detached = ({ id }: BlockNode): BlockJson => ({ ...stored.get(id)!, next: undefined });
  for (const each of stored.values()) delete each.id;
  return {
    block,
    definitions: along.filter(({ layout }) => layout.shape === "hat").map(detached),
    setUp: chain(setUp.map(detached)),
    setUpAt: (statements.findLast((node) => awaited.includes(node)) ?? program.starts.at(0))?.id,
    brought: names
      .filter((name) => comesAlong(name).length > 0)
      .map((name) => namesakes.fateOf(name).name),
    renamings,
  };
}
