import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { inEnglish } from "../../speech/speaker";
import { nodeHost } from "../../src/node/cli/node-host";
import { Exporter } from "../../src/export/exporter";
import { openFile } from "../../src/files/open-file";
import { run, serialOf } from "../support/bench";

async function open(main: string, release?: string, target = "microbit", config = {}) {
  const meta = { cloudId: `pxt/${target}`, targetVersions: release && { target: release } };
  const source = JSON.stringify({ "main.ts": main, "pxt.json": JSON.stringify(config) });
  const bytes = new TextEncoder().encode(JSON.stringify({ meta, source }));
  const { project, problems } = await openFile({ name: "a.mkcd", bytes }, nodeHost);
  return { ...project.programs[0], warnings: problems.map(({ message }) => inEnglish(message)) };
}

const OLD = "0.14.58";

describe("a project from MakeCode's days of whole numbers", () => {
  const START = `class Thing { count: number; isOn: boolean }
    class Sized { constructor(public size: number) {} }
    class Box extends Sized { filled: number }
    enum Side { Left, Right }
    function given(a?: number, b?: boolean) { return "" + a + b }
    function orFive(a?: number) { if (a == null) a = 5; return a }
    let unset: number, flag: boolean, side: Side, text: string
    let nothing: number = null, zero = 0, minus = -7, seven = 7
    let list: number[] = [], none: number[] = []
    list[3] = 9
    list[7] += 2 + 1
    list[8]++
    list[3] /= 1 + 1
    seven /= 2
    text += "a"`;
  /** With what release 0.14.58 printed on the firmware. */
  const results = {
    "7 / 2": "3",
    "minus / 2": "-3",
    "7 / zero": "0",
    "100 / 7 / 2 * 3": "21",
    "100 / (7 / 2)": "33",
    "9 /* of */ / 2": "4",
    seven: "3",
    "Math.sqrt(10) * 2": "6",
    "Math.sqrt(50 / 3) / 3": "1",
    "Math.pow(2, -1)": "0",
    "2 ** minus": "0",
    "pins.map(500, 0, 1023, 0, 4)": "1",
    "pins.map(500, 0, 1023, 4, 0)": "3",
    "2 * pins.map(500, 0, 1023, -90, 90)": "-6",
    "seven * 1103515245 + 12345": "-984409216",
    "unset + 1": "1",
    "flag + text + side + nothing": "falsea00",
    "new Thing().count + 1": "1",
    "new Thing().isOn == false": "true",
    "new Box(4).filled + new Box(4).size": "4",
    "given() + orFive()": "0false5",
    'parseInt("abc") + "a".charCodeAt(5)': "0",
    "list[1] + list[20] + none.pop() + none.shift()": "0",
    '"" + list[3] + list[7] + list[8]': "431",
    "list[list[3] - 1] / 3": "1",
    "Math.random(zero) + Math.random(1) + Math.random(-1)": "0",
  };

  it("gives the results that it gave", async () => {
    const lines = Object.keys(results).map((each) => `console.log("" + (${each}))`);
    const { source, warnings } = await open([START, ...lines].join("\n"), OLD);
    const printed = serialOf(run(source));
    assert.deepEqual(
      Object.fromEntries(Object.keys(results).map((each, i) => [each, printed[i]])),
      results,
    );
    assert.match(warnings[0], /older MakeCode.*\/=/);
  });

  it("picks random numbers that stop short of the limit", async () => {
    for (const [limit, expected] of [
      ["6", [0, 1, 2, 3, 4, 5]],
      ["n + 1", [0, 1, 2]],
      ["n - 5", [-2, -1, 0]],
    ] as const) {
      const main = `let n = 2\nfor (let i = 0; i < 200; i++) console.log("" + Math.random(${limit}))`;
      const picked = new Set(serialOf(run((await open(main, OLD)).source)).map((n) => +n + 0));
      assert.deepEqual(
        [...picked].sort((a, b) => a - b),
        expected,
      );
    }
  });

  it("keeps its layout, comments and texts", async () => {
    const main =
      '// 7 / 2\nlet a = "7 / 2".length / 2 // half\na /= 2\nlet s: string\nif (s == null) a = a * 2\n';
    assert.equal(
      (await open(main, OLD)).source,
      '// 7 / 2\nlet a = Math.idiv("7 / 2".length, 2) // half\na = Math.idiv(a, 2)\nlet s: string\nif (s == null) a = a * 2\n',
    );
  });

  it("names the line of a division that can't be rewritten", async () => {
    const { warnings } = await open("let i = 0, list = [7]\nlist[i++] /= 2", OLD);
    assert.match(warnings[0], /line 2.*Math\.idiv/);
  });

  it("is told by the release that saved it, which each editor counts in its own way", async () => {
    const main = "led.plot(7 / 2, 0)";
    const inConfig = { targetVersions: { target: OLD } };
    const isWhole = async (...args: Parameters<typeof open>) =>
      (await open(...args)).source.includes("idiv");
    assert.equal(await isWhole(main, "1.0.0"), false);
    assert.equal(await isWhole(main, "10.0.0"), false);
    assert.equal(await isWhole(main, "2.0.2", "calliopemini"), true);
    assert.equal(await isWhole(main, "2.1.29", "calliopemini"), false);
    assert.equal(await isWhole(main, undefined, "microbit", inConfig), true);
    assert.equal(await isWhole(main, "9.1.1", "microbit", inConfig), false);
    assert.equal(await isWhole(main), false);
    assert.equal(await isWhole(`${main}\nMath.random(2)`), true);
  });

  it("is not rewritten again once Glowbench has saved it", async () => {
    const source = `${(await open("let list = [7 / 2]\nlet a = list[0]", OLD)).source} / 2`;
    const program = { id: "main", device: "microbit", source };
    const { content } = await new Exporter(nodeHost).export({ format: "mkcd", name: "a", program });
    const opened = await openFile({ name: "a.mkcd", bytes: content as Uint8Array }, nodeHost);
    assert.deepEqual([opened.project.programs[0].source, opened.problems], [source, []]);
  });
});

describe("a project from before the pins were renumbered", () => {
  it("drives the same pin of a micro:bit", async () => {
    const main = "pins.digitalWritePin(8, 1)\npins.analogPitch(8, 1)";
    assert.equal((await open(main, "2.1.8")).source, main.replace("8", "DigitalPin.P1"));
    assert.equal((await open(main, "4.0.24")).source, main);
  });

  it("hears the same pad and gesture of a Calliope", async () => {
    const main = `input.pinIsPressed(TouchPin.P1)
      control.onEvent(EventBusSource.MICROBIT_ID_IO_P0, 3, () => console.log("pad"))
      input.onShake(() => console.log("shake"))
      pins.digitalWritePin(DigitalPin.C18, pins.digitalReadPin(DigitalPin.C19))`;
    const { source } = await open(main, "3.0.36", "calliopemini");
    const inputs = ["100 1 click P1", "500 1 gesture shake"];
    assert.deepEqual(serialOf(run(source, { device: "calliope", inputs })), ["pad", "shake"]);
    assert.match(source, /A0_SDA.*A0_SCL/);
  });
});
