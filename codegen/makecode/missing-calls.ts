// A call has a form in MakeCode if the editor's libraries declare its name.
import type { Declaration } from "../../runtime/api/declaration";
import libraryNames from "../../runtime/generated/makecode-names.json";
import type { DeviceKind } from "../../runtime/kernel/device-kind";
import type { Problem } from "../../runtime/problem";
import { editorFor } from "../devices/editors";
import type { CheckedProgram } from "../frontend/check";
import { missingCalls, needsRealForm } from "../targets/missing-calls";

const known = new WeakMap<DeviceKind, Declaration[]>();

/** What the kind declares and its editor lacks. Nothing, if MakeCode has no editor for it. */
export function missingInMakeCode(kind: DeviceKind): Declaration[] {
  const editor = editorFor(kind.id);
  if (!editor) return [];
  if (!known.has(kind)) {
    const there = new Set([...libraryNames.split(" "), ...(editor.ownNames ?? [])]);
    known.set(
      kind,
      kind.api.filter((each) => needsRealForm(each) && !there.has(each.name)),
    );
  }
  return known.get(kind)!;
}

export function callsMissingInMakeCode(checked: CheckedProgram): Problem[] {
  return missingCalls(checked, missingInMakeCode(checked.kind), checked.kind.name);
}
