import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { catalogueFor } from "../../blocks/catalogue/catalogue";
import { drawersOf, nameOfOffer } from "../../blocks/catalogue/toolbox";
import { compileIn } from "../../codegen/compile";
import { createBench } from "../../runtime/session";
import { offeredExtensions } from "../../scripts/library/offered";
import { reworded } from "../../scripts/build/reworded";
import { inEnglish } from "../../speech/speaker";
import promised from "../fixtures/library-names.json";
import { act, serialOf } from "../support/bench";
import { blocksOf, codeIn } from "../support/blocks";
import { libraryNames, runWith } from "../support/library";

it("keeps every name that a saved program may hold", () => {
  for (const [key, names] of Object.entries(promised)) {
    const today = libraryNames(key);
    assert.deepEqual(
      names.split(" ").filter((name) => !today.includes(name)),
      [],
      key,
    );
  }
});

for (const { key, environment, packages } of offeredExtensions()) {
  it(`${key} has a heading and an example for each block, which is all blocks and runs`, () => {
    const catalogue = catalogueFor(environment);
    const { api } = packages.at(-1)!;
    const examples = [...new Set(api.flatMap(({ example }) => example ?? []))];
    const own = drawersOf(catalogue)
      .flatMap(({ blocks, more, headings }) =>
        [...blocks, ...more].map((block) => [nameOfOffer(block, catalogue), headings.get(block)]),
      )
      .filter(([name]) => api.some((each) => each.name === name && each.kind !== "constant"));
    assert.ok(own.length > 0);
    for (const [name, heading] of own) {
      assert.ok(heading && inEnglish(heading) !== "Other blocks", `${name} has no heading`);
      const call = `.${name.split(".").at(-1)}(`;
      assert.ok(
        examples.some((each) => each.includes(call)),
        `${name} has no example`,
      );
    }
    for (const source of examples) {
      const device = environment.kind.id;
      const { program, problems } = compileIn(environment, { id: "p", device, source });
      assert.deepEqual([problems, codeIn(blocksOf(source, environment))], [[], []], source);
      const devices = [{ id: "1", program: "p" }];
      const bench = createBench({ seed: 1, programs: [program!], devices }, [
        { time: 20, device: "1", action: "click", args: ["A"] },
      ]);
      bench.runUntil(100);
      assert.equal(bench.firstCrash, undefined, source);
    }
  });
}

it("rewords the comments of code that it takes, and nothing else", () => {
  const code = (comment) =>
    `namespace a {\n  ${comment}\n  export function b() {\n    // Kept.\n  }\n}`;
  const files = { "a.ts": code("/** Theirs. */\n  //% block"), "a.md": "b" };
  assert.deepEqual(reworded(files, "declare namespace a {\n  /** Ours. */\n  function b()\n}"), {
    ...files,
    "a.ts": code("/** Ours. */"),
  });
  assert.throws(() => reworded(files, "/** Ours. */\ndeclare function c()"), /has no c\./);
});

const partsOf = (bench, id = "1") => bench.devices.get(id).view().parts;

