// Reads stored blocks, which anyone may have written, into a tree that is known to be sound.
import type { Declaration } from "../../runtime/api/declaration";
import { UserError, words, type Words } from "../../runtime/words";
import type { Catalogue } from "./catalogue";
import type { Field, Layout, StackKind, ValueInput } from "./layout";
import { isRecord, isTurnedOff, readState, type BlockJson, type BlockState } from "./stored";

/** Blocks inside blocks. Those that only follow each other don't count. */
const DEEPEST = 300;
const MOST_PARTS_IN_ALL = 3_000_000;

export interface BlockNode {
  readonly id?: string;
  readonly type: string;
  readonly state: BlockState;
  readonly layout: Layout;
  readonly declaration?: Declaration;
  readonly comment?: string;
  readonly isOff: boolean;
  readonly fields: Record<string, string>;
  /** An empty input holds its shadow here, if it has one. */
  readonly values: Record<string, BlockNode | undefined>;
  readonly bodies: Record<string, BlockNode[]>;
}

export interface Fault {
  readonly block?: string;
  readonly message: Words;
}

export interface Tree {
  readonly hats: BlockNode[];
  readonly loose: BlockNode[][];
  readonly faults: Fault[];
}

const damaged = words("These blocks are damaged.");

/** Whether a block at the top of a stack makes code. */
export function isLive(block: BlockJson, catalogue: Catalogue): boolean {
  return (
    catalogue.has(block.type) &&
    catalogue.layoutOf(block.type, block.extraState).shape === "hat" &&
    !isTurnedOff(block)
  );
}

/** The top blocks of a workspace. Throws a `UserError` if it is no workspace. */
function topBlocksOf(workspace: unknown): unknown[] {
  if (isRecord(workspace) && workspace.blocks === undefined) return [];
  const blocks = isRecord(workspace) && isRecord(workspace.blocks) && workspace.blocks.blocks;
  if (Array.isArray(blocks)) return blocks;
  throw new UserError(damaged);
}

export function readTree(
  workspace: unknown,
  catalogue: Catalogue,
  { withTurnedOff = false }: { withTurnedOff?: boolean } = {},
): Tree {
  const reader = new Reader(catalogue, (block) => !withTurnedOff && isTurnedOff(block));
  const tree: Tree = { hats: [], loose: [], faults: reader.faults };
  try {
    for (const top of topBlocksOf(workspace)) {
      if (!reader.knows(top)) continue;
      if (isLive(top, catalogue)) tree.hats.push(reader.node(top, 0));
      else tree.loose.push(reader.stack({ block: top }, undefined, 0));
    }
    return tree;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { hats: [], loose: [], faults: [{ message: error.words }] };
  }
}

function blockIn(connection: unknown): unknown {
  return isRecord(connection) ? (connection.block ?? connection.shadow) : connection;
}

class Reader {
  readonly faults: Fault[] = [];
  private parts: number = 0;

  constructor(
    private readonly catalogue: Catalogue,
    private readonly skips: (block: BlockJson) => boolean,
  ) {}

  knows(block: unknown): block is BlockJson {
    if (!isRecord(block) || typeof block.type !== "string") throw new UserError(damaged);
    if (this.catalogue.has(block.type)) return true;
    const type = block.type.slice(0, 80);
    this.fault(block, words("This device has no block “{type}”.", { type }));
    return false;
  }

  node(block: BlockJson, depth: number): BlockNode {
    const state = readState(block.extraState);
    const layout = this.catalogue.layoutOf(block.type, state);
    const parts = Object.entries(layout.parts);
    this.stayWithinLimits(depth, parts.length);
    const comment = block.icons?.comment?.text;
    const node: BlockNode = {
      id: typeof block.id === "string" ? block.id : undefined,
      type: block.type,
      state,
      layout,
      declaration: this.catalogue.declarationOf(block.type),
      comment: typeof comment === "string" && (comment || state.verbatim) ? comment : undefined,
      isOff: isTurnedOff(block),
      fields: {},
      values: {},
      bodies: {},
    };
    for (const [name, part] of parts) {
      const input = block.inputs?.[name];
      if (part?.part === "field") node.fields[name] = this.field(block, name, part);
      else if (part?.part === "value") node.values[name] = this.value(input, part, depth + 1);
      else if (part?.part === "body") node.bodies[name] = this.stack(input, part.holds, depth + 1);
    }
    return node;
  }

  /** A loose stack, which `holds` nothing in particular, may be any block. */
  stack(connection: unknown, holds: StackKind | undefined, depth: number): BlockNode[] {
    const nodes: BlockNode[] = [];
    for (let block = blockIn(connection); block; block = blockIn((block as BlockJson).next)) {
      if (!this.knows(block) || (holds && this.skips(block))) continue;
      const node = this.node(block, depth);
      const { shape, stacks = "statement" } = node.layout;
      if (holds && (shape !== "statement" || (stacks !== holds && stacks !== "any"))) {
        this.misplaced(block);
      } else if (node.type === "group" && !node.state.braced) {
        if (node.comment)
          nodes.push(this.node({ type: "comment", fields: { TEXT: node.comment } }, 0));
        for (const inner of node.bodies.DO) nodes.push(inner);
      } else {
        nodes.push(node);
      }
    }
    return nodes;
  }

  private value(connection: unknown, input: ValueInput, depth: number): BlockNode | undefined {
    const stored = isRecord(connection) ? [connection.block, connection.shadow] : [connection];
    for (const block of [...stored, input.shadow]) {
      if (!block || !this.knows(block) || this.skips(block)) continue;
      const node = this.node(block, depth);
      if (node.layout.shape === "value") return node;
      this.misplaced(block);
    }
    return undefined;
  }

  private field(block: BlockJson, name: string, field: Field): string {
    const stored: unknown = block.fields?.[name] ?? field.initial;
    const text = typeof stored === "number" ? String(stored) : stored;
    const isChoice = field.kind !== "choice" || field.choices.some(({ value }) => value === text);
    if (typeof text === "string" && isChoice) return text;
    this.fault(block, words("This block holds something that it can't use."));
    return field.initial;
  }

  private stayWithinLimits(depth: number, parts: number): void {
    this.parts += parts + 1;
    if (depth > DEEPEST) {
      throw new UserError(
        words("These blocks are nested more than {deepest} deep.", { deepest: DEEPEST }),
      );
    }
    if (this.parts > MOST_PARTS_IN_ALL) {
      throw new UserError(words("There are too many blocks for one program."));
    }
  }

  private misplaced(block: BlockJson): void {
    this.fault(block, words("This block doesn't fit here."));
  }

  private fault({ id }: { id?: unknown }, message: Words): void {
    this.faults.push({ block: typeof id === "string" ? id : undefined, message });
  }
}

export function childrenOf({ values, bodies }: BlockNode): BlockNode[] {
  return [
    ...Object.values(values).filter((node) => node !== undefined),
    ...Object.values(bodies).flat(),
  ];
}
