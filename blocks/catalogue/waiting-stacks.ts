// Blocks of an extension that a program has lost. Those that make code come back from the text.
// The others, which lie loose or are turned off, wait unseen until the extension is there again.
import type { Catalogue } from "./catalogue";
import { refitted } from "./refit";
import {
  allBlocks,
  chain,
  isBlock,
  isTurnedOff,
  stackIn,
  storedStacks,
  workspaceOf,
  type BlockJson,
  type WorkspaceJson,
} from "./stored";
import { isLive } from "./tree";

function isKnown(stack: BlockJson, catalogue: Catalogue): boolean {
  return allBlocks([stack]).every(({ type }) => catalogue.has(type));
}

function detached(block: BlockJson): BlockJson {
  const copy = { ...block };
  delete copy.next;
  return copy;
}

/** Another block may have taken its id by the time that it is back. */
function withoutIds(stack: BlockJson): BlockJson {
  const copy = structuredClone(stack);
  for (const block of allBlocks([copy])) delete block.id;
  return copy;
}

function turnedOffIn({ inputs }: BlockJson): BlockJson[] {
  const inside = Object.values(inputs ?? {}).flatMap(stackIn);
  return inside.flatMap((each) => (isTurnedOff(each) ? detached(each) : turnedOffIn(each)));
}

/** What is left keeps the stack's place and its folds while the text is read again. */
function pruned(block: BlockJson, catalogue: Catalogue, waiting: BlockJson[]): BlockJson {
  const keep = (each: BlockJson): BlockJson | [] => {
    if (isKnown(each, catalogue)) return each;
    if (!isTurnedOff(each) && catalogue.has(each.type)) return pruned(each, catalogue, waiting);
    waiting.push(...(isTurnedOff(each) ? [each] : turnedOffIn(each)));
    return [];
  };
  const inputs = Object.entries(block.inputs ?? {}).flatMap(([name, connection]) => {
    const first = chain(stackIn({ block: connection?.block }).map(detached).flatMap(keep));
    const { shadow } = connection ?? {};
    const hasShadow = isBlock(shadow) && isKnown(shadow, catalogue);
    const kept = { ...(first && { block: first }), ...(hasShadow && { shadow }) };
    return first || hasShadow ? [[name, kept] as const] : [];
  });
  return { ...detached(block), inputs: Object.fromEntries(inputs) };
}

function sort(workspace: WorkspaceJson, catalogue: Catalogue): WorkspaceJson {
  const { waitingStacks, ...rest } = workspace;
  const waited = Array.isArray(waitingStacks) ? waitingStacks.filter(isBlock) : [];
  const back = waited.filter((stack) => isKnown(stack, catalogue));
  const stacks = storedStacks(workspace);
  if (back.length === 0 && stacks.every((stack) => isKnown(stack, catalogue))) return workspace;
  const waiting = waited.filter((stack) => !back.includes(stack));
  const shown = stacks.flatMap((stack) => {
    if (isKnown(stack, catalogue)) return stack;
    if (isLive(stack, catalogue)) return pruned(stack, catalogue, waiting);
    waiting.push(stack);
    return [];
  });
  return {
    ...rest,
    ...workspaceOf([...shown, ...back]),
    ...(waiting.length > 0 && { waitingStacks: waiting.map(withoutIds) }),
  };
}

function refit(workspace: WorkspaceJson, catalogue: Catalogue): WorkspaceJson {
  const stacks = storedStacks(workspace);
  const fitting = stacks.flatMap((stack) => refitted(stack, catalogue));
  const isSame = fitting.every((stack, i) => stack === stacks[i]);
  return isSame ? workspace : { ...workspace, ...workspaceOf(fitting) };
}

/** Gives the very same object if no block has to go, come back or change. It takes damaged blocks. */
export function sortedOut(workspace: WorkspaceJson, catalogue: Catalogue): WorkspaceJson {
  try {
    return refit(sort(workspace, catalogue), catalogue);
  } catch (error) {
    // They are nested too deep to walk, which whoever reads them next will say.
    if (error instanceof RangeError) return workspace;
    throw error;
  }
}
