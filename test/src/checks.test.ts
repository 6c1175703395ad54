import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { inEnglish } from "../../speech/speaker";
import { hunt, judgeFor, shrink } from "../../src/checks/hunt";
import { loadExample } from "../../src/node/shipped/examples";
import { projectOf } from "../../src/project/project-file";
import { Runner } from "../../src/run/runner";
import { benchFor, planFor } from "../support/bench";
import { glowbench, glowbenchJson, write } from "../support/cli";

const judgeOf = (project) => judgeFor(new Runner(), planFor(project));
const board = (source: string) => projectOf("Test", "microbit", source);
const checkOf = (expect, more = {}) => ({ name: "it", for: 1000, expect, ...more });
const DOT = [[255, 0, 0, 0, 0], ...Array(4).fill([0, 0, 0, 0, 0])];

describe("a check", () => {
  const judge = judgeOf(
    board(`let score = 0
    const place = { y: 2, x: [1] }
    basic.pause(300); led.plot(0, 0); score = 5; console.log("score 5")
    basic.pause(2); led.unplot(0, 0); score = 6`),
  );
  const cases = [
    [{ at: 301, leds: DOT }, undefined],
    [{ at: 500, leds: DOT }, /At 0.5 s, device 1 shows other lights/],
    [{ from: 100, at: 900, leds: DOT }, undefined],
    [{ from: 400, at: 900, leds: DOT }, /never right from 0.4 s to 0.9 s/],
    [{ from: 0, at: 900, variable: "score", equals: 5 }, undefined],
    [{ at: 900, variable: "score", equals: 5 }, /“score” on device 1 is 6, not 5/],
    [{ at: 900, variable: "place", equals: { x: [1], y: 2 } }, undefined],
    [{ at: 900, variable: "score", between: [6, 9] }, undefined],
    [{ at: 900, variable: "score", between: [-1, 6] }, undefined],
    [{ at: 900, variable: "score", between: [1, 5.5] }, /is 6, not between 1 and 5.5/],
    [{ at: 900, variable: "place", between: [0, 9] }, /not between 0 and 9/],
    [{ from: 0, at: 900, variable: "score", between: [4, 5], not: true }, /is 5. That must not/],
    [{ at: 900, variable: "score", between: [9, 1] }, /“between” must be two numbers/],
    [{ at: 900, variable: "score", between: [1, 9], equals: 6 }, /Keep one/],
    [{ at: 301, leds: DOT, between: [1, 9] }, /“between”, but no “variable”/],
    [{ at: 900, serialIncludes: "score 5" }, undefined],
    [{ at: 200, serialIncludes: "score 5" }, /has not printed/],
    [{ at: 900, variable: "gone", equals: null }, /no such variable/],
    [{ at: 900, variable: "constructor", equals: null }, /no such variable/],
    [{ at: 900, variable: "score" }, /must equal/],
    [{ at: 900, device: "7", leds: DOT }, /no such device/],
    [{ at: 900, serialIncludes: "" }, /what must be true/],
    [{ at: 900, sameLeds: true }, /at least two/],
    [{ at: 2000, leds: DOT }, /but it ends at 1 s/],
    [{ from: 900, at: 100, leds: DOT }, /before it begins/],
  ] as const;
  for (const [expectation, message] of cases) {
    it(`${message ? "fails" : "passes"} on ${JSON.stringify({ ...expectation, leds: undefined })}`, async () => {
      const failure = await judge(checkOf([{ device: "1", ...expectation }]), 1);
      if (message) assert.match(failure?.message && inEnglish(failure.message), message);
      else assert.equal(failure, undefined);
    });
  }

  it("never passes with nothing to expect, or with an input that can't be made", async () => {
    assert.match(inEnglish((await judge(checkOf([]), 1)).message), /expects nothing/);
    const expect = [{ at: 301, device: "1", leds: DOT }];
    assert.match(
      inEnglish((await judge(checkOf(expect, { inputs: ["5 9 click A"] }), 1)).message),
      /no device “9”/,
    );
  });

  it("fails on a crash or an endless loop, but not on long work that ends", async () => {
    const check = checkOf([{ at: 10, device: "1", leds: DOT }], {
      for: 200,
      inputs: ["190 1 reset"],
    });
    const causeOf = async (code: string) =>
      (await judgeOf(board(`led.plot(0, 0)\n${code}`))(check, 1))?.cause;
    assert.equal(await causeOf('basic.pause(100); throw "x"'), "crash");
    assert.equal(await causeOf("while (true) {}"), "starved");
    assert.equal(await causeOf("for (let i = 0; i < 500000; i++) {}"), undefined);
  });
});

