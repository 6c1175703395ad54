import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { parseInput } from "../../../runtime/kernel/inputs";
import { createBench } from "../../../runtime/session";
import { loadExample } from "../../../src/node/shipped/examples";
import { behaviours } from "../../codegen/sandbox/programs";
import { planFor, serialOf } from "../../support/bench";

function benchOf(project, debug: boolean, inputs: string[] = []) {
  const programs = project.programs.map((program) => ({ ...program, debug }));
  return createBench(planFor({ ...project, programs }), inputs.map(parseInput));
}

function benchOfSources(sources: string[]) {
  const programs = sources.map((source, i) => ({ id: `p${i + 1}`, device: "microbit", source }));
  return { programs, devices: programs.map(({ id }, i) => ({ id: `${i + 1}`, program: id })) };
}

function traceOf(bench) {
  const leds = [...bench.devices.values()].map((device) => device.leds());
  return { leds, serial: bench.serial.since(), messages: bench.messages.since() };
}

describe("the debugger", () => {
  const source = `let total = 0
function add(n: number) {
    const twice = n * 2
    total += twice
}
basic.pause(100)
add(4)
console.log(total)`;

  it("stops the whole bench before a line, shows variables, and steps", () => {
    const bench = benchOf(benchOfSources([source, 'basic.pause(150)\nconsole.log("other")']), true);
    bench.debugger.obey({ breakpoints: [["p1", [4]]], watched: "1" });
    bench.runUntil(1000);
    assert.equal(Math.floor(bench.time), 100);
    const { halt, variables } = bench.debugger.view(bench.devices);
    assert.deepEqual(
      [halt.place.line, halt.locals, variables],
      [4, { n: 4, twice: 8 }, { total: 0 }],
    );
    assert.deepEqual(bench.serial.since(), []);
    bench.resume("1");
    assert.equal(bench.debugger.halt.place.line, 8);
    assert.deepEqual(bench.debugger.view(bench.devices).variables, { total: 8 });
    bench.resume();
    bench.runUntil(1000);
    assert.deepEqual([serialOf(bench, "1"), serialOf(bench, "2")], [["8"], ["other"]]);
  });

  const projects = [
    ["pong", loadExample("radio-pong"), ["500 1 click B", "2900 2 click A"]],
    ["a wave", loadExample("signal-wave-bug"), ["500 1 click"]],
    ["the whole language", benchOfSources(behaviours.map(([, each]) => each)), []],
  ] as const;
  for (const [name, project, inputs] of projects) {
    it(`changes nothing about a run of ${name}, however often it stops`, () => {
      const plain = benchOf(project, false, [...inputs]);
      plain.runUntil(4000);
      const stopped = benchOf(project, true, [...inputs]);
      const lines = Array.from({ length: 200 }, (_, i) => i + 1);
      stopped.debugger.obey({ breakpoints: project.programs.map(({ id }) => [id, lines]) });
      let stops = 0;
      for (stopped.runUntil(4000); stopped.debugger.halt; stopped.runUntil(4000)) {
        if (++stops === 5000) stopped.debugger.obey({ breakpoints: [] });
        stopped.resume();
      }
      assert.ok(stops > 100);
      assert.deepEqual(traceOf(stopped), traceOf(plain));
    });
  }
});
