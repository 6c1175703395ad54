// What a chip must do now and then while the program is busy, and the bench does by itself.
import ts from "typescript";
import type { FunctionNode } from "../numbers/syntax";
import { DEVICE } from "./effects";
import type { Writer } from "./writer";

/** A D1 mini resets itself if its system gets no turn for some seconds. This gives one every 10 ms. */
export const GIVE_WAY = "optimistic_yield(10000)";

const panelUsers = new WeakMap<Writer, boolean>();

function usesPanel(w: Writer): boolean {
  if (!panelUsers.has(w)) {
    const calls = [...w.facts.shapes.keys()].filter(ts.isCallExpression);
    const names = calls.flatMap((node) => w.facts.checked.declarationOf(node)?.name ?? []);
    panelUsers.set(
      w,
      names.some((name) => w.library.restsOn(name, "panel")),
    );
  }
  return panelUsers.get(w)!;
}

/** For the start of a loop's body. A loop that may be waiting keeps fades going and notes presses. */
export function turnLines(w: Writer, loop: ts.IterationStatement): string[] {
  if (w.chip.id === "blinks") return [];
  if (!ts.isForOfStatement(loop) && usesPanel(w) && w.effects.of(loop).reads.has(DEVICE)) {
    w.library.use("panel");
    return ["tendPanel();"];
  }
  return w.chip.id === "d1-mini" ? [`${GIVE_WAY};`] : [];
}

/** For the start of a function. One that calls itself can take as long as a loop. */
export function entryLines(w: Writer, node: FunctionNode): string[] {
  if (w.chip.id !== "d1-mini") return [];
  const callees = [...(w.facts.calls.get(node) ?? [])];
  return w.facts.reachedFrom(callees).has(node) ? [`${GIVE_WAY};`] : [];
}
