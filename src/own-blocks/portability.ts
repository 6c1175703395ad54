// Whether MakeCode can take a package that was written here.
import { editorFor, originalEditor } from "../../codegen/devices/editors";
import { checkProgram, problemsOfPackage } from "../../codegen/frontend/check";
import { environmentOf } from "../../runtime/environment";
import { quotedList, words, type Words } from "../../runtime/words";
import { extensionsOf } from "../project/extensions";
import type { Project } from "../project/project";
import { firstError } from "./workpiece";

/** Why it can't: in its editor for this kind of device, or else in the usual one. */
export function lackedByMakeCode(project: Project, key: string, device: string): Words | undefined {
  const program = { device: (editorFor(device) ?? originalEditor).device, uses: [key] };
  const checked = checkProgram("", environmentOf(program, extensionsOf(project, program)));
  const { environment } = checked;
  const own = environment.packages.filter((each) => each.key === key);
  const problems = own.flatMap((each) => problemsOfPackage(each, environment));
  const error = firstError(checked) ?? firstError({ problems });
  if (error) return error.message;
  const ours = checked.packages.filter(({ role }) => role === "builtIn").map((each) => each.key);
  if (ours.length === 0) return undefined;
  return words("It uses {names}, which only Glowbench has.", { names: quotedList(ours) });
}