describe("faults", () => {
  const talkers = {
    ...board(
      "radio.onReceivedNumber(n => {})\nfor (let i = 0; i < 500; i++) { radio.sendNumber(i); basic.pause(5) }",
    ),
    devices: ["1", "2", "3"].map((id) => ({ id, program: "main" })),
  };
  const messagesWith = (faults) => {
    const bench = benchFor({ ...talkers, faults });
    bench.runUntil(3000);
    return bench.messages.since();
  };

  it("lose the share of packets that is asked for, and say so", () => {
    const receptions = messagesWith({ radioLoss: 20 }).flatMap((message) => message.receptions);
    const share = receptions.filter(({ missed }) => missed === "lost").length / receptions.length;
    assert.ok(share > 0.17 && share < 0.23, `${share}`);
  });

  it("cut a board off, or leave it off", () => {
    const routes = (faults) =>
      [...new Set(messagesWith(faults).map(({ from, to }) => `${from}>${to}`))].sort();
    assert.deepEqual(routes({ outOfRange: ["3"] }), ["1>2", "2>1", "3>"]);
    assert.deepEqual(routes({ switchedOff: ["3"] }), ["1>2", "2>1"]);
  });

  it("make packets late", () => {
    const source = "radio.onReceivedNumber(n => console.log(n))\nradio.sendNumber(1)";
    const bench = benchFor({
      ...talkers,
      programs: board(source).programs,
      faults: { radioDelay: 250 },
    });
    bench.runUntil(1000);
    assert.deepEqual(
      [...new Set(bench.serial.since().map(({ time }) => Math.floor(time / 10)))],
      [25],
    );
  });

  it("break a link between tiles, one way or both", () => {
    const source = "function loop() { if (isAlone()) setColor(RED); else setColor(OFF) }";
    const devices = [0, 1].map((q) => ({ id: `${q + 1}`, program: "main", at: [q, 0] }));
    const alone = (faults) => {
      const bench = benchFor({ ...projectOf("Test", "blinks", source), devices, faults });
      bench.runUntil(1000);
      return [...bench.devices.values()].map((tile) => tile.leds()[0][0] > 0);
    };
    assert.deepEqual(alone({}), [false, false]);
    assert.deepEqual(alone({ oneWayLinks: [["1", "2"]] }), [true, false]);
    assert.deepEqual(alone({ deadLinks: [["2", "1"]] }), [true, true]);
  });
});

describe("the bug hunter", () => {
  it("finds the double flip, and drops the moves that it doesn't need", async () => {
    const project = loadExample("signal-wave-bug");
    const inputs = ["100 3 down", "400 3 turn 0", "500 1 click", "2990 2 down", "2995 2 up"];
    const check = { ...project.checks[0], inputs };
    const judge = judgeOf(project);
    const result = await hunt([judge, judgeOf(project)], check, 30);
    assert.ok(result.runs === 30 && result.failed > 0 && result.failed < 15);
    assert.deepEqual((await shrink(judge, check, result)).inputs, ["500 1 click"]);
  });

  it("finds pong's lost ball with radio loss only, and keeps the move that starts the game", async () => {
    const project = loadExample("radio-pong");
    const [check] = project.checks;
    assert.equal((await hunt([judgeOf(project)], check, 40)).failed, 0);
    const judge = judgeOf({ ...project, faults: { radioLoss: 20 } });
    const result = await hunt([judge], check, 40);
    assert.ok(result.failed > 0 && result.failed < 20);
    assert.deepEqual((await shrink(judge, check, result)).inputs, check.inputs);
  });

  it("finds the wave that hangs on a one-way link", async () => {
    const project = { ...loadExample("signal-wave"), faults: { oneWayLinks: [["1", "2"]] } };
    const { firstFailingSeed: seed, failure } = await hunt(
      [judgeOf(project)],
      project.checks[0],
      30,
    );
    const bench = benchFor(project, { seed, inputs: project.checks[0].inputs });
    bench.runUntil(20_000);
    const signals = [...bench.devices.values()].map((tile) => tile.instance.variables().signal);
    assert.ok(failure.devices.length > 0 && signals.some((signal) => signal !== 0));
  });
});

describe("glowbench check", () => {
  it("reports a seed that run reproduces, in the sandbox or not", () => {
    const args = ["check", "example:signal-wave-bug", "--seeds", "6"];
    const { status, results, stdout } = glowbenchJson(...args);
    assert.equal(status, 1);
    assert.equal(glowbenchJson(...args, "--trusted").stdout, stdout);
    const [{ firstFailingSeed, failure }] = results[0].checks;
    const replay = [
      "--seed",
      `${firstFailingSeed}`,
      "--input",
      "500 1 click",
      "--for",
      "3000",
      "--trusted",
    ];
    const { devices } = glowbenchJson("run", "example:signal-wave-bug", ...replay).results[0];
    const usual = devices.find(({ id }) => !failure.devices.includes(id)).leds;
    assert.deepEqual(
      devices.filter(({ leds }) => `${leds}` !== `${usual}`).map(({ id }) => id),
      failure.devices,
    );
  });

  it("marks a class, with one row for a broken file and no formula in any cell", () => {
    const checks = [checkOf([{ from: 0, at: 900, device: "1", leds: DOT }], { name: "=lit" })];
    const teacher = write("teacher.glowbench.json", { ...board(""), checks });
    const files = [
      write("ada.ts", "basic.pause(70)\nled.plot(0, 0)"),
      write("@bo.ts", ""),
      write("cy.ts", "led.plot("),
    ];
    const { status, stdout } = glowbench(
      "check",
      ...files,
      "--checks",
      teacher,
      "--csv",
      "--trusted",
    );
    assert.equal(status, 1);
    const rows = stdout
      .trim()
      .split("\n")
      .map((row) => row.split(",").slice(0, 2).join());
    assert.deepEqual(rows, ["file,'=lit", "ada.ts,pass", "'@bo.ts,fail", "cy.ts,error"]);
  });

  it("takes faults as flags, and fails a project without checks and a sketch at its bad line", () => {
    const { results } = glowbenchJson(
      "check",
      "example:radio-pong",
      "example:dice",
      write("broken.ino", "void setup() {}\n\nvoid loop() { int = ; }"),
      "--radio-loss",
      "100%",
      "--trusted",
    );
    assert.equal(results[0].checks[0].failed, 1);
    assert.match(results[1].problems[0].message, /no checks/);
    assert.equal(results[2].problems[0].line, 3);
  });
});
