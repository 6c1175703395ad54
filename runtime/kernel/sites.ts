// A scheduler's `site` is one number. Its low bits say where the program is, and the others where
// an extension is that the program has called.
import type { Place } from "../problem";
import type { CompiledProgram } from "./plan";

/** A power of two with room for one more, which stands for no call of the program's. */
export function spanOf(ownSites: number): number {
  return 2 ** (32 - Math.clz32(ownSites));
}

/** Where the program itself is, as an index into its `sites`. */
export function ownSiteOf({ sites }: CompiledProgram, site: number): number {
  return site & (spanOf(sites.length) - 1);
}

/** Absent in an extension's code that no call of the program's has led to. */
export function placeOfSite(program: CompiledProgram, site: number): Place | undefined {
  return program.sites[ownSiteOf(program, site)];
}

/** Absent outside an extension. */
export function insideOfSite(program: CompiledProgram, site: number): Place | undefined {
  return program.innerSites?.[Math.floor(site / spanOf(program.sites.length)) - 1];
}
