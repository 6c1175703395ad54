// The order in which a board works an expression out.
//
// MakeCode's compiler takes whatever needs a jump or a store out of an expression, and runs those
// parts first, from left to right. The rest follows, from left to right again. So in `x + (x = 5)`
// the first `x` is already 5, and in `f() + (c ? g() : 0)`, `g` is called before `f`.
import ts from "typescript";
import { isAssignment, isLogical, isStep } from "../frontend/syntax";
import type { Emitter } from "./emitter";

export function goesFirst(node: ts.Expression): boolean {
  return (
    ts.isConditionalExpression(node) ||
    ts.isArrayLiteralExpression(node) ||
    ts.isObjectLiteralExpression(node) ||
    ts.isNewExpression(node) ||
    isLogical(node) ||
    isAssignment(node) ||
    isStep(node)
  );
}

export class BoardOrder {
  /** The parts that go first in the expression that is being written, if one is. */
  steps: string[] | undefined;

  constructor(private readonly e: Emitter) {}

  /** Code from which nothing is taken further out: a statement's, a branch's or an item's. */
  apart(write: () => string): string {
    const outer = this.steps;
    const steps: string[] = (this.steps = []);
    const rest = write();
    this.steps = outer;
    return steps.length > 0 ? `(${[...steps, rest].join(", ")})` : rest;
  }

  /** For a function's body, whose statements are no part of the expression around it. */
  afresh(write: () => string): string {
    const outer = this.steps;
    this.steps = undefined;
    const code = write();
    this.steps = outer;
    return code;
  }

  /** Moves code ahead, and gives what stands for its value. */
  first(code: string): string {
    // The calls to its left will come after it.
    if (this.e.routine.waits) this.e.putUnnamedInFrame();
    const held = this.e.temporary();
    this.steps!.push(`${held} = ${code}`);
    return held;
  }
}
