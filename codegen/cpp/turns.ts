// What a chip must do now and then while the program is busy, and the bench does by itself.
import ts from "typescript";
import type { FunctionNode } from "../numbers/syntax";
import { DEVICE } from "./effects";
import type { Writer } from "./writer";

const tended = new WeakMap<Writer, boolean>();

function needsTending(w: Writer, helper: string): boolean {
  if (!tended.has(w)) {
    const calls = [...w.facts.shapes.keys()].filter(ts.isCallExpression);
    const names = calls.flatMap((node) => w.facts.checked.declarationOf(node)?.name ?? []);
    tended.set(
      w,
      names.some((name) => w.library.restsOn(name, helper)),
    );
  }
  return tended.get(w)!;
}

/** For the start of a loop's body. One that asks the device something may be waiting. */
export function turnLines(w: Writer, loop: ts.IterationStatement): string[] {
  const { tending, giveWay } = w.chip;
  if (
    tending &&
    !ts.isForOfStatement(loop) &&
    needsTending(w, tending.helper) &&
    w.effects.of(loop).reads.has(DEVICE)
  ) {
    w.library.use(tending.helper);
    return [tending.statement];
  }
  return giveWay ? [giveWay] : [];
}

/** For the start of a function. One that calls itself can take as long as a loop. */
export function entryLines(w: Writer, node: FunctionNode): string[] {
  const { giveWay } = w.chip;
  if (!giveWay) return [];
  const callees = [...(w.facts.calls.get(node) ?? [])];
  return w.facts.reachedFrom(callees).has(node) ? [giveWay] : [];
}