describe("neopixel", () => {
  // The bytes are those that MakeCode's extension of this name has after the same calls.
  const CASES = [
    ["showColor(0xff8001)", "407f00407f00407f00407f00"],
    ["setBrightness(255); s.setPixelColor(1.5, 0xff8001)", "00000080ff01000000000000"],
    ["setPixelColor(4, 0xffffff); s.setPixelColor(-1, 0xffffff)", "000000000000000000000000"],
    ["showRainbow(1, 360)", "027f007f3f007f007f007f00"],
    ["showBarGraph(-5, 10)", "00007f002a5500552a000000"],
    ["showBarGraph(1, 10)", "333300000000000000000000"],
    ["showBarGraph(1, 0)", "7f7f00000000000000000000"],
    ["setPixelColor(3, 0x0000ff); s.rotate(2)", "00000000007f000000000000"],
    ["showColor(0x0000ff); s.shift()", "00000000007f00007f00007f"],
    ["showColor(0x0000ff); s.range(1, 2).clear()", "00007f00000000000000007f"],
    ["range(2, 9).range(1, 1).showColor(0x00ff00)", "0000000000000000007f0000"],
    ["showColor(0x0000ff); s.easeBrightness()", "00000000001f00007e000000"],
    [
      "setMatrixWidth(2); s.setMatrixColor(0, 1, 0xff); s.setMatrixColor(2, 0, 0xff)",
      "00000000000000007f000000",
    ],
  ];

  it("gives each call's bytes, and colours, as MakeCode's does", () => {
    const calls = CASES.map(
      ([call]) =>
        `s = neopixel.create(DigitalPin.P0, 4, NeoPixelMode.RGB); s.${call}; console.log(s.buf.toHex())`,
    );
    const source = `let s: neopixel.Strip\n${calls.join("\n")}
for (let h = -70; h < 400; h += 65) console.log("" + neopixel.hsl(h, 80, 40))
s.showColor(0xffffff); console.log("" + s.power())`;
    const lines = serialOf(runWith(["neopixel"], source));
    assert.deepEqual(
      lines.slice(0, CASES.length),
      CASES.map(([, bytes]) => bytes),
    );
    assert.equal(
      lines.slice(CASES.length).join(" "),
      "0 11994644 12039956 1357601 1350839 3937463 11998336 12015380 75",
    );
  });

  it("lights a strip of each kind in the right colours, and only when it is shown", () => {
    const source = `const pinOf = [DigitalPin.P0, DigitalPin.P1, DigitalPin.P2]
const strips = [1, 2, 3].map((mode, i) => neopixel.create(pinOf[i], 3, mode))
for (const s of strips) {
    s.setBrightness(255)
    s.setPixelWhiteLED(0, 9)
    s.showColor(neopixel.rgb(1, 2, 3))
    s.clear()
}`;
    assert.deepEqual(
      partsOf(runWith(["neopixel"], source)).map(({ pixels }) => `${pixels.length}: ${pixels[0]}`),
      ["3: 1,2,3", "3: 1,2,3,9", "3: 1,2,3"],
    );
  });
});

it("sonar measures in each unit, and gives 0 beyond its limit", () => {
  const source = `for (const unit of [PingUnit.MicroSeconds, PingUnit.Centimeters, PingUnit.Inches]) {
    basic.pause(100)
    console.log("" + sonar.ping(DigitalPin.P1, DigitalPin.P2, unit))
}
console.log("" + sonar.ping(DigitalPin.P1, DigitalPin.P2, PingUnit.Centimeters, 20))`;
  const bench = runWith(["sonar"], source, { inputs: ["0 1 set distance 100"] });
  assert.deepEqual(serialOf(bench), ["5800", "100", "39", "0"]);
});

it("servo turns within its range, on both boards, and leaves the other pins alone", () => {
  for (const device of ["microbit", "calliope"]) {
    const source = "servos.P1.setRange(30, 120)\nservos.P1.setAngle(170)";
    const [{ kind, pin, angle }, ...others] = partsOf(runWith(["servo"], source, { device }));
    assert.deepEqual([kind, pin, angle, others], ["servo", "P1", 120, []]);
  }
});

it("radio-broadcast runs the handler of that message alone, on the other board", () => {
  const source = `enum RadioMessage { go = 40, stop = 41 }
radio.setGroup(1)
radio.onReceivedMessage(RadioMessage.go, () => console.log("go"))
radio.onReceivedMessage(RadioMessage.stop, () => console.log("stop"))
input.onButtonPressed(Button.A, () => radio.sendMessage(RadioMessage.stop))`;
  const bench = runWith(["radio-broadcast"], [source, source]);
  act(bench, "1 click A");
  bench.runUntil(2000);
  assert.deepEqual([serialOf(bench, "1"), serialOf(bench, "2")], [[], ["stop"]]);
});
