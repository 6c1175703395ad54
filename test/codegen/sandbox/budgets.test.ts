import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { problemsOn } from "../../../runtime/session";
import { inEnglish } from "../../../speech/speaker";
import { openRunner } from "../../../src/node/sandbox/sandbox";
import { planFor, run, serialOf } from "../../support/bench";
import { behaviours } from "./programs";

const BYSTANDER = 'basic.pause(900)\nconsole.log("still here")';

const runaways: [string, string, RegExp, number][] = [
  [
    "endless recursion",
    "function f(n: number): number {\n return f(n + 1) + 1\n}\nf(0)",
    /keeps calling itself/,
    2,
  ],
  [
    "endless recursion through a callback",
    "function f() {\n [1].forEach(n => f())\n}\nf()",
    /keeps calling itself/,
    2,
  ],
  ["a text that doubles", 'let s = "x"\nwhile (true)\n s += s', /memory is full/, 3],
  [
    "values that wait in the middle of a sum",
    "function f(): number {\n return [control.createBuffer(9000000), f()].length\n}\nf()",
    /memory is full/,
    2,
  ],
  [
    "objects that only closures hold",
    "class A { b: Buffer; f() {\n this.b = control.createBuffer(9000000); return () => this.b[0] } }\nconst all = [new A().f()]\nwhile (true) all.push(new A().f())",
    /memory is full/,
    4,
  ],
  ["one huge list", "const a: number[] = []\na[1000000000] = 1", /memory is full/, 2],
  [
    "a local list that grows",
    "function f() {\n const a: Buffer[] = []\n while (true) a.push(control.createBuffer(1000000))\n}\nf()",
    /memory is full/,
    3,
  ],
  [
    "closures that hold each other",
    "let f = () => 0\nwhile (true) {\n const g = f, b = control.createBuffer(1000000); f = () => g() + b[0]\n}",
    /memory is full/,
    3,
  ],
  [
    "an object that contains itself, as JSON",
    "const o: any = {}\no.o = o\nJSON.stringify(o)",
    /contains itself/,
    3,
  ],
];

describe("a program's budgets", () => {
  for (const [name, source, message, line] of runaways) {
    it(`stop ${name}, and no other device`, () => {
      const bench = run([source, BYSTANDER]);
      const { error } = bench.devices.get("1");
      assert.match(error?.message && inEnglish(error.message), message);
      assert.equal(error.place.line, line);
      assert.deepEqual(serialOf(bench, "2"), ["still here"]);
    });
  }

  it("let a program make any amount of rubbish", () => {
    const source =
      "for (let i = 0; i < 300; i++) { const b = control.createBuffer(1000000) }\nconsole.log(1)";
    assert.deepEqual(serialOf(run(source)), ["1"]);
  });

  it("leave the host little of what fibers held when they ended", () => {
    setFlagsFromString("--expose-gc");
    const collect = runInNewContext("gc");
    const megabytes = () => (collect(), collect(), process.memoryUsage().arrayBuffers / 2 ** 20);
    const source = `function later(ms: number) {
    control.inBackground(() => {
        basic.pause(ms)
        const b = control.createBuffer(8000000)
        console.log(b.length)
    })
}
for (let i = 1; i <= 80; i++) later(10 * i)`;
    const before = megabytes();
    const bench = run(source);
    const held = megabytes() - before;
    assert.equal(serialOf(bench).length, 80);
    assert.ok(held < 100, `${held} MB`);
  });

  const calls = Array.from(
    { length: 60 },
    (_, i) => `function f${i}() { f${i + 1}(); f${i + 1}() }`,
  );
  const starving = {
    "an empty loop": "while (true) {}",
    "a loop in a function": "function f() { while (true) {} }\nf()",
    "recursion that would take years":
      "function f(n: number): number { return n < 2 ? n : f(n - 1) + f(n - 2) }\nf(90)",
    "calls that double with no loop": `${calls.join("\n")}\nfunction f60() { led.plot(0, 0) }\nf0()`,
  };
  for (const [name, source] of Object.entries(starving)) {
    it(`point at ${name}, while the others go on`, () => {
      const bench = run([source, BYSTANDER], { for: 1300 });
      assert.match(inEnglish(problemsOn(bench)[0].message), /never pauses/);
      assert.deepEqual(serialOf(bench, "2"), ["still here"]);
    });
  }

  it("charge a microsecond for each call and each turn of a loop", () => {
    const source =
      "function f() {}\nfor (let i = 0; i < 250000; i++) f()\nconsole.log(input.runningTime())";
    assert.deepEqual(serialOf(run(source)), ["500"]);
  });

  it("give the same run in QuickJS as in Node, to the deepest call", async () => {
    const sources = [...behaviours.slice(0, -2), ...runaways].map(([, source]) => source);
    sources.push(
      "function f(n: number): number { basic.pause(0); return n ? f(n - 1) + 1 : 0 }\nconsole.log(f(490))",
    );
    sources.push(`console.log(${"[".repeat(199)}1${"]".repeat(199)}.length)`);
    const programs = sources.map((source, i) => ({ id: `p${i}`, device: "microbit", source }));
    const plan = planFor({ programs, devices: programs.map(({ id }) => ({ id, program: id })) });
    const reports = [];
    for (const trusted of [true, false]) {
      const runner = await openRunner(trusted);
      runner.start(plan, [], 0);
      runner.runUntil(1500);
      reports.push(JSON.parse(JSON.stringify(runner.report())));
    }
    assert.deepEqual(reports[0].devices.at(-2).serial, ["490"]);
    assert.deepEqual(reports[1], reports[0]);
  });
});
