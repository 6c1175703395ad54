// Speed is the benchmark's job. These show that a long program is taken, and means what a short one does.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { compileProgram } from "../../codegen/compile";
import { toSketch } from "../../codegen/cpp/sketch";
import { checkProgram } from "../../codegen/frontend/check";
import { environmentOf } from "../../runtime/environment";
import { limits } from "../../runtime/limits";
import { inEnglish } from "../../speech/speaker";
import { run, serialOf } from "../support/bench";

function errorsOf(source: string, device = "microbit") {
  const { problems } = compileProgram({ id: "main", device, source });
  return problems.map(({ message }) => inEnglish(message)).join("\n");
}

const chain = (part: string, joint: string, length: number) => Array(length).fill(part).join(joint);

describe("a long run of statements", () => {
  it("runs past the 2,000 steps back at which TypeScript gives up", () => {
    for (const [start, line, count, device] of [
      ["let x = 0", "x += 1", 2100, "panel"],
      ["let x = 0; let on = x == 0", "if (on) x++", 1100, "microbit"],
      ["let list = []; let x = 0", "x = list.length + 1; list.push(x)", 2100, "microbit"],
    ] as const) {
      const source = `function f() { ${start}\n${chain(line, "\n", count)}\nreturn x }\nconsole.log(f())`;
      assert.deepEqual(serialOf(run(source, { device })), [`${count}`], line);
    }
  });

  const FAR = chain("n += 1", "\n", 300);

  it("still knows a type that was settled far above", () => {
    const source = `let n = 0
      class Pet { constructor() {} }
      class Dog extends Pet {
        sound
        constructor() { super(); this.sound = "woof"
          ${FAR}
          console.log(this.sound.length) }
      }
      function isText(value: any): value is string { return typeof value == "string" }
      function paint(colour: "red" | "blue") { console.log(colour) }
      function f(either: number | string[], pet: Pet, colour: string, data: any) {
        let list = []; list.push("a")
        let late; late = "bb"
        if (typeof either == "number" || !(pet instanceof Dog)) return
        if (colour != "red" || !isText(data)) return
        ${FAR}
        paint(colour)
        console.log(list[0] + late.length + either[0] + pet.sound + data[1])
      }
      f(["c"], new Dog(), "red", "de")`;
    assert.deepEqual(serialOf(run(source)), ["4", "red", "a2cwoofe"]);
  });

  it("still has its errors", () => {
    const errorsAfter = (end: string) => errorsOf(`function f(n: number) {\n${FAR}\n${end} } f(1)`);
    assert.match(errorsAfter('n = "a"'), /must be a number/);
    assert.match(errorsAfter("if (n == 1) console.log(n == 2)"), /never be equal/);
    assert.notEqual(errorsAfter("if (n > 1) return 1"), "");
    assert.equal(errorsAfter("if (n > 1) return 1; else return 2"), "");
  });
});

describe("a long line", () => {
  it("is refused past the limit on tokens, of which a text is one", () => {
    const zeros = "0,".repeat(limits.programTokens / 2);
    assert.match(errorsOf(`let a = \`\${{}}\` + [${zeros}]`), /500,000 names, numbers and signs/);
    assert.equal(errorsOf(`let a = \`\${{}}${zeros}\${1}${zeros}\``), "");
  });

  it("may be a sum of any length, except on the way to C++", () => {
    const sum = (terms: number) => `let x = 1\nconsole.log(${chain("x", " + ", terms)})`;
    assert.deepEqual(serialOf(run(sum(5000))), ["5000"]);
    const sketchOf = (terms: number) =>
      toSketch(checkProgram(sum(terms), environmentOf({ device: "panel" })));
    assert.ok(sketchOf(200).sketch);
    // How far the stack reaches depends on the engine.
    const { sketch, problems } = sketchOf(limits.chainLinks - 10);
    assert.ok(sketch ?? /chained/.test(inEnglish(problems[0].message)));
    assert.match(errorsOf(sum(2 * limits.chainLinks), "panel"), /chained.*1,000/);
  });

  it("names the limit on a name", () => {
    assert.equal(errorsOf(`let ${"a".repeat(limits.nameLetters)} = 0`), "");
    assert.match(errorsOf(`let ${"a".repeat(limits.nameLetters + 1)} = 0`), /1,000 letters/);
  });

  it("names the limit on a chain", () => {
    for (const source of [
      `${"!".repeat(limits.chainLinks + 1)}x`,
      chain("if (x) x++;", " else ", limits.chainLinks + 1),
      `if (${chain("x", " && ", limits.chainLinks + 1)}) x++`,
    ]) {
      assert.match(errorsOf(`let x = 0\n${source}`), /chained.*1,000/);
    }
  });
});
