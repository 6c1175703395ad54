import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { inEnglish } from "../../speech/speaker";
import { benchOf as checkedBenchOf, onBench } from "../../src/checks/checked-bench";
import { judgeFor } from "../../src/checks/hunt";
import { describeMove, inputsOf, movesIn } from "../../src/checks/move-list";
import { asNewProject, projectOf } from "../../src/project/project-file";
import { Runner } from "../../src/run/runner";
import { planFor } from "../support/bench";
import { benchOf } from "../support/benches";

const pupil = `let sick = false
let coughs = 0
radio.setGroup(1)
input.onButtonPressed(Button.A, () => { sick = true; coughs += 3; radio.sendValue("cough", coughs) })`;
const room = benchOf({ teacher: "", pupil }, ["teacher", "pupil", "pupil", "pupil"]);
const named = asNewProject({
  ...room,
  devices: room.devices.with(1, { ...room.devices[1], name: "Ada" }),
});

describe("a check on boards that start apart", () => {
  const judge = judgeFor(new Runner(), planFor(named));
  const inputs = ["600 2 click A", "700 3 click A", "800 radio loss 100", "800 1 cut 4"];
  const sick = { at: 900, variable: "sick", equals: true };
  const cases = [
    [{ ...sick, count: 2 }, undefined],
    [{ ...sick, equals: false, count: [1, 1] }, undefined],
    [{ ...sick, count: [3, 4] }, /“sick” is true on 2 devices, not on 3 to 4/],
    [{ ...sick, from: 0, count: 1, not: true }, /At 0.66 s, “sick” is true on 1 device\. That/],
    [{ at: 900, variable: "coughs", between: [1, 5], count: 2 }, undefined],
    [{ ...sick, variable: "ill", count: 0 }, /no device has such a variable/],
    [{ ...sick, device: "2", count: 1 }, /can't also name one/],
    [{ ...sick, count: "two" }, /“count” must be/],
    [{ ...sick, device: "2" }, undefined],
    [{ ...sick, at: 0, device: "2" }, /device Ada \(2\) is not on/],
    [{ ...sick, from: 0, variable: "ill", device: "2", not: true }, /no such variable/],
    [{ at: 900, sameLeds: true }, undefined],
    [{ at: 900, message: { from: "2", to: "4", name: "cough", value: 3 } }, undefined],
    [{ at: 900, message: { from: "4", to: "2" } }, /from device 4 to device Ada \(2\) has not/],
  ] as const;
  for (const [expectation, message] of cases) {
    it(`${message ? "fails" : "passes"} on ${JSON.stringify(expectation)}`, async () => {
      const failure = await judge({ name: "it", for: 1000, inputs, expect: [expectation] }, 1);
      if (message) assert.match(inEnglish(failure.message), message);
      else assert.equal(failure, undefined);
    });
  }
});

it("marks on the teacher's floor, whatever the pupil's is like", () => {
  const teacher = { ...benchOf({ main: "" }, ["main", "main"]), wires: [["1:P1", "2:P2"]] };
  const checks = [{ name: "it", for: 9, inputs: ["1 radio loss 5", "2 1 cut 2"] }];
  const own = asNewProject(projectOf("Ada", "microbit", ""));
  const { project } = onBench(own, checkedBenchOf(teacher), checks);
  assert.deepEqual(
    [project.devices.length, project.wires, project.startSpread, project.collisions],
    [2, teacher.wires, undefined, undefined],
  );
});

it("lists a drag, a slider and what many got at once as one move each", () => {
  const drag = (id: string, from: number) =>
    Array.from({ length: 40 }, (_, i) => `${from + 30 * i} ${id} move ${i / 10} 2`);
  const inputs = [
    ...["1", "2", "3", "4", "5"].flatMap((id) => [`100 ${id} down A`, `190 ${id} up A`]),
    ...["1000 2 stand", ...drag("2", 1000), "2200 2 wander"],
    ...[...drag("2", 4000), ...drag("3", 4000)],
    ...["6000 1 set light 10", "6050 1 set light 90", "7000 radio loss 30", "soon"],
  ];
  assert.deepEqual(
    movesIn(inputsOf({ inputs })).map((move) =>
      inEnglish(describeMove(move, named.devices, false)),
    ),
    [
      "At 0.1 s, 5 devices: A pressed",
      "At 1.0 s, device Ada (2): carried to x = 3.9 m, y = 2 m",
      "At 4.0 s, devices Ada (2), 3: moved",
      "At 6.0 s, device 1: light = 90",
      "At 7.0 s, all boards: 30% of radio messages lost",
    ],
  );
});
