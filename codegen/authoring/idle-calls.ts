// Blocks that lie loose or are turned off are not in the text, so their calls are changed here.
import { argumentsOf, blockTypeOf, isCallable } from "../../blocks/catalogue/api";
import { allBlocks, storedStacks, type BlockJson } from "../../blocks/catalogue/stored";
import type { Declaration } from "../../runtime/api/declaration";

type Stored = Record<string, unknown>;

function withEachBlock(workspace: Stored, change: (block: BlockJson) => void): Stored {
  const copy = structuredClone(workspace);
  allBlocks(storedStacks(copy)).forEach(change);
  return copy;
}

function renameInputs(block: BlockJson, pairs: readonly (readonly [string, string])[]): void {
  const { inputs = {} } = block;
  const filled = pairs.filter(([from]) => Object.hasOwn(inputs, from));
  block.inputs = Object.fromEntries(filled.map(([from, to]) => [to, inputs[from]]));
}

/** `moved` is by the name that a function had in the blocks. */
export function callingPackage(workspace: Stored, moved: ReadonlyMap<string, Declaration>): Stored {
  return withEachBlock(workspace, (block) => {
    const call = block.type === "function_call" && moved.get(block.fields?.NAME ?? "");
    if (!call || !isCallable(call)) return;
    const { count = 0, statement } = block.extraState ?? {};
    const state = { count, statement, ...(call.params?.at(-1)?.handler && { passed: true }) };
    renameInputs(
      block,
      argumentsOf(call, state).map(({ input }, i) => [`ARG${i}`, input]),
    );
    Object.assign(block, { type: blockTypeOf(call), extraState: state, fields: undefined });
  });
}

export function callingProgram(workspace: Stored, call: Declaration, name: string): Stored {
  return withEachBlock(workspace, (block) => {
    if (block.type !== blockTypeOf(call) || !isCallable(call)) return;
    const args = argumentsOf(call, block.extraState ?? {});
    if (args.some(({ isBody }) => isBody)) return;
    renameInputs(
      block,
      args.map(({ input }, i) => [input, `ARG${i}`]),
    );
    const statement = block.extraState?.statement || (call.returns ?? "void") === "void";
    const extraState = { count: args.length, labels: args.map(({ input }) => input), statement };
    Object.assign(block, { type: "function_call", extraState, fields: { NAME: name } });
  });
}
