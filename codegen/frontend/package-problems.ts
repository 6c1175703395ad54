// A problem inside a package is shown where the program's author can do something about it.
import type ts from "typescript";
import type { Package } from "../../runtime/api/package";
import { insidePackage, type Problem } from "../../runtime/problem";
import { words } from "../../runtime/words";
import type { Reach } from "./reach";

/** One that lies in none of the `files` stays as it is, and one that no call leads to stays there. */
export function putDownToCall<P extends Problem>(
  problem: P,
  files: readonly ts.SourceFile[],
  reach: Reach,
): P {
  const { place: inside } = problem;
  if (!inside || !files.some(({ fileName }) => fileName === inside.file)) return problem;
  const message = insidePackage(inside, problem.message);
  const place = reach.callLeadingTo(inside);
  return { ...problem, message, ...(place && { place, inside }) };
}

export function nameIsNeeded({ key }: Package): Problem {
  const message = words(
    "An extension needs “{key}”, but this program has taken that name. Choose another.",
    { key },
  );
  return { severity: "error", message };
}
