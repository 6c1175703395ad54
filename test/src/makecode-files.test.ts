import fc from "fast-check";
import { compress } from "lzma1";
import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { packText } from "../../codegen/makecode/lzma";
import { unpackHex, unpackMkcd } from "../../codegen/makecode/unpack";
import { UserError } from "../../runtime/words";
import { inEnglish } from "../../speech/speaker";
import { loadExample } from "../../src/node/shipped/examples";
import { nodeHost } from "../../src/node/cli/node-host";
import { Exporter } from "../../src/export/exporter";
import { openFile } from "../../src/files/open-file";
import { planBench } from "../../src/run/plan";
import { Runner } from "../../src/run/runner";
import { run, serialOf } from "../support/bench";
import { bootHex, withFirmware } from "../support/firmware";
import { HAY, hay, packageFiles, projectWithPackages, zebra } from "../support/own-packages";

const utf8 = (text: string) => new TextEncoder().encode(text);
const open = (name: string, content: string | Uint8Array, device?: string) =>
  openFile(
    { name, device, bytes: typeof content === "string" ? utf8(content) : content },
    nodeHost,
  );
const sourceIn = async (...args: Parameters<typeof open>) =>
  (await open(...args)).project.programs[0].source;

function record(type: number, data: Uint8Array) {
  const bytes = [data.length, 0, 0, type, ...data];
  bytes.push(-bytes.reduce((sum, byte) => sum + byte) & 255);
  return `:${Buffer.from(bytes).toString("hex").toUpperCase()}\n`;
}

/** A hex as MakeCode's older releases wrote it, with the source in records of the given type. */
function hexWith(files: object, { type = 0, target = "microbit", packed = true, eVER = "" } = {}) {
  const header = JSON.stringify({ name: "Old one", cloudId: `pxt/${target}` });
  const text = packed ? packText(header + JSON.stringify(files)) : utf8(JSON.stringify(files));
  const meta = utf8(
    JSON.stringify(packed ? { compression: "LZMA", metaSize: header.length, eVER } : {}),
  );
  const head = Buffer.from("41140E2FB82FA2BB0000000000000000", "hex");
  head.writeUInt16LE(meta.length, 8);
  head.writeUInt32LE(text.length, 10);
  const all = Buffer.concat([head, meta, text, Buffer.alloc(15)]);
  const records = Array.from({ length: all.length >> 4 }, (_, i) =>
    all.subarray(16 * i, 16 * i + 16),
  );
  return `${record(0, new Uint8Array(16))}${records.map((data) => record(type, data)).join("")}:00000001FF\n`;
}

const mkcdText = (files: object, target = "microbit") =>
  JSON.stringify({
    meta: { cloudId: `pxt/${target}`, name: "Mine" },
    source: JSON.stringify(files),
  });

/** The boards that a hex has code for, after a check of each record's sum. */
function boardsIn(hex: string) {
  const records = hex
    .trim()
    .split(/\s+/)
    .map((line) => Buffer.from(line.slice(1), "hex"));
  for (const bytes of records) {
    assert.equal(bytes.length, bytes[0] + 5);
    assert.equal(bytes.reduce((sum, byte) => sum + byte) & 255, 0);
  }
  // Only the embedded source, which is not flashed, may follow the end record.
  assert.equal(records.findLast((bytes) => bytes[3] !== 0x0e)![3], 1);
  return records.filter((bytes) => bytes[3] === 0x0a).map((bytes) => bytes.toString("hex", 4, 6));
}

const exporter = new Exporter(nodeHost);

