// A package can be edited while its blocks lie about. Those that make code come back from the text.
// One that is loose or turned off has only what is stored, which may no longer fit together.
import type { Catalogue } from "./catalogue";
import type { Part, Parts } from "./layout";
import { allBlocks, isBlock, isRecord, isTurnedOff, stackIn, type BlockJson } from "./stored";
import { isLive } from "./tree";

class Refitter {
  /** Those that have lost their place. */
  readonly spilled: BlockJson[] = [];

  constructor(
    private readonly catalogue: Catalogue,
    private readonly isOfPackage: (block: BlockJson) => boolean,
  ) {}

  stack(first: BlockJson, makesCode: boolean, isBody: boolean = false): void {
    const blocks = stackIn({ block: first });
    for (const block of blocks) {
      if (!isRecord(block.inputs)) delete block.inputs;
      const isStep = isBody || blocks.length > 1;
      if (isStep && this.isOfPackage(block) && this.shapeOf(block) !== "statement")
        block.extraState = { ...block.extraState, statement: true };
      if (this.isOfPackage(block)) this.renameInputs(block);
      this.inputs(block, makesCode && !isTurnedOff(block));
    }
  }

  private shapeOf({ type, extraState }: BlockJson): string {
    return this.catalogue.layoutOf(type, extraState).shape;
  }

  private partsOf({ type, extraState }: BlockJson): Parts {
    return this.catalogue.layoutOf(type, extraState).parts;
  }

  /** A value whose input is gone moves to one that is new. */
  private renameInputs(block: BlockJson): void {
    const parts = this.partsOf(block);
    const stored = Object.entries(block.inputs ?? {});
    const isGone = (name: string): boolean => !Object.hasOwn(parts, name) && name !== "DO";
    if (!stored.some(([name]) => isGone(name))) return;
    const free = Object.keys(parts).filter(
      (name) => parts[name]?.part === "value" && !stored.some(([each]) => each === name),
    );
    block.inputs = Object.fromEntries(
      stored.map(([name, input]) => [(isGone(name) && free.shift()) || name, input]),
    );
  }

  private inputs(owner: BlockJson, makesCode: boolean): void {
    const parts = this.partsOf(owner);
    for (const [name, input] of Object.entries(owner.inputs ?? {})) {
      if (typeof input !== "object" || !input) continue;
      const part = Object.hasOwn(parts, name) ? parts[name] : undefined;
      for (const key of ["block", "shadow"] as const) {
        const inner = input[key];
        if (!isBlock(inner)) continue;
        const isOut =
          (this.isOfPackage(owner) || this.isOfPackage(inner)) && !this.fits(inner, part);
        if (isOut) delete input[key];
        if (isOut && key === "block") this.spill(inner, makesCode);
        else this.stack(inner, makesCode, part?.part === "body");
      }
      if (!input.block && !input.shadow) delete owner.inputs![name];
    }
    if (!this.isOfPackage(owner)) return;
    const fresh = this.catalogue.fresh(owner.type, owner.extraState).inputs ?? {};
    for (const [name, input] of Object.entries(fresh)) (owner.inputs ??= {})[name] ??= input;
  }

  private fits(block: BlockJson, part: Part | undefined): boolean {
    return part?.part === "body" || (part?.part === "value" && this.shapeOf(block) === "value");
  }

  private spill(block: BlockJson, madeCode: boolean): void {
    if (madeCode && !isTurnedOff(block)) return;
    this.spilled.push(block);
    this.stack(block, false);
  }
}

/**
 * The stack as its packages' blocks are now, and then what has fallen out of it. It is the very same
 * object if all fits. The catalogue must have each of its types.
 */
export function refitted(stack: BlockJson, catalogue: Catalogue): BlockJson[] {
  const declared = new Set(catalogue.environment.extensions?.packages.flatMap(({ api }) => api));
  const isOfPackage = ({ type }: BlockJson): boolean =>
    declared.has(catalogue.declarationOf(type)!);
  if (declared.size === 0 || !allBlocks([stack]).some(isOfPackage)) return [stack];
  const [copy, refitter] = [structuredClone(stack), new Refitter(catalogue, isOfPackage)];
  refitter.stack(copy, isLive(stack, catalogue));
  return JSON.stringify(copy) === JSON.stringify(stack) ? [stack] : [copy, ...refitter.spilled];
}
