import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { benchFor, serialOf } from "../../support/bench";
import {
  compiled,
  described,
  packageOf,
  problemsIn,
  projectUsing,
  ran,
} from "../../support/packages";

const using = (code, source = "", more = {}) =>
  projectUsing({ toy: packageOf(code) }, source, more);
const printed = (project) => serialOf(ran(project, 5000));
const crashOf = (project) => described(ran(project).devices.get("1").error);

describe("a shim", () => {
  const SHIMS = {
    "shims.d.ts": `declare namespace toy {
      //% shim=pins::map
      function scale(a: number, b: number, c: number, d: number, e: number): number;
      //% shim=toy::heat
      function heat(): number;
      //% shim=toy::wind
      function wind(): number;
      //% shim=control::millis
      const now: number;
    }
    declare const enum Speed { Slow = 3 }
    interface Buffer {
      //% shim=BufferMethods::fill
      flood(value: number): void;
      //% helper=lastByte
      last(): number;
    }`,
    "main.ts": `namespace helpers { function lastByte(b: Buffer) { return b[b.length - 1] } }
    namespace toy {
      //% shim=toy::rain
      export function rain() { return 7 }
      //% shim=TD_ID
      export declare function pick(n: int32): number;
      //% shim=sendBufferAsm
      export function send(bytes: Buffer, pin: DigitalPin) {}
      //% shim=images::createImage imageLiteral=1
      export function drawing(rows: string) { return <Image><any>rows }
    }`,
  };

  it("runs its body if it has one, and else the device's call of its name", () => {
    const source = `const bytes = pins.createBuffer(3)
      bytes.flood(Speed.Slow)
      toy.send(bytes, DigitalPin.P1)
      pause(20)
      console.log([toy.rain(), toy.pick(4), toy.scale(1, 0, 2, 0, 10), bytes.last(), toy.now].join())
      console.log(toy.drawing("# . #").width())`;
    const bench = ran(using(SHIMS, source));
    assert.deepEqual(serialOf(bench), ["7,4,5,3,20", "3"]);
    assert.deepEqual(bench.devices.get("1").view().parts[0].pixels, [[3, 3, 3]]);
  });

  it("that the bench has nothing for fails only when it is called", () => {
    const project = using(SHIMS, "if (false) toy.wind()\nconsole.log(1)\ntoy.heat()");
    assert.deepEqual(printed(project), ["1"]);
    assert.match(
      crashOf(project),
      /^main:3 < toy\/shims.d.ts:5 .*“toy”: “toy::heat” is written in C\+\+/,
    );
  });
});

