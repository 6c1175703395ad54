import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { faultInputsBetween, faultsAfter } from "../../../runtime/kernel/fault-inputs";
import { deafDevices } from "../../../runtime/kernel/faults";
import { parseInput } from "../../../runtime/kernel/inputs";
import { Random } from "../../../runtime/kernel/random";
import { createBench } from "../../../runtime/session";
import { inEnglish } from "../../../speech/speaker";
import { benchFor, planFor, serialOf } from "../../support/bench";
import { benchOf } from "../../support/benches";

/** Each board sends in the middle of each tenth of a second, and prints the tenths in which it hears. */
const plan = planFor(
  benchOf(
    {
      main: `radio.onReceivedNumber(function (n) { console.log("" + Math.idiv(input.runningTime(), 100)) })
      basic.pause(50)
      loops.everyInterval(100, function () { radio.sendNumber(0) })`,
    },
    ["main", "main"],
  ),
);

function heard(inputs: string[], faults = {}) {
  const bench = createBench({ ...plan, faults }, inputs.map(parseInput));
  bench.runUntil(500);
  return ["1", "2"].map((id) => serialOf(bench, id).join(""));
}

describe("a fault as an input", () => {
  const cases = [
    [[], ["01234", "01234"]],
    [
      ["100 radio loss 100", "300 radio loss 0"],
      ["034", "034"],
    ],
    [
      ["100 radio delay 100", "300 radio delay 0"],
      ["02334", "02334"],
    ],
    [
      ["100 2 out-of-range", "300 2 in-range"],
      ["034", "034"],
    ],
    [
      ["100 2 off", "300 2 on"],
      ["034", "001"],
    ],
    [
      ["100 1 cut 2", "300 2 mend 1"],
      ["034", "034"],
    ],
    [
      ["100 1 one-way 2", "300 2 one-way 1"],
      ["034", "012"],
    ],
    [
      ["100 2 remove", "300 2 on"],
      ["0", "0"],
    ],
    [
      ["100 2 on", "100 2 in-range", "100 1 mend 2"],
      ["01234", "01234"],
    ],
  ];
  for (const [inputs, tenths] of cases) {
    it(inputs.join(", ") || "none", () => assert.deepEqual(heard(inputs), tenths));
  }

  it("ends one that the run began with", () => {
    assert.deepEqual(heard(["300 2 on"], { switchedOff: ["2"] }), ["34", "01"]);
    assert.deepEqual(heard(["300 1 mend 2"], { deadLinks: [["2", "1"]] }), ["34", "34"]);
  });

  it("cuts and mends the link between two tiles", () => {
    const source = "function loop() {\n setColor(isAlone() ? RED : GREEN)\n}";
    const programs = [{ id: "main", device: "blinks", source }];
    const devices = [0, 1].map((q) => ({ id: `${q + 1}`, program: "main", at: [q, 0] as const }));
    const bench = benchFor({ programs, devices }, { inputs: ["500 1 one-way 2", "1500 1 mend 2"] });
    const alone = [500, 1500, 2500].map((time) => {
      bench.runUntil(time);
      return [...bench.devices.values()].map((tile) => tile.leds()[0][0] > 0);
    });
    assert.deepEqual(alone, [
      [false, false],
      [true, false],
      [false, false],
    ]);
  });

  it("lets go of a button while its device is off", () => {
    for (const [device, button] of [
      ["microbit", "A"],
      ["panel", "0"],
      ["sensehat", "up"],
    ]) {
      const inputs = [`1 1 down ${button}`, "2 1 off", `3 1 up ${button}`, "4 1 on"];
      const programs = [{ id: "main", device, source: "" }];
      const bench = benchFor({ programs, devices: [{ id: "1", program: "main" }] }, { inputs });
      const held = [2, 4].map((time) => {
        bench.runUntil(time);
        return bench.devices.get("1")!.view().held.some(Boolean);
      });
      assert.deepEqual(held, [true, false], device);
    }
  });

  it("says what is wrong with one that can't be carried out", () => {
    const mistakes = [
      ["0 radio loss 101", /101 is not between 0 and 100/],
      ["0 radio delay soon", /“soon” is not a number/],
      ["0 radio lose 5", /“lose” is not one of loss, delay/],
      ["0 1 loss 5", /write “radio” in place of the device/],
      ["0 1 cut", /other end/],
      ["0 1 cut 1", /other end/],
      ["0 1 one-way 9", /no device “9”/],
      ["0 9 on", /no device “9”/],
    ] as const;
    for (const [input, sentence] of mistakes) {
      assert.throws(
        () => heard([input]),
        ({ words }) => sentence.test(inEnglish(words)),
        input,
      );
    }
  });
});

it("finds the inputs that lead from any faults to any others", () => {
  const random = new Random(1, "faults");
  const ids = ["1", "2", "3"];
  const pairs = ids.flatMap((a) => ids.filter((b) => b !== a).map((b) => [a, b] as const));
  const some = (all) => all.filter(() => random.chance(0.3));
  const anyFaults = () => ({
    radioLoss: random.between(0, 1),
    switchedOff: some(ids),
    outOfRange: some(ids),
    deadLinks: some(pairs),
    oneWayLinks: some(pairs),
  });
  const effect = (faults) => [
    faults.radioLoss,
    new Set(faults.switchedOff),
    new Set(faults.outOfRange),
    deafDevices(faults),
  ];
  for (let round = 0; round < 300; round++) {
    const [before, after] = [anyFaults(), anyFaults()];
    const reached = faultsAfter(before, faultInputsBetween(before, after));
    assert.deepEqual(effect(reached), effect(after));
    assert.deepEqual(faultInputsBetween(reached, after), []);
  }
});
