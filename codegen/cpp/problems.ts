import { isError, type Problem } from "../../runtime/problem";
import type { CheckedProgram } from "../frontend/check";
import { asOneFile } from "../frontend/one-file";
import { cppProblems } from "../numbers/analyse";
import { callsMissingInCpp } from "./missing-calls";

/** What keeps a checked program from becoming a sketch, or else warnings about its numbers. */
export function sketchProblems(given: CheckedProgram, board?: string): Problem[] {
  const checked = asOneFile(given);
  const errors = checked.problems.filter(isError);
  const found =
    errors.length > 0 ? errors : [...callsMissingInCpp(checked, board), ...cppProblems(checked)];
  return found.map(checked.putDownToCall);
}