describe("files for the boards", () => {
  const make = (format: "hex" | "mkcd", source: string, device = "microbit") =>
    exporter.export({ format, name: "Spiel 🎲", program: { id: "main", device, source } });
  const pong = `// Größe 点数 🏓\n${loadExample("radio-pong").programs[0].source}`;
  let hex: string;
  before(async () => void (hex = (await make("hex", pong)).content as string));

  it("make a hex for both micro:bits, which opens again", async () => {
    assert.deepEqual(boardsIn(hex), ["9900", "9903"]);
    const { project, problems } = await open("a.hex", hex);
    assert.deepEqual([project.name, project.programs[0].source, problems], ["Spiel 🎲", pong, []]);
  });

  it("open a hex however it was saved", async () => {
    assert.equal(
      await sourceIn("A.HEX", `\uFEFF\n${hex.toLowerCase().replace(/\r?\n/g, "\r\n\r\n")}`),
      pong,
    );
  });

  it("say that a hex is cut short", async () => {
    await assert.rejects(
      open("a.hex", hex.slice(0, hex.indexOf("41140E2FB82FA2BB") + 900)),
      /cut short/,
    );
  });

  it("make a V2 hex of a program that is too large for a V1, and say so", async () => {
    const lines = Array.from(
      { length: 100 },
      (_, i) => `serial.writeLine("${i}${"x".repeat(1000)}")`,
    );
    const { content, problems } = await make("hex", lines.join("\n"));
    assert.match(inEnglish(problems[0].message), /too large for a micro:bit V1/);
    assert.deepEqual(boardsIn(content as string), []);
    assert.equal(await sourceIn("a.hex", content!), lines.join("\n"));
    assert.deepEqual(boardsIn((await make("hex", "")).content as string), ["9900", "9903"]);
  });

  it("are refused in plain words for a program that is too much for MakeCode", async () => {
    const { problems } = await make("hex", `// ${"a".repeat(2 ** 20)}`);
    assert.match(inEnglish(problems[0].message), /1 MB/);
    const sum = `console.log(${Array(10_000).fill(1).join(" + ")})`;
    await assert.rejects(make("hex", sum), /too many parts are chained/);
  });

  it("make a .mkcd for each board's own editor", async () => {
    for (const [device, target] of [
      ["microbit", "microbit"],
      ["calliope", "calliopemini"],
    ]) {
      const content = (await make("mkcd", pong, device)).content as Uint8Array;
      assert.equal(unpackMkcd(content).target, target);
      const [program] = (await open("a.mkcd", content)).project.programs;
      assert.deepEqual(program, { id: "main", device, source: pong });
    }
  });

  it("carry the signals library, and only for a program that uses it", async () => {
    // The larger of the two, which must fit a V1 too.
    const { source } = loadExample("soccer").programs[0];
    const { content, problems } = await make("hex", source);
    assert.deepEqual([problems, boardsIn(content as string)], [[], ["9900", "9903"]]);
    assert.equal(await sourceIn("a.hex", content!), source);
    const filesOf = async (source: string) =>
      unpackMkcd((await make("mkcd", source)).content as Uint8Array).files;
    assert.match((await filesOf('new signals.Owner("a")'))["signals.ts"], /namespace signals/);
    assert.equal((await filesOf(pong))["signals.ts"], undefined);
  });

  it("are refused while the program has an error", async () => {
    for (const format of ["hex", "mkcd"] as const) {
      const { content, problems } = await make(format, "\nled.plot(nowhere, 0)");
      assert.deepEqual([content, problems[0].place?.line], [undefined, 2]);
    }
  });
});

