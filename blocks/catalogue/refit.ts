// A package can be edited while its blocks lie about. Those that make code come back from the text,
// but a loose one has only its stored inputs, which may have had other names.
import type { Catalogue } from "./catalogue";
import { allBlocks, type BlockJson } from "./stored";

function refit(block: BlockJson, catalogue: Catalogue): void {
  const { parts } = catalogue.layoutOf(block.type, block.extraState);
  const stored = Object.entries(block.inputs ?? {});
  const free = Object.keys(parts).filter(
    (name) => parts[name]?.part === "value" && !stored.some(([each]) => each === name),
  );
  const inputs = stored.flatMap(([name, input]) => {
    const place = Object.hasOwn(parts, name) || name === "DO" ? name : free.shift();
    // Only a value that came with the block may be left behind.
    return place !== undefined || input?.block ? [[place ?? name, input] as const] : [];
  });
  const fresh = catalogue.fresh(block.type, block.extraState).inputs;
  block.inputs = { ...fresh, ...Object.fromEntries(inputs) };
}

/** A copy in which the packages' calls have the inputs that they have now. */
export function refitted(stack: BlockJson, catalogue: Catalogue): BlockJson {
  const copy = structuredClone(stack);
  const { extensions } = catalogue.environment;
  const declared = new Set(extensions?.packages.flatMap(({ api }) => api));
  for (const block of allBlocks([copy]))
    if (declared.has(catalogue.declarationOf(block.type)!)) refit(block, catalogue);
  return copy;
}
