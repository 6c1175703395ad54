import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { createBench } from "../../runtime/session";
import { act, planFor, serialOf } from "../support/bench";

/** Two boards with one program. */
function twins(source: string) {
  return planFor({
    programs: [{ id: "main", device: "microbit", source }],
    devices: ["1", "2"].map((id) => ({ id, program: "main" })),
  });
}

function printedByTwins(source: string) {
  const bench = createBench(twins(source));
  bench.runUntil(1000);
  return [...bench.devices.values()].map(({ id, error }) => [
    ...serialOf(bench, id),
    ...(error ? ["crashed"] : []),
  ]);
}

describe("devices that run one program", () => {
  for (const [what, declaration, place] of [
    ["variable", "let n = 0", "n"],
    ["list", "const n = [0]", "n[0]"],
    ["variable in a namespace", "namespace N { export let n = 0 }", "N.n"],
    ["static field", "class C { static n = 0 }", "C.n"],
    ["object", "class C { n: number; constructor() { this.n = 0 } }\nconst c = new C()", "c.n"],
  ]) {
    it(`each have their own ${what}, through pauses and long loops`, () => {
      const source = `${declaration}
        function slowOne() { basic.pause(10); return 1 }
        for (let i = 0; i < 3; i++) ${place} += slowOne()
        for (let i = 0; i < 5000; i++) ${place} += 1
        console.log(${place})`;
      assert.deepEqual(printedByTwins(source), [["5003"], ["5003"]]);
    });
  }

  it("hand an event only to their own handler, and lose only their own variables in a reset", () => {
    const bench = createBench(twins("let n = 0\ninput.onButtonPressed(Button.A, () => { n++ })"));
    for (const input of ["1 click A", "2 click A", "2 click A", "1 reset"]) {
      bench.runUntil(bench.time + 300);
      act(bench, input);
    }
    bench.runUntil(2000);
    assert.deepEqual(
      [...bench.devices.values()].map(({ instance }) => instance.variables()),
      [{ n: 0 }, { n: 2 }],
    );
  });

  it("can't pass a note on a function that `any` has made a list of", () => {
    const source = `function f(a: number) {}
      const list = f as any as number[]
      console.log("" + list[0])
      list[0] = 7`;
    assert.deepEqual(printedByTwins(source), Array(2).fill(["undefined", "crashed"]));
  });

  it("keep apart on two benches that run in turns", () => {
    const plan = twins("let n = 0\nwhile (true) { n++; basic.pause(100) }");
    const benches = [createBench(plan), createBench(plan)];
    for (let ms = 50; ms < 500; ms += 100)
      benches.forEach((each, i) => each.runUntil(ms + 200 * i));
    assert.deepEqual(
      benches.map((each) => each.devices.get("2").instance.variables()),
      [{ n: 5 }, { n: 7 }],
    );
  });
});
