// Errors for names that the bench knows and the real device lacks.
import type ts from "typescript";
import type { Declaration, EnumMember } from "../../runtime/api/declaration";
import type { DeviceKind } from "../../runtime/kernel/device-kind";
import type { Problem } from "../../runtime/problem";
import type { CheckedProgram } from "./check";
import { lastWordOf, mentionsOf } from "./mentions";
import { placeOf } from "./syntax";

const refusedWords = new WeakMap<DeviceKind, ReadonlySet<string>>();

export function refusedNames(file: ts.SourceFile, checked: CheckedProgram): Problem[] {
  const { kind } = checked;
  if (!refusedWords.has(kind)) {
    const named = kind.api.flatMap<Declaration | EnumMember>((each) =>
      each.kind === "enum" ? [each, ...each.members] : each,
    );
    refusedWords.set(kind, new Set(named.filter(({ refusal }) => refusal).map(lastWordOf)));
  }
  return mentionsOf(checked, refusedWords.get(kind)!, [file]).flatMap(
    ({ node, word, declaration }) => {
      const members = declaration.kind === "enum" ? declaration.members : [];
      const message = declaration.refusal ?? members.find(({ name }) => name === word)?.refusal;
      return message ? { severity: "error", message, place: placeOf(node, file) } : [];
    },
  );
}
