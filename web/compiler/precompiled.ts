// The examples come compiled, so that they run before the compiler, the largest download, is here.
import type { Service } from "./service";

type Source = Parameters<Service["compile"]>[0];
type Result = ReturnType<Service["compile"]>;

/** What the build writes beside an example. */
export type Precompiled = readonly (readonly [Source, Result])[];

const results: Map<string, Result> = new Map();

function keyOf({ id, device, source }: Source): string {
  return JSON.stringify([id, device, source]);
}

export function addPrecompiled(programs: Precompiled): void {
  for (const [source, result] of programs) results.set(keyOf(source), result);
}

export function precompiled(source: Source): Result | undefined {
  return results.get(keyOf(source));
}
