import type { Budget } from "../../runtime/memory/budget";
import type { CheckedProgram } from "../frontend/check";
import { targetsOf } from "./targets";
import type ts from "typescript";

export function budgetOf(checked: CheckedProgram): Budget {
  return { targets: targetsOf(checked), recursions: [] };
}

/** The sandbox's code for the start of a function, where `depth` is its call's. */
export function depthWatch(checked: CheckedProgram, routine: ts.Node): string {
  const { recursions } = budgetOf(checked);
  const i = recursions.findIndex(({ place }) => place.start === routine.pos);
  if (i < 0) return "";
  const { depths, callsBefore } = recursions[i];
  return `if (depth > ${callsBefore + Math.min(...depths)}) R.wentDeep(d, ${i}, depth);`;
}
