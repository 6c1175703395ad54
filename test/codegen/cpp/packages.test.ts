// Packages on the devices whose programs become one sketch.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { toSketch } from "../../../codegen/cpp/sketch";
import { checkProgram } from "../../../codegen/frontend/check";
import { environmentOf } from "../../../runtime/environment";
import { extensionsOf } from "../../../src/project/extensions";
import { Uno, withAvr } from "../../support/avr";
import { serialOf } from "../../support/bench";
import { described, packageOf, problemsIn, projectUsing, ran } from "../../support/packages";

const RULES = `//% color=120
namespace rules {
  export enum Team {
    Red,
    //% enumval=4
    Blue,
  }
  const spare = "text", STEP = 3, unused = STEP
  export let score = STEP
  let count = 0
  export class Pair { constructor(public a: number) {} }
  /** Counts a goal. */
  //% block="goal for $team"
  export function goal(team: Team = Team.Blue): number {
    count++
    const pair: rules.Pair = new Pair(millis() < 1000 ? team : 0)
    score += STEP * pair.a
    return { count }.count
  }
  export namespace inner { export function setup() { return rules.score } }
  export function shown() { basic.showString(spare); const list = [1]; list.push(2) }
}
function loop() { return 7 }`;

const PROGRAM = `let count = 100, rules_score = 1
function millis() { return 1000 }
function setup() {
  rules.goal()
  rules.score++
  console.log(rules.goal(rules.Team.Red) + " " + rules.inner.setup() + " " + (count + rules_score + millis()))
  console.log("end")
}`;

const on = (device, source, code = RULES) =>
  projectUsing({ rules: packageOf(code) }, source, { device });

function sketchOf(project) {
  const [program] = project.programs;
  const environment = environmentOf(program, extensionsOf(project, program));
  return toSketch(checkProgram(program.source, environment)).sketch;
}

describe("a package on a C++ device", () => {
  const EXPECTED = ["2 16 1101", "end"];

  it("runs on the bench, where only the program's variables show", () => {
    for (const device of ["panel", "blinks"]) {
      const bench = ran(on(device, PROGRAM), 200);
      assert.deepEqual(serialOf(bench), EXPECTED);
      assert.deepEqual(bench.devices.get("1").instance.variables(), { count: 100, rules_score: 1 });
    }
  });

  it("goes into the sketch with its comments, as far as it is used", () => {
    const sketch = sketchOf(on("blinks", PROGRAM));
    assert.match(sketch, /Counts a goal\. \*\/\n\w+ rules_goal\(/);
    assert.doesNotMatch(sketch, /shown|spare|\/\/%/);
  });

  it("prints the same on an Uno", withAvr, () => {
    assert.deepEqual(new Uno(sketchOf(on("panel", PROGRAM))).linesUntilEnd(), EXPECTED);
  });

  it("has what C++ can't do put down to the call, and leaves the program's lines as they are", () => {
    const code = "namespace rules {\nexport function grow() {\nconst list = [1]\nlist.push(2) } }";
    const [inside, own] = ["\nrules.grow()", "\n\nvar a = 1"].map(
      (source) => problemsIn(on("blinks", source, code))[0],
    );
    assert.match(inside, /^main:2 < rules\/main.ts:4 In the extension “rules”/);
    assert.match(own, /^main:3 Write let/);
  });

  it("has its crash put down to the call", () => {
    const code =
      "namespace rules {\nexport function down(n: number): number {\nreturn down(n) + 1 } }";
    const { error } = ran(on("panel", "function setup() {\nrules.down(1) }", code)).devices.get(
      "1",
    );
    assert.match(described(error), /^main:2 < rules\/main.ts:3 In the extension “rules”/);
  });
});
