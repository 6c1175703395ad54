import ts from "typescript";
import { keptForPackages } from "../frontend/settled";
import { walkOwn, type Call, type Routine } from "./call-graph";
import { NO_LOAD, type Load, type Sizes } from "./stacks";
import { waitingOperands } from "./syntax";

const WORD = 4;

const ownWords = keptForPackages<Routine, void, number>((routine) => {
  const returnAddress = 1;
  let words = returnAddress + Number(ts.isClassElement(routine));
  walkOwn(routine, (node) => {
    if (ts.isParameter(node) || ts.isVariableDeclaration(node)) words++;
    // The list, and the place in it.
    if (ts.isForOfStatement(node)) words += 2;
  });
  return words;
});

/** MakeCode's compiler gives each variable a word of the stack. What they hold is in the heap. */
export class BoardSizes implements Sizes {
  readonly fixed: Load = NO_LOAD;

  frame(routine: Routine, calls: readonly Call[]): Load {
    if (ts.isSourceFile(routine)) return NO_LOAD;
    const waiting = calls.reduce(
      (most, { node }) => Math.max(most, waitingOperands(node).length),
      0,
    );
    return { bytes: WORD * (ownWords(routine) + waiting) };
  }
}
