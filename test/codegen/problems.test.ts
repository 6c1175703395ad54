import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { compileProgram } from "../../codegen/compile";
import { limits } from "../../runtime/limits";
import { inEnglish } from "../../speech/speaker";
import { run, serialOf } from "../support/bench";
import { inGerman } from "../support/words";

const compile = (source: string, device = "microbit") =>
  compileProgram({ id: "main", device, source });

describe("an error while editing", () => {
  const errors: [string, RegExp][] = [
    ['led.plot("a", 1)', /^This must be a number, but it is a text\.$/],
    ["let score = 0; scoer = 1", /nothing called “scoer”.*Did you mean “score”/],
    ["basic.showNumbr(1)", /“basic” has nothing called “showNumbr”.*“showNumber”/],
    ["led.plot(1)", /needs 2 values in its brackets, but it has 1/],
    ["const a = 1; a = 2", /“a” is fixed/],
    ["if (true { }", /perhaps “\)”/],
    ['basic.showString("hi)', /no closing quote/],
    ["function f(a) {}", /a: number/],
    ["var x = 1", /let in place of var/],
    ["for (const k in {}) {}", /Object\.keys/],
    ["let a = [...[1]]", /concat or slice/],
    ["let o: any; o?.a", /Use if/],
    ["async function f() {}", /already waits/],
    ["export let a = 1", /one file/],
    ["let [a] = [1]", /taken apart/],
    ["let o = { m() {} }", /name: \(\) =>/],
    ["function f() { try { return } finally {} } f()", /has a finally/],
    ["class A { x = 1 } new A()", /Add constructor/],
    ["class A { m(a: number) {} } class B extends A { m() {} } new B()", /as many parameters/],
    ["function pause(ms: number) {}", /already has something with this name/],
    ["enum E { A } E[0]", /group of things/],
    ["basic.forever(basic.clearScreen)", /wrap it/],
    ['function f(a = "x") {} f()', /Give all the values/],
    ["function f() { let x: uint8 = 1 } f()", /top level/],
    ["let x = basic.pause(1)", /nothing to keep/],
    ['const s = "#"; basic.showLeds(s)', /picture right here/],
  ];
  for (const [source, message] of errors) {
    it(`says what is wrong with: ${source}`, () => {
      const { program, problems } = compile(`\ufeff// first\r\n${source}`);
      assert.equal(program, undefined);
      assert.match(inEnglish(problems[0].message), message);
      assert.notEqual(inGerman(problems[0].message), inEnglish(problems[0].message));
      assert.equal(problems[0].place.line, 2);
    });
  }

  it("is none where MakeCode sees none", () => {
    const source = `input.onButtonPressed(7, () => {})
      let size = Math.abs
      if (size) { function inner() {} inner() }
      if (size(1) === NaN) console.log((1, 2))
      function later() { let on = false; basic.forever(() => { if (on == true) led.plot(0, 0) }) }
      let größe = null; größe = 1`;
    assert.deepEqual(compile(source).problems, []);
  });

  it("is only a warning in code that nothing uses, which is left out", () => {
    const source =
      "function old() { for (var k in /a/) {} }\nclass A { x = [...[1]] }\nconsole.log(1)";
    assert.deepEqual(
      [...new Set(compile(source).problems.map((each) => each.severity))],
      ["warning"],
    );
    assert.deepEqual(serialOf(run(source)), ["1"]);
    assert.equal(compile(`${source}\nold()`).program, undefined);
  });

  it("names the limit on lines and on nesting, and takes what is within them", () => {
    const nested = (depth: number) =>
      `${"if (true) {".repeat(depth)}console.log(1)${"}".repeat(depth)}`;
    assert.deepEqual(serialOf(run(nested(limits.nesting))), ["1"]);
    assert.deepEqual(serialOf(run(`console.log(${Array(3000).fill(1).join(" + ")})`)), ["3000"]);
    for (const source of [nested(limits.nesting + 1), "(".repeat(100_000)]) {
      assert.match(inEnglish(compile(source).problems[0].message), /limit is 200 levels/);
    }
    assert.ok(compile("//\n".repeat(limits.programLines)).program);
    assert.match(
      inEnglish(compile("//\n".repeat(limits.programLines + 1)).problems[0].message),
      /20,000 lines/,
    );
  });
});
