// Whether a program fits the real devices. What the source shows is said at once, and for the rest
// the bench gets a budget to hold the run against.
import type ts from "typescript";
import type { Budget, Recursion, Target } from "../../runtime/memory-budget";
import type { Shortage } from "../../runtime/memory/shortage";
import type { CheckedProgram } from "../frontend/check";
import { asOneFile } from "../frontend/one-file";
import { BoardSizes } from "./board-sizes";
import { callGraph, type Routine } from "./call-graph";
import { endlessGrowth } from "./endless-growth";
import { heapBudget } from "./heap-budget";
import { mayHoldMuch } from "./may-hold-much";
import { sketchShortage } from "./sketch-shortage";
import { SketchSizes } from "./sketch-sizes";
import { Stacks } from "./stacks";
import { targetsOf } from "./targets";
import { flashShortage } from "./flash";

export interface Estimate {
  readonly problems: readonly Shortage[];
  /** Absent if the device has memory to spare. */
  readonly budget?: Budget;
}

const stacksByFile = new WeakMap<ts.SourceFile, Stacks[]>();

/** One for each target. */
function stacksOf(checked: CheckedProgram): Stacks[] {
  if (!stacksByFile.has(checked.file)) {
    const targets = targetsOf(checked);
    const graph = targets.length > 0 ? callGraph(checked) : new Map();
    const stacks = targets.map((target) => {
      const isSketch = checked.kind.dialect === "cpp";
      return new Stacks(
        graph,
        target,
        isSketch ? new SketchSizes(checked, target) : new BoardSizes(),
      );
    });
    stacksByFile.set(checked.file, stacks);
  }
  return stacksByFile.get(checked.file)!;
}

/** For a program with no error. Targets that are smaller than `board` are left out. */
export function estimateMemory(checked: CheckedProgram, board?: string): Estimate {
  const { problems, budget } = estimate(asOneFile(checked), board);
  return { problems: problems.map(checked.putDownToCall), ...(budget && { budget }) };
}

function estimate(checked: CheckedProgram, board?: string): Estimate {
  const all = stacksOf(checked);
  const stacks = all.slice(
    Math.max(
      0,
      all.findIndex(({ target }) => target.id === board),
    ),
  );
  if (stacks.length === 0) return { problems: [] };
  const targets = stacks.map(({ target }) => target);
  const recursions = all[0].recursions.map((each, i): Recursion => {
    const depths = stacks.map(
      ({ target, recursions }) => [target.id, recursions[i].depth] as const,
    );
    const place = checked.callLeadingTo(each.place) ?? each.place;
    return { place, callsBefore: each.callsBefore, depths: Object.fromEntries(depths) };
  });
  if (checked.kind.dialect === "cpp") {
    const problem = sketchShortage(stacks);
    const [{ graph, target }] = stacks;
    const tooLong = flashShortage(checked, graph, target);
    const isOpen = ({ id }: Target): boolean => !problem?.tooLargeFor.includes(id);
    return {
      problems: [problem, tooLong].flatMap((each) => each ?? []),
      budget: { targets: targets.filter(isOpen), recursions },
    };
  }
  const problems = endlessGrowth(checked, targets);
  const heap = problems.length === 0 && mayHoldMuch(checked) ? heapBudget(checked) : undefined;
  return { problems, budget: { targets, recursions, heap } };
}

/** The sandbox's code for the start of a function, where `depth` is its call's. */
export function depthWatch(checked: CheckedProgram, routine: ts.Node): string {
  const stacks = stacksOf(checked);
  const i = stacks[0]?.recursionOf.get(routine as Routine);
  if (i === undefined) return "";
  const depths = stacks.map(({ recursions }) => recursions[i].callsBefore + recursions[i].depth);
  return `if (depth > ${Math.min(...depths)}) R.wentDeep(d, ${i}, depth);`;
}
