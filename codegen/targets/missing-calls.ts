// Errors for what a kind of device declares, and its real device's toolchain has never heard of.
import type { Declaration } from "../../runtime/api/declaration";
import type { Problem } from "../../runtime/problem";
import { words, type Words } from "../../runtime/words";
import type { CheckedProgram } from "../frontend/check";
import { lastWordOf, mentionsOf } from "../frontend/mentions";
import { placeOf } from "../frontend/syntax";

/** One that is refused has its own sentence, and an alias is only a type. */
export function needsRealForm({ kind, refusal }: Declaration): boolean {
  return kind !== "alias" && !refusal;
}

export function missingCalls(
  checked: CheckedProgram,
  missing: readonly Declaration[],
  device: Words,
): Problem[] {
  const wanted = new Set(missing.map(lastWordOf));
  return mentionsOf(checked, wanted)
    .filter(({ declaration }) => missing.some(({ name }) => name === declaration.name))
    .map(({ node, declaration: { name } }) => ({
      severity: "error",
      message: words("The real {device} doesn't have “{name}”.", { device, name }),
      place: placeOf(node),
    }));
}