describe("an extension", () => {
  it("gives members and left-out arguments the values in its annotations", () => {
    const code = `enum Wheel {
        //% enumval=0x10
        Left,
        Right
      }
      //% b.defl=5
      function sum(a: number, b?: number, c?: number) { return a + b + " " + c }
      function isRight(wheel: Wheel) { switch (wheel) { case 7: return false } return wheel == 1 }`;
    const source = "console.log(sum(Wheel.Left) + ' ' + isRight(Wheel.Right))";
    assert.deepEqual(printed(using(code, source)), ["21 undefined true"]);
  });

  it("may add to the device's namespaces, and keep their names to itself", () => {
    const code = `namespace Math { export function twice(n: number) { return 2 * n } }
      namespace basic { function pause(n: number) { return n + 1 } export const next = pause(1) }`;
    assert.deepEqual(printed(using(code, "console.log(Math.twice(basic.next))")), ["4"]);
  });

  it("takes the place of a built-in package that has its namespace", () => {
    const own = packageOf("namespace signals { export class Signal { size() { return 3 } } }");
    const source = "console.log(new signals.Signal().size())";
    assert.deepEqual(printed(projectUsing({ signals: own }, source)), ["3"]);
    assert.deepEqual(printed(projectUsing({ other: own }, source)), ["3"]);
  });

  it("may use a built-in package, whose name the program must then leave alone", () => {
    const code = "function crowd() { return players.isPlaying(9) }";
    assert.deepEqual(printed(using(code, "console.log(crowd())")), ["false"]);
    assert.deepEqual(printed(using(code, "let players = 2\nconsole.log(players)")), ["2"]);
    assert.match(problemsIn(using(code, "let players = crowd()"))[0], /needs “players”/);
  });

  it("adds to the compiled program only what that reaches", () => {
    const code = `namespace toy {
      const table = ["TABLE"]
      console.log("TOP")
      class Base { toString() { return "BASE" } spare() { return "SPARE" + table[0] } }
      export class Car extends Base { go() { return "GO" } }
      export function make() { return new Car() }
      export function other() { return "OTHER" }
    }`;
    const project = using(code, "const other = toy.make()\nconsole.log(other.go() + other)");
    assert.deepEqual(printed(project), ["TOP", "GOBASE"]);
    assert.doesNotMatch(compiled(project).program.code, /TABLE|SPARE|OTHER/);
  });

  it("can't break the compiled code with its key or its names", () => {
    const files = {
      '../a"`.ts': "namespace constructor { export const __proto__ = 1 }",
      "./b\\c.ts": `function hasOwnProperty() { return "\\u0001\\u2028*/" }
        //% shim="+\\u0001+"
        function odd() {}`,
    };
    const packages = Object.fromEntries([["__proto__", packageOf(files)]]);
    const source = "console.log(constructor.__proto__ + hasOwnProperty().length)\nodd()";
    assert.deepEqual(printed(projectUsing(packages, source)), ["5"]);
    assert.match(problemsIn(projectUsing({ "a/b": packageOf("") }))[0], /can't be called “a\/b”/);
    const deep = using(`let a = ${"(".repeat(100_000)}`);
    assert.match(problemsIn(deep)[0], /“toy” can't be used.*nested too deeply/);
  });

  it("counts towards a board's memory only with what the program uses", () => {
    const code = `const table = [${"1, ".repeat(6000)}], font = hex\`${"ff".repeat(30_000)}\`
      function row() { return table[0] }
      function letter() { return font[0] }`;
    const warnings = (source) =>
      [...ran(using(code, source), 1000).warnings.values()].map(described);
    assert.deepEqual(warnings("letter()"), []);
    assert.match(warnings("row()").join(), /memory/);
  });
});

describe("an error inside an extension", () => {
  const packages = (inner) => ({
    outer: packageOf("namespace outer {\nexport function go() { inner.go() } }", { inner: "*" }),
    inner: packageOf(`namespace inner {\n\nexport function go() { ${inner} } }`),
  });

  it("is put down to the program's call, and names the package", () => {
    const source = "\n\n\nouter.go()";
    assert.match(
      crashOf(projectUsing(packages("throw 'no'"), source)),
      /^main:4 < inner\/main.ts:3 In the extension “inner”: The program threw “no”/,
    );
    assert.match(
      problemsIn(projectUsing(packages("basic.pause('no')"), source))[0],
      /^main:4 < inner\/main.ts:3 In the extension “inner”: This must be a number/,
    );
  });

  it("stays in the package if no call leads there", () => {
    const code = "basic.forever(() => {\nthrow 'no' })";
    assert.match(crashOf(using(code, "let a = 1")), /^toy\/main.ts:2 In the extension “toy”/);
  });

  it("is the program's own in a handler that the extension calls", () => {
    const project = using("function run(f: () => void) { f() }", "run(() => {\nthrow 'no' })");
    assert.match(crashOf(project), /^main:2 The program threw/);
  });

  it("counts in an unused part only if MakeCode would refuse that too", () => {
    assert.deepEqual(problemsIn(using("function f() { helpers.isWhitespace(1) }")), []);
    assert.match(problemsIn(using("function f() { nonsense() }"))[0], /^toy\/main.ts:1 In the/);
  });

  it("spares a kind of device that lacks only the calls of unused parts", () => {
    const code =
      "function twice(n: number) { return 2 * n }\nfunction say() { radio.sendNumber(1) }";
    const onHat = (source) => using(code, source, { device: "sensehat" });
    assert.deepEqual(printed(onHat("console.log(twice(2))")), ["4"]);
    assert.match(problemsIn(onHat("say()"))[0], /^main:1 < toy\/main.ts:2 .*“radio”/);
  });
});

describe("a program that names an extension which it doesn't have", () => {
  const firstProblem = (source, device = "microbit") =>
    compiled(projectUsing({}, source, { device })).problems[0];

  it("is told which, and where that comes from", () => {
    const problem = firstProblem("OLED.clear()");
    assert.match(described(problem), /^main:1 “OLED” comes from the extension “OLED”/);
    assert.deepEqual(problem.lacks, {
      key: "SSD1306_OLED",
      from: "github:tinkertanker/pxt-oled-ssd1306",
    });
    assert.deepEqual(firstProblem("let a: neopixel.Strip").lacks, { key: "neopixel" });
    assert.deepEqual(firstProblem("radio.sendMessage(1)").lacks, { key: "radio-broadcast" });
  });

  it("is not told so of a variable, or on a device that the extension is not for", () => {
    assert.equal(firstProblem("turtle = 1").lacks, undefined);
    assert.equal(firstProblem("OLED.clear()", "blinks").lacks, undefined);
  });
});

describe("the debugger", () => {
  const CODE = `namespace toy {
    let total = 10
    export function add(n: number) {
      total += n
      return total
    }
  }`;

  function stopsWith(orders) {
    const bench = benchFor(using(CODE, "let a = 1\na = toy.add(a)\na++", { debug: true }));
    bench.debugger.obey(orders);
    const halts = [];
    bench.runUntil(10);
    for (; bench.debugger.halt; bench.resume("1")) halts.push(bench.debugger.halt);
    return halts;
  }
  const lines = (halts) => halts.map(({ place }) => `${place.file ?? "main"}:${place.line}`);

  it("steps into an extension and out again, and shows its variables", () => {
    const halts = stopsWith({ breakpoints: [["main", [2]]] });
    assert.deepEqual(lines(halts), ["main:2", "toy/main.ts:4", "toy/main.ts:5", "main:3"]);
    assert.deepEqual([halts[2].locals, halts[2].call.line], [{ total: 11, n: 1 }, 2]);
  });

  it("has breakpoints for each file, and steps over a hidden package", () => {
    const inside = ["main", [5], "toy/main.ts"];
    assert.deepEqual(lines(stopsWith({ breakpoints: [inside] })), ["toy/main.ts:5", "main:3"]);
    const hidden = stopsWith({ breakpoints: [["main", [2]], inside], stepsOver: ["toy"] });
    assert.deepEqual(lines(hidden), ["main:2", "main:3"]);
  });
});
