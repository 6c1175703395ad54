// What needs no process of its own, which would take seconds to start.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { loadExample } from "../../src/node/shipped/examples";
import { read, write } from "../support/cli";
import { glowbench, glowbenchJson } from "../support/cli-in-process";

describe("glowbench convert", () => {
  it("goes from text to blocks and, from the blocks alone, to the same text", async () => {
    const [{ outputs }] = (
      await glowbenchJson("convert", "example:radio-pong", "--to", "blocks", "--out-dir", "b")
    ).results;
    assert.match(outputs[0], /^b.radio-pong\.glowbench\.json$/);
    const project = JSON.parse(read(outputs[0]));
    delete project.programs[0].source;
    await glowbench(
      "convert",
      write("bare.glowbench.json", project),
      "--to",
      "ts",
      "-o",
      "pong.ts",
    );
    assert.equal(read("pong.ts"), loadExample("radio-pong").programs[0].source);
  });

  it("goes to a link and back, from the link or from its file", async () => {
    await glowbench("convert", "example:radio-doorbell", "--to", "link", "-o", "bell.txt");
    const files = ["bell.txt", read("bell.txt").trim()];
    const { results } = await glowbenchJson(
      "convert",
      ...files,
      "--to",
      "project",
      "--out-dir",
      "l",
    );
    assert.equal(results.length, 2);
    for (const { outputs } of results) {
      assert.deepEqual(JSON.parse(read(outputs[0])), loadExample("radio-doorbell"));
    }
  });

  it("writes a file for each program, and never one over another", async () => {
    const twins = [write("x/same.ts", "// x"), write("y/same.ts", "// y")];
    const args = ["convert", "example:radio-doorbell", ...twins, "--to", "ts", "--out-dir", "t"];
    const { status, results } = await glowbenchJson(...args);
    const sources = loadExample("radio-doorbell").programs.map((program) => program.source);
    assert.deepEqual(results[0].outputs.map(read), sources);
    assert.deepEqual([status, results[1].ok, results[2].ok], [1, true, false]);
    assert.equal(read("t/same.ts"), "// x");
  });

  it("keeps an input that another would be written over, even with --force", async () => {
    const kept = write("class/ada.glowbench.json", loadExample("dice"));
    const files = [write("class/ada.ts", "// older"), `./${kept}`];
    const { results } = await glowbenchJson(
      "convert",
      ...files,
      "--to",
      "project",
      "--out-dir",
      "class",
      "--force",
    );
    assert.match(results[0].problems[0].message, /is another of the inputs/);
    assert.equal(results[1].ok, true);
    assert.deepEqual(JSON.parse(read(kept)), loadExample("dice"));
  });

  it("tells programs apart whose names make the same file name", async () => {
    const programs = ["a/b", "A:b"].map((id) => ({ id, device: "sensehat", source: "" }));
    const file = write("hats.json", { ...loadExample("dice"), programs, devices: [] });
    const [{ outputs }] = (
      await glowbenchJson("convert", file, "--to", "flow", "-o", "h.flow.json")
    ).results;
    assert.deepEqual(outputs, ["h.a-b.flow.json", "h.A-b (2).flow.json"]);
  });

  it("says why a file can't be written", async () => {
    write("taken/dice.ts/inside.txt", "");
    const args = ["convert", "Example:Dice", "--to", "ts", "--out-dir"];
    assert.match(
      (await glowbench(...args, "taken")).stderr,
      /dice\.ts can't be written: it is a folder/,
    );
    assert.match(
      (await glowbench(...args, write("plain", ""))).stderr,
      /a file in place of a folder/,
    );
  });

  it("says which form a device takes", async () => {
    const args = ["convert", "example:radio-pong-calliope", "--to", "hex", "-o", "no.hex"];
    assert.match((await glowbenchJson(...args)).results[0].problems[0].message, /Try --to mkcd/);
  });
});

it("shows that a message reached more devices than it lists", async () => {
  const args = ["--count", "26", "--for", "100", "--trusted"];
  const { stdout } = await glowbench(
    "run",
    write("crowd.ts", "radio.onReceivedNumber(n => {})\nbasic.pause(5)\nradio.sendNumber(1)"),
    ...args,
  );
  assert.match(stdout, /→ (\d+, ){24}…/);
});

describe("wrong usage", () => {
  const usages = [
    [["run"], /missing required argument/],
    [["chek", "a.ts", "--seeds", "3"], /unknown command 'chek'\s+\(Did you mean check\?\)/],
    [["run", "a.ts", "--for", "soon"], /whole number/],
    [["run", "a.ts", "--count", "5001"], /from 1 to 5000/],
    [["run", "a.ts", "--device", "toaster"], /not one of/],
    [["run", "a.ts", "--input", "click A"], /--input/],
    [["check", "a.ts", "--dead-link", "1"], /two tiles/],
    [["convert", "a.ts", "--to", "ts"], /give -o/],
    [["convert", "a.ts", "b.ts", "--to", "ts", "-o", "c.ts"], /need --out-dir/],
    [["serve", "--cert", "a.pem"], /go together/],
    [["serve", "--host", "", "--cert", "a.pem"], /needs an address/],
  ] as const;
  for (const [args, reason] of usages) {
    it(`exits with 2 and no stack trace: ${args.join(" ")}`, async () => {
      const { status, stdout, stderr } = await glowbench(...args);
      assert.deepEqual([status, stdout], [2, ""]);
      assert.match(stderr, /^error: /);
      assert.match(stderr, reason);
      assert.doesNotMatch(stderr, /\n\s+at /);
    });
  }
});
