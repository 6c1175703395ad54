// Each stated limit, in the built CLI, with a small heap and a deadline that only a hang would miss.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { it } from "node:test";
import { deflateRawSync } from "node:zlib";
import { limits } from "../../runtime/limits";
import { projectOf } from "../../src/project/project-file";
import { CLI, scratch, write } from "../support/cli";

function runCapped(...args: string[]) {
  const command = ["--max-old-space-size=400", CLI, "run", ...args, "--trusted", "--json"];
  const options = { cwd: scratch, encoding: "utf8", timeout: 120_000, maxBuffer: 2 ** 28 } as const;
  const { stdout, stderr, signal } = spawnSync(process.execPath, command, options);
  assert.deepEqual({ stderr, signal }, { stderr: "", signal: null });
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

function benchOf(count: number) {
  const devices = Array.from({ length: count }, (_, i) => ({
    id: `${i}`,
    program: "main",
    at: [i, 0],
  }));
  return { ...projectOf("Many", "blinks", "function loop() {\n}\n"), devices };
}

it("refuses what is past a limit, and names the limit", () => {
  const bomb = deflateRawSync(Buffer.alloc(8 * limits.fileBytes, " ")).toString("base64url");
  const deep = 100_000;
  const refusals = [
    [write("large.ts", " ".repeat(limits.fileBytes + 1)), /16 MB/],
    [write("bomb.txt", `http://localhost/#project=${bomb.length}-${bomb}`), /16 MB/],
    [write("long.ts", "led.plot(0, 0)\n".repeat(limits.programLines + 1)), /20,000 lines/],
    [write("deep.ts", `let a = ${"(".repeat(deep)}1${")".repeat(deep)}`), /200/],
    [write("crowd.glowbench.json", benchOf(limits.devices + 1)), /5,?000/],
  ];
  const results = runCapped(...refusals.map(([file]) => file));
  for (const [i, [file, limit]] of refusals.entries())
    assert.match(results[i].problems[0].message, limit, file);
});

it("runs what is just within the limits", () => {
  const files = [
    write("longest.ts", "led.plot(0, 0)\n".repeat(limits.programLines)),
    write("full.glowbench.json", benchOf(limits.devices)),
  ];
  const [longest, full] = runCapped(...files, "--for", "50");
  assert.deepEqual([longest.ok, full.ok, full.devices.length], [true, true, limits.devices]);
});

it("stops a program at the memory limit, however it grows", () => {
  const files = [
    "let all: number[][] = []\nwhile (true) all.push([1, 2, 3])",
    'let text = "x"\nwhile (true) text += text',
    "let list: number[] = []\nlist[2000000000] = 1",
    "let all: Buffer[] = []\nwhile (true) all.push(control.createBuffer(60000))",
  ].map((source, i) => write(`hungry-${i}.ts`, source));
  for (const { file, devices } of runCapped(...files, "--for", "60000")) {
    assert.match(devices[0].error?.message ?? "no error", /64 MB/, file);
  }
});

it("keeps the latest serial lines and messages", () => {
  const count = limits.logEntries + 500;
  const source = `for (let i = 1; i <= ${count}; i++) {\n  console.log(i)\n  radio.sendNumber(i)\n  basic.pause(5)\n}`;
  const [{ devices, messages }] = runCapped(write("chatty.ts", source), "--for", "1500000");
  assert.deepEqual(
    [devices[0].serial.length, devices[0].serial.at(-1)],
    [limits.logEntries, `${count}`],
  );
  assert.deepEqual([messages.length, messages.at(-1).data.value], [limits.logEntries, count]);
});
