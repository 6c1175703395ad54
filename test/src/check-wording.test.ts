import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { inEnglish } from "../../speech/speaker";
import { judgeFor } from "../../src/checks/hunt";
import { projectOf } from "../../src/project/project-file";
import { Runner } from "../../src/run/runner";
import { planFor } from "../support/bench";

describe("what a failed check tells a child", () => {
  const source = "enum Mode { Inert, Go }\nlet mode = Mode.Inert";
  const judge = judgeFor(new Runner(), planFor(projectOf("Test", "microbit", source)));
  const isInert = { at: 10, device: "1", variable: "mode", equals: 0 };
  const cases = [
    [
      ["1793 4 lift", "1900 4 move 0 0"],
      isInert,
      /^At 1.79\d? s this check uses device 4, but there is no device “4” on the bench. Put it back, or change the check.$/,
    ],
    [
      ["500 1 turn", "900 1 turn"],
      isInert,
      /^At 0.5 s this check does something \(“turn”\) that device 1 \(micro:bit\) can't do. [^.]+\.$/,
    ],
    [
      ["500 1 down C", "600 1 up C"],
      isInert,
      /^At 0.5 s this check uses a button or a value that device 1 \(micro:bit\) doesn't have. “C” [^.]+\.$/,
    ],
    [[], { ...isInert, equals: 1 }, /“mode” on device 1 is Inert, not Go/],
    [
      [],
      { at: 10, message: { from: "1", value: 3 } },
      /a message with the value 3 from device 1 has not been sent/,
    ],
  ];
  for (const [inputs, expectation, wanted] of cases) {
    it(`for ${inputs[0] ?? JSON.stringify(expectation)}`, async () => {
      const failure = await judge({ name: "it", for: 2000, inputs, expect: [expectation] }, 1);
      assert.match(inEnglish(failure.message), wanted);
    });
  }
});
