import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, it } from "node:test";
import { loadExample } from "../../src/node/shipped/examples";
import { CLI, read, scratch, write } from "../support/cli";
import { glowbench, glowbenchJson } from "../support/cli-in-process";

const SKETCH = "// by hand\nvoid setup() {}\nvoid loop() { setColor(RED); }\n";
const dice = loadExample("dice");
const inScratch = (name: string) => path.join(scratch, name);
const posixOnly = { skip: process.platform === "win32" };

async function refuses(kept: string, reason: RegExp, ...args: string[]) {
  const before = read(kept);
  const { status, results } = await glowbenchJson("convert", ...args);
  assert.equal(read(kept), before);
  assert.deepEqual([status, results[0].ok, results[0].outputs], [1, false, []]);
  assert.match(results[0].problems.at(-1).message, reason);
}

async function converts(...args: string[]) {
  const { status, stderr } = await glowbench("convert", ...args);
  assert.equal(status, 0, stderr);
}

describe("convert and the files that are there", () => {
  it("replaces its input only with --force", async () => {
    const sketch = write("own/Game.ino", SKETCH);
    const args = [sketch, "--to", "ino", "--out-dir", "own"];
    await refuses(sketch, /input itself.*--force/, ...args);
    await converts(...args, "--force");
    assert.match(read(sketch), /Made with Glowbench/);
    const project = write("own/x.glowbench.json", dice);
    await refuses(project, /input itself/, project, "--to", "mkcd", "-o", project);
  });

  it("knows its input by any other path or link", posixOnly, async () => {
    const input = write("paths/game.ts", "led.plot(0, 0)");
    fs.symlinkSync("game.ts", inScratch("paths/soft.out"));
    fs.symlinkSync("paths", inScratch("linked-paths"));
    fs.linkSync(inScratch(input), inScratch("paths/hard.out"));
    const spellings = [
      "paths/soft.out",
      "paths/hard.out",
      "linked-paths/game.ts",
      inScratch(input),
    ];
    for (const output of [...spellings, "paths/new/../game.ts"]) {
      await refuses(input, /input itself/, input, "--to", "link", "-o", output);
    }
  });

  it("keeps a source or a project that was not named", async () => {
    const input = write("beside/game.ts", "led.plot(0, 0)");
    const project = write("beside/game.glowbench.json", { ...dice, checks: [] });
    await refuses(project, /already there/, input, "--to", "project", "--out-dir", "beside");
    await refuses(input, /already there/, project, "--to", "ts", "--out-dir", "beside");
    const mkcd = write("beside/game.mkcd", "from MakeCode");
    await refuses(mkcd, /already there/, input, "--to", "mkcd", "--out-dir", "beside");
    await converts(project, "--to", "ts", "--out-dir", "beside", "--force");
    assert.equal(read(input), dice.programs[0].source);
  });

  it("replaces a named file with one of its kind, and with no other", async () => {
    const project = write("named/x.glowbench.json", loadExample("radio-pong"));
    await refuses(project, /already there/, "example:dice", "--to", "mkcd", "-o", project);
    await refuses(project, /already there/, "example:dice", "--to", "ts", "-o", project);
    await converts("example:dice", "--to", "project", "-o", project);
    assert.deepEqual(JSON.parse(read(project)), dice);
  });

  it("can be run again where nothing is lost by it", async () => {
    const link = write("again/dice.link.txt", "an older link");
    await converts("example:dice", "--to", "link", "--out-dir", "again");
    assert.match(read(link), /#project=/);
    await converts("example:dice", "--to", "ts", "--out-dir", "again");
    await converts("example:dice", "--to", "ts", "--out-dir", "again");
  });

  it("writes none of a project's files if one is in the way", async () => {
    const last = loadExample("radio-doorbell").programs.at(-1).id;
    const mine = write(`several/bell.${last}.ts`, "// mine");
    const args = ["example:radio-doorbell", "--to", "ts", "-o", "several/bell.ts"];
    await refuses(mine, /already there/, ...args);
    assert.deepEqual(fs.readdirSync(inScratch("several")), [path.basename(mine)]);
  });

  it("writes through a link, and keeps a file's permissions", posixOnly, async () => {
    const real = write("through/real.ts", "// old");
    fs.chmodSync(inScratch(real), 0o600);
    fs.symlinkSync("real.ts", inScratch("through/dice.ts"));
    await converts("example:dice", "--to", "ts", "-o", "through/dice.ts");
    assert.equal(read(real), dice.programs[0].source);
    assert.equal(fs.statSync(inScratch(real)).mode & 0o777, 0o600);
  });
});

describe("convert in a shell", posixOnly, () => {
  const shell = (line: string) =>
    spawnSync("sh", ["-c", line, process.execPath, CLI], { cwd: scratch, encoding: "utf8" });

  it("leaves the old file whole when a write fails half way", () => {
    const old = write("full/pong.ts", "// old");
    const { status, stderr } = shell(
      `ulimit -f 1; "$0" "$1" convert example:radio-pong --to ts -o ${old}`,
    );
    assert.equal(read(old), "// old");
    assert.deepEqual([status, fs.readdirSync(inScratch("full"))], [1, ["pong.ts"]]);
    assert.match(stderr, /can't be written: it is too large/);
  });

  it("gives standard output the file and nothing else, after what is there", () => {
    const all = write("all.ts", "// first\n");
    shell(`"$0" "$1" convert example:dice --to ts -o /dev/stdout >> ${all}`);
    assert.equal(read(all), `// first\n${dice.programs[0].source}`);
  });

  it("makes no files beside a pipe that was named for several", async () => {
    shell("mkdir piped && mkfifo piped/out");
    const args = ["example:radio-doorbell", "--to", "ts", "-o", "piped/out"];
    assert.match((await glowbench("convert", ...args)).stderr, /makes 2 files.*--out-dir/);
    assert.deepEqual(fs.readdirSync(inScratch("piped")), ["out"]);
  });
});
