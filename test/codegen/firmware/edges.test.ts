import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { compileProgram } from "../../../codegen/compile";
import { inEnglish } from "../../../speech/speaker";
import { run, serialOf } from "../../support/bench";
import { runOnFirmware, withFirmware } from "../../support/firmware";
import { edges, programOf } from "./edges";

const problemsOf = (source: string, device = "microbit") =>
  compileProgram({ id: "main", device, source }).problems;

describe("a board on the bench", () => {
  for (const [name, body, lines] of edges) {
    it(name, () => assert.deepEqual(serialOf(run(programOf([body]))), [...lines, "end"]));
  }

  it("is held to what the firmware really prints", withFirmware, async () => {
    const { lines } = await runOnFirmware(programOf(edges.map(([, body]) => body)));
    assert.deepEqual(lines, [...edges.flatMap(([, , printed]) => printed), "end"]);
  });

  it("is the same for a Calliope mini, while a Sense HAT keeps JavaScript's values", () => {
    const source = `let x = 1, l = [1, 2], a: any = "1"
      console.log([0.1 * x + 0.2, x + (x = 5), l[0.5], parseFloat(""), a + a].join(" "))`;
    assert.deepEqual(serialOf(run(source, { device: "calliope" })), ["0.3 10 1 0 2"]);
    assert.deepEqual(serialOf(run(source, { device: "sensehat" })), [
      "0.30000000000000004 6  NaN 11",
    ]);
  });

  it("shows a variable to the debugger and to checks as it is kept, not as it is printed", () => {
    const bench = run("let x = 0.1\nx += 0.2");
    assert.equal(bench.devices.get("1").instance.variables().x, 0.1 + 0.2);
  });

  it("names what was thrown by its own text, once nothing has caught it", () => {
    const bench = run('class Oops { toString() { return "oh no" } }\nthrow new Oops()');
    assert.match(inEnglish(bench.devices.get("1").error.message), /threw “oh no”/);
  });

  it("stops at a buffer's place that would crash the board", () => {
    for (const use of ["b[2] = 1", "console.log(b[0.5])"]) {
      const { error } = run(`const b = control.createBuffer(2)\n${use}`).devices.get("1");
      assert.match(error?.message && inEnglish(error.message), /has no place/);
    }
  });
});

describe("what can't run on a board", () => {
  const inside = (body: string) => `function f(k: number) { ${body} } f(1)`;
  const refused: [string, RegExp][] = [
    ["let l = [1, 2]; l.length = 1", /splice/],
    ["let l = [1, 2]; l.length--", /splice/],
    [inside("const g = (n: number): number => n && g(n - 1); g(2)"), /Make it first/],
    ["for (let i = 0; i < 1; i++) { const o: any = { f: () => o } }", /Make it first/],
    [inside("function g(n: number): number { return n ? g(n - 1) : k } g(2)"), /top level/],
    [inside("function g() { return k } [1].map(n => g())"), /top level/],
    ["let l = [1], at: any = 0; l[at]", /as number\]/],
    ['let pair: [number, string] = [1, "a"]; pair[0]', /as any\[\]/],
    ['function f(v: string | number[]) { return v.length } f("")', /as string/],
    ["function f(v: string[] | number[]) { return v.length } f([1])", /as number/],
    ["function f<T extends number[]>(l: T) { return l[0] } f([1])", /as number\[\]/],
    ["let n: any = 1; n++", /\+= 1/],
    ["let l = [1]; l[l.find(n => n > 0)] += 1", /work this place out first/],
    [
      "class A { f = () => 1; constructor() {} } class B extends A { constructor() { super() } } new B()",
      /in the constructor/,
    ],
  ];
  for (const [source, advice] of refused) {
    it(`is an error while editing, but not on a Sense HAT: ${source}`, () => {
      const [problem] = problemsOf(`\n${source}`);
      assert.deepEqual([problem?.severity, problem?.place.line], ["error", 2]);
      assert.match(inEnglish(problem.message), advice);
      assert.deepEqual(problemsOf(source, "sensehat"), []);
    });
  }

  it("leaves out what is only like it, and what the messages advise", withFirmware, async () => {
    const source = `const top = (n: number): number => n && top(n - 1) + 1
      class A { f: () => number; constructor() { this.f = () => 7 } }
      class B extends A { g = () => 8; constructor() { super() } }
      function first(l: number[] | string[], word: "a" | "bc") { return (l[0] as number) + word.length }
      function f(k: number) {
        const FIXED = 2 * 2
        let again: (n: number) => number; again = n => n && again(n - 1) + k
        function alone(n: number): number { return n ? alone(n - 1) : FIXED }
        function near() { return k }
        const l = [1, 2, 3], pair: [number, string] = [5, "a"], at: any = 0
        l.splice(2, l.length)
        return [top(2), again(3), alone(2), near(), first(l, "a"), (pair as any[])[0], l[at as number], new B().f(), new B().g()]
      }
      console.log(f(1)); console.log("end")`;
    assert.deepEqual(problemsOf(source), []);
    assert.deepEqual(serialOf(run(source)), ["2,3,4,1,2,5,1,7,8", "end"]);
    assert.deepEqual((await runOnFirmware(source)).lines, ["2,3,4,1,2,5,1,7,8", "end"]);
  });

  it("is a warning where the board would show something else", () => {
    const warnings = (source: string) =>
      problemsOf(source).map(({ message }) => inEnglish(message));
    assert.match(warnings('console.log("5 €")').join(), /can't keep a character/);
    assert.match(warnings('console.log("ab".includes("a"))').join(), /1 or 0/);
    assert.match(warnings("try { throw [1] } finally {}").join(), /may lose this value/);
    assert.deepEqual(warnings("try { throw [1] } catch (e) {} finally {}"), []);
    assert.deepEqual(warnings('if ("größe".includes("ö")) console.log("ja")'), []);
  });
});
