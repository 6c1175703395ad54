import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, it } from "node:test";
import { loadExample } from "../../src/node/shipped/examples";
import { CLI, glowbench, glowbenchJson, write } from "../support/cli";

const HAPPY = ["00000", "01010", "00000", "10001", "01110"];
const SAD = ["00000", "01010", "00000", "01110", "10001"];
const picture = (leds: number[][]) => leds.map((row) => row.map(Math.sign).join(""));
const lastLine = (text: string) => text.trim().split("\n").at(-1);

describe("glowbench run", () => {
  it("plays pong to its end, in the same bytes every time, in the sandbox or not", () => {
    const args = ["run", "example:radio-pong", "--input", "500 1 click B", "--for", "20000"];
    const { status, stdout, results } = glowbenchJson(...args);
    const [{ ok, time, devices, messages }] = results;
    assert.deepEqual([status, ok, time], [0, true, 20000]);
    assert.deepEqual([messages[0].from, messages[0].to, messages[0].data.value], ["1", ["2"], 11]);
    assert.ok(messages.some(({ data }) => /^[0-4]$/.test(data.name) && Math.abs(data.value) === 1));
    const { from: loser, data } = messages.at(-1);
    assert.equal(data.value, 137);
    for (const { id, leds } of devices) assert.deepEqual(picture(leds), id === loser ? SAD : HAPPY);
    assert.equal(glowbenchJson(...args).stdout, stdout);
    assert.equal(glowbenchJson(...args, "--trusted").stdout, stdout);
  });

  it("runs each kind of device and of link the same in the sandbox and outside it", () => {
    const names = [
      "soccer",
      "radio-pong-calliope",
      "hot-potato",
      "infection",
      "telegraph",
      "signal-wave",
      "binary-puzzle",
      "marble-maze",
    ];
    const args = ["run", ...names.map((name) => `example:${name}`), "--for", "500"];
    const { status, stdout } = glowbenchJson(...args, "--every", "250", "--seed", "7");
    assert.equal(status, 0);
    assert.equal(
      glowbenchJson(...args, "--every", "250", "--seed", "7", "--trusted").stdout,
      stdout,
    );
  });

  it("records frames, and makes copies that hear each other", () => {
    const file = write(
      "chorus.ts",
      `\uFEFFradio.onReceivedNumber(n => led.plot(n, 0))\r
       input.onButtonPressed(Button.A, () => radio.sendNumber(4))\r\n`,
    );
    const args = ["--count", "3", "--for", "300", "--every", "100", "--input", "100 2 click a"];
    const [{ devices }] = glowbenchJson("run", file, ...args, "--trusted").results;
    const lit = devices.map(({ id, frames }) => [id, frames.map((f) => [f.time, f.leds[0][4]])]);
    const heard = [
      [100, 0],
      [200, 255],
      [300, 255],
    ];
    assert.deepEqual(lit, [
      ["1", heard],
      [
        "2",
        [
          [100, 0],
          [200, 0],
          [300, 0],
        ],
      ],
      ["3", heard],
    ]);
  });

  it("names each fault's line, and lets no bad file stop the others", () => {
    const faults = {
      "type.ts": '\nled.plot("a", 0)',
      "crash.ts": "let list: number[] = null\nlist.push(1)",
      "recursion.ts": "function f(n: number): number {\n  return f(n + 1) + 1 }\nf(0)",
      "memory.ts": "let all: string[] = [], s = 'x'\nwhile (true) { s += s; all.push(s) }",
    };
    const files = Object.entries(faults).map(([name, source]) => write(name, source));
    const others = ["gone.ts", write("damaged.json", "{"), "example:none"];
    const last = [write("spin.ts", "\nwhile (true) {}"), write("fine.ts", "console.log(1)")];
    const { status, results, stderr } = glowbenchJson(
      "run",
      ...files,
      ...others,
      ...last,
      "--for",
      "1200",
    );
    assert.deepEqual([status, stderr], [1, ""]);
    assert.deepEqual(
      results.map((result) => result.file),
      [...files, ...others, ...last],
    );
    assert.deepEqual(
      results.map((result) => result.ok),
      [...Array(7).fill(false), true, true],
    );
    const { line, column, program, severity } = results[0].problems[0];
    assert.deepEqual([line, column, program, severity], [2, 10, "main", "error"]);
    assert.deepEqual(
      results.slice(1, 4).map((result) => result.devices[0].error.line),
      [2, 2, 2],
    );
    assert.deepEqual(
      [results[7].problems[0].line, results[7].problems[0].severity],
      [2, "warning"],
    );
    assert.deepEqual(results[8].devices[0].serial, ["1"]);
  });

  it("names an input that a device can't take", () => {
    const [{ ok, problems }] = glowbenchJson(
      "run",
      "example:dice",
      "--input",
      "5 1 click Z",
    ).results;
    assert.equal(ok, false);
    assert.match(problems[0].message, /“5 1 click Z”: “Z” is not one of A, B, AB/);
  });

  it("draws for people, and keeps a program's text from steering the terminal", () => {
    const file = write("draw.ts", 'led.plot(1, 0)\nconsole.log("\\u001b[2Jhi")');
    const { stdout } = glowbench("run", file, "--for", "10", "--trusted");
    assert.match(stdout, /· ● · · ·/);
    assert.equal(lastLine(stdout), "  > \uFFFD[2Jhi");
  });
});

describe("the CLI's sandbox", () => {
  it("gives a program no way to the process or to files", () => {
    const attempts = [
      "process.exit(7)",
      'require("fs").writeFileSync("escaped.txt", "")',
      'const f: any = () => 1\nf.constructor("return process")().exit(7)',
      'const list: any = []\nlist["con" + "structor"]["con" + "structor"]("return process")().exit(7)',
      "declare const process: any\nprocess.exit(7)",
    ];
    const files = attempts.map((source, i) => write(`escape-${i}.ts`, source));
    const { status, results } = glowbenchJson("run", ...files, "--for", "10");
    assert.deepEqual([status, results.map((result) => result.ok)], [1, attempts.map(() => false)]);
  });

  it("holds even code that the compiler didn't make", async () => {
    const { openRunner } = await import("../../src/node/sandbox/sandbox");
    const { planFor } = await import("../support/bench");
    const plan = planFor(loadExample("beating-heart"));
    const names = ["process", "require", "fetch", "std", "os", "WebAssembly"];
    const probe = `throw new Error("found: " + ${JSON.stringify(names)}.filter(n => n in globalThis));`;
    const probing = { ...plan, programs: [{ ...plan.programs[0], code: probe }] };
    const [inside, outside] = [await openRunner(false), await openRunner(true)];
    assert.throws(() => inside.start(probing, [], 0), /\(found: \)/);
    assert.throws(() => outside.start(probing, [], 0), /found: process/);
  });
});

describe("glowbench serve", () => {
  it("serves the editor on loopback, nothing beside it, and says when its port is busy", async (t) => {
    const server = spawn(process.execPath, [CLI, "--port", "0", "--no-open"]);
    t.after(() => server.kill());
    const [greeting] = await once(server.stdout, "data");
    const url = new URL(/http:\S+/.exec(String(greeting))![0]);
    assert.equal(url.hostname, "127.0.0.1");
    assert.match(await (await fetch(url)).text(), /<title>Glowbench/);
    assert.equal((await fetch(`${url}..%2f..%2fpackage.json`)).status, 404);
    const second = glowbench("serve", "--port", url.port, "--no-open");
    assert.equal(second.status, 1);
    assert.match(second.stderr, new RegExp(`Port ${url.port} is busy`));
  });
});
