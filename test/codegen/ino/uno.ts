// Compares an opened sketch with the same sketch on an emulated Uno.
import assert from "node:assert/strict";
import { problemsOn } from "../../../runtime/session";
import { run, serialOf } from "../../support/bench";
import { open } from "./support";

/** As the Arduino IDE compiles, and with the overflow that the chip has in practice. */
export const LENIENT = ["-fpermissive", "-w", "-fwrapv", "-Wno-error=narrowing"];

export function printedBy({ source, device }: { source: string; device: string }, ms = 100) {
  const bench = run(source, { device, for: ms });
  assert.deepEqual(problemsOn(bench), []);
  return serialOf(bench);
}

export function printed(sketch: string, ms = 100) {
  return printedBy(open(sketch), ms);
}
