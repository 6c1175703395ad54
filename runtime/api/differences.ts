// Fits shared declarations to one device: what it lacks, and what only some of its versions have.
import { joined, words, type Words } from "../words";
import type { Declaration, Need } from "./declaration";

export interface Differences {
  /** By the name of a declaration. */
  readonly needs: ReadonlyMap<string, Need>;
  /** By the name of a declaration or of an enum's member. That of a class holds for its members. */
  readonly refusals: ReadonlyMap<string, Words>;
}

export function withDifferences(
  api: readonly Declaration[],
  { needs, refusals }: Differences,
): Declaration[] {
  return api.map((each) => {
    const refusal = refusals.get(each.name) ?? refusals.get(each.name.replace(/\.\w+$/, ""));
    if (refusal) return refused(each, refusal);
    const need = needs.get(each.name);
    if (need) return needing(each, need);
    if (each.kind !== "enum") return each;
    const members = each.members.map((member) => {
      const refusal = refusals.get(`${each.name}.${member.name}`);
      return refusal ? { ...member, refusal } : member;
    });
    return { ...each, members };
  });
}

/** The same value for each of some names. */
export function forAll<T>(names: readonly string[], value: T): [string, T][] {
  return names.map((name) => [name, value]);
}

function refused(declaration: Declaration, refusal: Words): Declaration {
  const block = "block" in declaration && declaration.block;
  const unlisted = block && { block: { ...block, listing: "hidden" as const } };
  return { ...declaration, ...unlisted, refusal, hidden: true };
}

/** In the help it reaches the hover, completion, the block's tooltip, search and the reference. */
export function needing(declaration: Declaration, needs: Need): Declaration {
  const note = needs.note ?? words("Needs {board}.", { board: needs.board });
  return { ...declaration, needs, help: joined([declaration.help, note]) };
}
