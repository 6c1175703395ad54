// A package that was made here has a key, but its author and her pupils know only its drawer.
import { insidePackage, packageOf, type Problem } from "../../runtime/problem";
import type { Phrase, Words } from "../../runtime/words";
import { isMadeHere } from "../../src/own-blocks/keys";
import type { ExtensionsAtHand } from "../compiler/extensions";

export function drawerNameIn(extensions: ExtensionsAtHand, key: string): Words | undefined {
  const packages = extensions === "reading" ? [] : extensions?.packages;
  return packages?.find((each) => each.key === key)?.categories.at(0)?.name;
}

export function withDrawerName(problem: Problem, extensions: ExtensionsAtHand): Problem {
  const place = problem.inside ?? problem.place;
  if (!place?.file || !isMadeHere(packageOf(place))) return problem;
  const { id, values } = problem.message as Partial<Phrase>;
  const name = drawerNameIn(extensions, packageOf(place));
  if (!name || id !== (insidePackage(place, problem.message) as Phrase).id) return problem;
  return { ...problem, message: { id, values: { ...values, key: name } } };
}