describe("a hex with extensions", () => {
  // A whole number goes back to the program doubled, and with its lowest bit set.
  const asm =
    "bits_swap:\n    lsls r1, r0, #4\n    lsrs r0, r0, #4\n    orrs r0, r1\n    uxtb r0, r0\n    lsls r0, r0, #1\n    adds r0, #1\n    bx lr\n";
  const code = `namespace bits {
    //% shim=bits_swap
    export function swap(n: number): number { return ((n << 4) | (n >> 4)) & 255 }
    //% shim=bits::sense
    function sense(): number { return 0 }
    export function sensed() { return sense() }
}`;
  const native = {
    "swap.asm": asm,
    "sense.cpp": "namespace bits {\n//%\nint sense() { return 1; } }",
  };
  const bits = { files: packageFiles("bits", {}, { "main.ts": code, ...native }) };
  const source =
    'console.log(`${bits.swap(0x12)} ${neopixel.rgb(0, 1, extra)}`)\nconsole.log("end")\n';
  const project = projectWithPackages({ bits, zebra, hay }, ["bits", "neopixel", "zebra"], source, {
    files: { "extra.ts": "let extra = 2\n" },
  });
  let made;
  before(async () => {
    const { name, packages, programs } = project;
    made = await exporter.export({ format: "hex", name, packages, program: programs[0] });
  });

  it("names them for MakeCode, carries their files, and opens again", async () => {
    const { content, problems } = made;
    assert.deepEqual(problems, []);
    const { files } = unpackHex(Buffer.from(content!));
    assert.deepEqual(JSON.parse(files["pxt.json"]).dependencies, {
      core: "*",
      radio: "*",
      microphone: "*",
      bits: "pkg:bits.extension.json",
      neopixel: "github:microsoft/pxt-neopixel#v0.7.6",
      zebra: zebra.from,
    });
    assert.deepEqual(JSON.parse(files["_packaged-extensions.json"]), {
      [HAY]: hay.files,
      [zebra.from]: zebra.files,
    });
    assert.deepEqual((await open("a.hex", content)).project, project);
  });

  it(
    "runs them on the firmware, assembly included and uncalled C++ left out",
    withFirmware,
    async () => {
      const { lines } = await bootHex(made.content);
      assert.deepEqual(lines, ["hay", "zebra", "33 258", "end"]);
    },
  );

  it("is not made once the program gets to their C++, and the error says where", async () => {
    const program = { ...project.programs[0], source: "\nconsole.log(bits.sensed())" };
    const { content, instead, problems } = await exporter.export({
      ...project,
      format: "hex",
      program,
    });
    assert.deepEqual([content, instead, problems[0].place.line], [undefined, "mkcd", 2]);
    assert.match(inEnglish(problems[0].message), /^“bits” needs C\+\+.* It is bits\.sensed that/);
  });
});

