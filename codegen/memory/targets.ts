import type { Target } from "../../runtime/memory-budget";
import type { CheckedProgram } from "../frontend/check";
import { runsOn } from "../makecode/needs";

/** Without the versions of a board that lack one of the program's calls. */
export function targetsOf(checked: CheckedProgram): readonly Target[] {
  const all = checked.kind.boards ?? [];
  return checked.kind.dialect === "cpp" ? all : all.filter(({ id }) => runsOn(checked, id));
}
