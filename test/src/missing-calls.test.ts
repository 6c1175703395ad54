import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { compileIn } from "../../codegen/compile";
import { missingOnChip } from "../../codegen/cpp/missing-calls";
import { chipsOf } from "../../codegen/devices/chips";
import { missingInMakeCode } from "../../codegen/makecode/missing-calls";
import { declarersFor, enumeration, param } from "../../runtime/api/declare";
import { deviceKind, deviceKinds } from "../../runtime/devices";
import { environmentWith } from "../../runtime/environment/environment";
import { verbatim } from "../../runtime/words";
import { inEnglish } from "../../speech/speaker";
import { Exporter } from "../../src/export/exporter";
import { nodeHost } from "../../src/node/cli/node-host";

const { fn, method, constant } = declarersFor();
const help = verbatim("");
const call = (name: string) => fn(name, { help, params: [param("n", "uint8")], run: () => {} });

/** A kind with more declarations than it has today. */
function extended(device: string, ...added) {
  const kind = deviceKind(device);
  const environment = environmentWith({ ...kind, api: [...kind.api, ...added] }, []);
  const said = (problems) =>
    problems.map((each) => `${each.severity} ${each.place?.line}: ${inEnglish(each.message)}`);
  return {
    editing: (source: string, board?: string) =>
      said(compileIn(environment, { id: "main", device, source, board }).problems),
    async exporting(source: string, format, board?: string) {
      const request = { format, name: "a", program: { id: "main", device, source }, board };
      const { content, problems } = await new Exporter(nodeHost).export(request, environment);
      assert.equal(content === undefined, problems.length > 0);
      return said(problems);
    },
  };
}

describe("a call with no form on the real device", () => {
  const cases = [
    ["blinks", "ino", undefined, "Blinks tile"],
    ["panel", "ino", "uno", "Arduino Uno"],
    ["panel", "ino", "d1-mini", "D1 mini"],
    ["microbit", "hex", undefined, "micro:bit"],
    ["microbit", "mkcd", undefined, "micro:bit"],
    ["calliope", "mkcd", undefined, "Calliope mini"],
  ];
  for (const [device, format, board, name] of cases) {
    it(`is an error on its line, while editing and in the ${name}'s .${format}`, async () => {
      const { editing, exporting } = extended(device, call("flashLed"));
      const source = "let n = 1\nflashLed(n)";
      const expected = [`error 2: The real ${name} doesn't have “flashLed”.`];
      assert.deepEqual(editing(source, board), expected);
      assert.deepEqual(await exporting(source, format, board), expected);
      assert.deepEqual(editing("let n = 1", board), []);
    });
  }

  it("may also be a method, a constant or an enum", () => {
    const { editing } = extended(
      "blinks",
      method("Timer.double", { help, run: () => {} }),
      constant("SIDES", { help, type: "uint8", get: () => 6 }),
      enumeration("Mood", help, [{ name: "Glad", value: 1 }]),
    );
    assert.deepEqual(editing("let t = new Timer()\nt.double()\nlet a = SIDES\nlet b = Mood.Glad"), [
      "error 2: The real Blinks tile doesn't have “Timer.double”.",
      "error 3: The real Blinks tile doesn't have “SIDES”.",
      "error 4: The real Blinks tile doesn't have “Mood”.",
    ]);
  });

  it("is an error only for the boards whose cores lack it", async () => {
    const { editing, exporting } = extended("panel", call("analogWriteFreq"));
    const source = "analogWriteFreq(200)";
    const onUno = ["error 1: The real Arduino Uno doesn't have “analogWriteFreq”."];
    assert.deepEqual(editing(source), []);
    assert.deepEqual(editing(source, "uno"), onUno);
    assert.deepEqual(await exporting(source, "ino"), onUno);
    assert.deepEqual(await exporting(source, "ino", "d1-mini"), []);
  });

  it("is not confused with a program's own function of the same last name", () => {
    const { editing } = extended("microbit", call("led.flash"));
    assert.deepEqual(editing("function flash(n: number) {}\nflash(1)"), []);
    assert.equal(editing("led.flash(1)").length, 1);
  });

  it("is declared by no kind of device", () => {
    for (const kind of deviceKinds) {
      const onChips = chipsOf(kind).flatMap((chip) => missingOnChip(kind, chip));
      const names = [...onChips, ...missingInMakeCode(kind)].map(({ name }) => name);
      assert.deepEqual(names, [], kind.id);
    }
  });
});