describe("MakeCode's files", () => {
  const main = { "main.ts": "led.plot(0, 0) // 🎲\n" };

  it("open in each of their forms", async () => {
    const forms: [string, string | Uint8Array][] = [
      ["old.hex", hexWith(main)],
      ["new.hex", hexWith(main, { type: 0x0e })],
      ["oldest.hex", hexWith(main, { packed: false })],
      ["packed.mkcd", packText(mkcdText(main))],
      ["true-utf8.mkcd", compress(utf8(mkcdText(main)), 1)],
      ["no-length.mkcd", compress(utf8(mkcdText(main)), 1).fill(255, 5, 13)],
      ["plain.mkcd", `\uFEFF${mkcdText(main)}`],
    ];
    for (const [name, content] of forms)
      assert.equal(await sourceIn(name, content), main["main.ts"], name);
  });

  it("run several files in their order, with main.ts last", async () => {
    const files = {
      "pxt.json": JSON.stringify({ files: ["main.ts", "b.ts", "README.md", "a.ts"] }),
      "main.ts": "console.log(twice(base))",
      "a.ts": "function twice(n: number) { return 2 * n }\nconsole.log('a')",
      "b.ts": "let base = 21\r\nconsole.log('b')",
      "test.ts": "console.log('not part of the program')",
      "README.md": "# Hello",
    };
    const { project } = await open("a.mkcd", mkcdText(files));
    assert.deepEqual(Object.keys(project.programs[0].files!), ["b.ts", "a.ts"]);
    const runner = new Runner();
    runner.start(planBench(project, 1).plan!, [], 0);
    runner.runUntil(10);
    assert.deepEqual(runner.report().devices[0].serial, ["b", "a", "42"]);
  });

  it("open with a message that names an extension which we lack", async () => {
    const dependencies = { core: "*", "microbit-radio": "*", neopixel: "github:x/y" };
    const opened = await open(
      "a.mkcd",
      mkcdText({ ...main, "pxt.json": JSON.stringify({ dependencies }) }),
    );
    assert.equal(opened.project.programs[0].source, main["main.ts"]);
    assert.equal(opened.problems.length, 1);
    assert.match(inEnglish(opened.problems[0].message), /needs the MakeCode extension “neopixel”/);
  });

  it("have their old calls brought up to date, but not their comments or text", async () => {
    const untouched = '// Math.random(4)\nlet s = "input.calibrate()" + Math.random()\n';
    const opened = await open(
      "a.ts",
      `${untouched}input.calibrate()\nled.plot(Math.random(Math.random(4)), 0)`,
    );
    assert.equal(
      opened.project.programs[0].source,
      `${untouched}input.calibrateCompass()\nled.plot(Math.trunc(Math.random() * randint(0, 3)), 0)`,
    );
    assert.match(inEnglish(opened.problems[0].message), /input\.calibrate, Math\.random/);
    const old = `basic.setLedColor(basic.rgbw(1, 2, 3, 4))
      motors.dualMotorPower(Motor.AB, input.loudness())
      input.onButtonEvent(Button.A, ButtonEvent.Click, () => console.log("click"))`;
    const source = await sourceIn("a.hex", hexWith({ "main.ts": old }, { target: "calliopemini" }));
    assert.deepEqual(serialOf(run(source, { device: "calliope", inputs: ["100 1 click A"] })), [
      "click",
    ]);
  });

  it("keep whole division if the hex says that it is that old", async () => {
    const hex = hexWith({ "main.ts": "led.plot(7 / 2, 0)" }, { eVER: "0.12.25" });
    assert.equal(await sourceIn("a.hex", hex), "led.plot(Math.idiv(7, 2), 0)");
  });

  it("open in UTF-16, as PowerShell writes them", async () => {
    const files = { "a.hex": hexWith(main), "a.mkcd": mkcdText(main) };
    for (const [name, text] of Object.entries(files)) {
      assert.equal(await sourceIn(name, Buffer.from(`\uFEFF${text}`, "utf16le")), main["main.ts"]);
    }
  });

  const python = utf8("....MicroPython v1.18 on the micro:bit");
  const huge = Buffer.from(packText(mkcdText(main)));
  huge.writeBigUInt64LE(2n ** 40n, 5);
  const refusals: [string, string | Uint8Array, RegExp][] = [
    ["code.hex", record(0, new Uint8Array(16)), /no source in it/],
    ["python.hex", record(0, python.slice(0, 8)) + record(0, python.slice(8)), /MicroPython/],
    ["letter.hex", "Dear parents,", /not a hex file/],
    ["arcade.hex", hexWith(main, { target: "arcade" }), /another MakeCode target, “arcade”/],
    ["adafruit.mkcd", mkcdText(main, "adafruit"), /another MakeCode target, “adafruit”/],
    ["empty.mkcd", "", /damaged or cut short/],
    ["no-main.mkcd", mkcdText({ "main.py": "pass" }), /no main\.ts/],
    ["huge.mkcd", huge, /limit is 16 MB/],
    ["picture.png", "", /can't open this kind of file/],
    ["old.ts", Buffer.from('basic.showString("Jörg")', "latin1"), /not UTF-8/],
  ];
  for (const [name, content, reason] of refusals) {
    it(`are refused with the reason: ${name}`, () => assert.rejects(open(name, content), reason));
  }

  it("open or are clearly refused with any bytes changed", async () => {
    const samples = fc.constantFrom<[string, Uint8Array]>(
      ["a.hex", utf8(hexWith(main))],
      ["a.mkcd", packText(mkcdText(main))],
    );
    const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 3 });
    const property = fc.asyncProperty(samples, changes, async ([name, sample], changes) => {
      const bytes = Uint8Array.from(sample);
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      await open(name, bytes).catch((error) =>
        assert.ok(error instanceof UserError, String(error)),
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });
});
