// The examples come compiled, so that they run before the compiler, the largest download, is here.
import type { ExtensionRequest, Extensions } from "../../runtime/api/package";
import type { Service } from "./service";

type Source = Parameters<Service["compile"]>[0];
type Result = ReturnType<Service["compile"]>;

/** What the build writes beside an example. */
export type Precompiled = readonly (readonly [
  program: Source & { readonly uses?: readonly string[] },
  result: Result,
  extensions?: Extensions,
])[];

const results: Map<string, Result> = new Map();
const readings: Map<string, Extensions> = new Map();

function keyOf({ id, device, source }: Source, extensions?: Extensions): string {
  return JSON.stringify([id, device, source, extensions?.id]);
}

export function addPrecompiled(programs: Precompiled): void {
  for (const [source, result, extensions] of programs) {
    results.set(keyOf(source, extensions), result);
    if (extensions) readings.set(JSON.stringify([source.device, source.uses]), extensions);
  }
}

export function precompiled(source: Source, extensions?: Extensions): Result | undefined {
  return results.get(keyOf(source, extensions));
}

/** An example uses only the library, which a project's own packages could stand in for. */
export function preread({
  device,
  uses,
  packages,
  files,
}: ExtensionRequest): Extensions | undefined {
  if (files || Object.keys(packages).length > 0) return undefined;
  return readings.get(JSON.stringify([device, uses]));
}
