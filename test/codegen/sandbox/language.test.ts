import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { inEnglish } from "../../../speech/speaker";
import { run, serialOf } from "../../support/bench";
import { behaviours } from "./programs";

describe("Static TypeScript", () => {
  for (const [name, source, lines] of behaviours) {
    it(name, () => {
      const bench = run(source);
      assert.equal(bench.devices.get("1").error, undefined);
      assert.deepEqual(serialOf(bench), lines);
    });
  }

  const fatal: [string, string, RegExp][] = [
    [
      "a field of null",
      "class A { x: number }\nconst a: A = null\ntry { console.log(a.x) } catch (e) { console.log(1) } finally { console.log(2) }",
      /nothing here yet/,
    ],
    [
      "an object passed off as a class's",
      "class A { x: number }\nconst a: A = { x: 1 }\nconsole.log(a.x)",
      /not made by the class/,
    ],
    ["a list used through any", "const a: any = [1]\n\nconsole.log(a[0])", /as number\[\]/],
    [
      "a throw that nothing catches",
      'function f() { return 1 }\n\nthrow "oh " + f()',
      /threw “oh 1”/,
    ],
    [
      "a fault after a call has come back",
      "function f(): number[] { return null }\n\nconsole.log(f()[0])",
      /value is missing/,
    ],
  ];
  for (const [name, source, message] of fatal) {
    it(`stops on ${name}, at its line`, () => {
      const bench = run(source);
      const { error } = bench.devices.get("1");
      assert.match(inEnglish(error.message), message);
      assert.equal(error.place.line, 3);
      assert.deepEqual(serialOf(bench), []);
    });
  }

  it("lets the Sense HAT use a list through any, as its messages come that way", () => {
    const source = 'const a = JSON.parse("[7]")\na.push(8)\nconsole.log(a[1] + a.length)';
    assert.deepEqual(serialOf(run(source, { device: "sensehat" })), ["10"]);
  });

  it("gives a program's names no way to JavaScript's own", () => {
    const source = `const o: any = {}
      const names = ["constructor", "__proto__", "toString"]
      for (const name of names) console.log(typeof o[name] + typeof [1].slice(1)[name as any as number])
      o["__proto__"] = 5
      const S = 1, R = 2, d = 3, self = 4
      console.log(Object.keys(o).join() + (S + R + d + self))`;
    assert.deepEqual(serialOf(run(source)), [
      ...Array(3).fill("undefinedundefined"),
      "__proto__10",
    ]);
  });
});
