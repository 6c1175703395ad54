import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { describe, it } from "node:test";
import { catalogueFor } from "../../../blocks/catalogue/catalogue";
import { itemsOf } from "../../../blocks/catalogue/layout";
import { allBlocks } from "../../../blocks/catalogue/stored";
import { drawersOf } from "../../../blocks/catalogue/toolbox";
import { compileIn } from "../../../codegen/compile";
import { toBlocks } from "../../../codegen/decompile/decompile";
import { completionsAt, hoverAt } from "../../../codegen/frontend/assist";
import { checkProgram } from "../../../codegen/frontend/check";
import { generateSource } from "../../../codegen/generate/generate";
import { withPackage } from "../../../codegen/packages/read-package";
import { environmentOf } from "../../../runtime/environment";
import { createBench } from "../../../runtime/session";
import { readBuiltInPackages } from "../../../scripts/build/built-in-packages";
import { inEnglish } from "../../../speech/speaker";
import { serialOf } from "../../support/bench";
import { stacksIn } from "../../support/blocks";

const LAMP = fs.readFileSync("test/fixtures/toy-package/lamp/lamp.ts", "utf8");
const device = "microbit";
const board = environmentOf({ device });
const using = (text: string, role?) =>
  withPackage(board, { key: "toy", files: { "toy.ts": text } }, role);
const lamp = using(LAMP);

const problemsOf = (source: string, environment) =>
  checkProgram(source, environment).problems.map(
    ({ severity, place }) => `${severity} ${place?.file ?? "main"}:${place?.line}`,
  );

function run(source: string, environment) {
  const { program, problems } = compileIn(environment, { id: "main", device, source });
  assert.deepEqual(problems, []);
  const devices = [{ id: "1", program: "main" }];
  const bench = createBench({ seed: 1, programs: [program], devices });
  bench.runUntil(100);
  return bench;
}

describe("a package of one file", () => {
  const PROGRAM = `let wick = lamp.wick(lamp.SPARE)
wick.trim(2)
console.log(wick.length)
lamp.light(lamp.Corner.BottomRight, 50)

lamp.onRubbed(function (times) {
    console.log(times)
})
`;

  it("gets a drawer of blocks, the heaviest first", () => {
    const catalogue = catalogueFor(lamp);
    const { category, blocks } = drawersOf(catalogue).find((each) => each.category.id === "lamp");
    assert.deepEqual([inEnglish(category.name), category.colour], ["Lamp", "#b45309"]);
    const worded = blocks.map((offer) => {
      const { type } = offer.inputs?.VALUE?.block ?? offer;
      const layout = catalogue.layoutOf(type);
      const items = itemsOf(layout, inEnglish).filter(({ part }) => !/button|body/.test(part));
      return `${layout.shape}: ${items.map(({ text, name }) => text ?? `(${name})`).join(" ")}`;
    });
    assert.deepEqual(worded, [
      "statement: at (level) % light (corner)",
      "statement: trim (this) by (amount)",
      "value: wick of (length)",
      "hat: when rubbed (PARAM0)",
    ]);
    const { source } = generateSource(
      { blocks: { blocks: [{ type: "on_start", inputs: { DO: { block: blocks[0] } } }] } },
      lamp,
    );
    assert.equal(source, "lamp.light(lamp.Corner.TopLeft, 80)\n");
  });

  it("goes to blocks and back with no code block", () => {
    const { blocks } = toBlocks(checkProgram(PROGRAM, lamp));
    const types = allBlocks(stacksIn(blocks)).map(({ type }) => type);
    assert.deepEqual(
      types.filter((type) => type.startsWith("code_")),
      [],
    );
    assert.ok(types.includes("method:lamp.Wick.trim"));
    assert.equal(generateSource(blocks, lamp).source, PROGRAM);
  });

  it("has completion and help for what it exports", () => {
    const offered = completionsAt({ device, source: "lamp.", offset: 5 }, lamp);
    assert.deepEqual(offered.map(({ name }) => name).sort(), [
      "Corner",
      "SPARE",
      "Wick",
      "light",
      "onRubbed",
      "wick",
    ]);
    const { help } = hoverAt({ device, source: "lamp.light", offset: 7 }, lamp);
    assert.equal(inEnglish(help), "Lights one corner of the display.");
  });

  it("runs", () => {
    const bench = run(PROGRAM, lamp);
    assert.deepEqual(serialOf(bench), ["1"]);
    assert.ok(bench.devices.get("1").leds()[4][4] > 0);
  });

  it("is unknown to a program that doesn't have it", () => {
    assert.equal(problemsOf("lamp.wick(1)", board)[0], "error main:1");
    assert.ok(!catalogueFor(board).has("call:lamp.light"));
  });

  it("is read alike with CRLF and a byte-order mark", () => {
    assert.deepEqual(using(`\ufeff${LAMP.replaceAll("\n", "\r\n")}`).api, lamp.api);
  });

  it("can't put anything but a colour into a style, or a gap of its own into a wording", () => {
    const source = `//% color="red;background:url(x)"
      namespace a {
        //% block="{MORE} <b>"
        export function b() {}
      }`;
    const { block } = using(source).api.at(-1);
    assert.match(block.category.colour, /^#\w{6}$/);
    assert.equal(inEnglish(block.text), "(MORE) <b>");
  });
});

describe("a package's code", () => {
  const KEYS = "namespace toy {\nexport function keys(a: any) {\nfor (const key in a) {}\n}\n}";

  it("is checked as a user's is, and the error names its file", () => {
    const [{ place, inside }] = checkProgram("\ntoy.keys({})", using(KEYS)).problems;
    assert.deepEqual([place.file, place.line], [undefined, 2]);
    assert.deepEqual([inside.file, inside.line], ["toy/toy.ts", 3]);
    assert.deepEqual(problemsOf("", using("\nlet a: number = 'b'")), ["error toy/toy.ts:2"]);
    assert.deepEqual(problemsOf("", using("let = = ;")).at(0), "error toy/toy.ts:1");
  });

  it("may hold what MakeCode rejects, if the program doesn't use that", () => {
    assert.deepEqual(serialOf(run("console.log(1)", using(KEYS))), ["1"]);
  });

  it("runs before the program, in the order of the packages and of their lists", () => {
    const files = {
      "pxt.json": JSON.stringify({ files: ["z.ts", "README.md", "a.ts", "z.ts"] }),
      ...Object.fromEntries(["a", "z", "test"].map((n) => [`${n}.ts`, `console.log("${n}")`])),
    };
    const both = withPackage(using('console.log("first")'), { key: "second", files });
    assert.deepEqual(serialOf(run('console.log("main")', both)), ["first", "z", "a", "main"]);
  });

  it("has its crash put down to the program's call", () => {
    const bench = run("\n\nfail()", using('function fail() { throw "no" }'));
    const { place } = bench.devices.get("1").error;
    assert.deepEqual([place.file, place.line], [undefined, 3]);
  });

  it("is refused by name if it is damaged, too deep, or there twice", () => {
    const read = (files) => () => withPackage(board, { key: "toy", files });
    assert.throws(read({ "pxt.json": "{" }), /pxt.json of the package “toy” is damaged/);
    assert.throws(read({ "pxt.json": '{"files": ["a.ts"]}' }), /“toy” lacks its file a.ts/);
    assert.throws(read({ "a.ts": "{".repeat(300) + "}".repeat(300) }), /“toy” can't be used/);
    assert.throws(() => withPackage(lamp, { key: "toy", files: {} }), /two packages called “toy”/);
  });
});

describe("a program's further file", () => {
  it("shares its names with the main one", () => {
    const environment = using("function twice() { return 2 * once() }", "own");
    const bench = run("function once() { return 4 }\nconsole.log(twice())", environment);
    assert.deepEqual(serialOf(bench), ["8"]);
  });

  it("follows an edit of the main one's constants", () => {
    const environment = using("function twice() { return 2 * SIZE }", "own");
    for (const size of [3, 4]) {
      const bench = run(`const SIZE = ${size}\nconsole.log(twice())`, environment);
      assert.deepEqual(serialOf(bench), [`${2 * size}`]);
    }
  });

  it("is named by its warnings and its crashes", () => {
    const unused = using("\nfunction keys(a: any) { for (const key in a) {} }", "own");
    assert.deepEqual(problemsOf("", unused), ["warning toy.ts:2"]);
    const bench = run("fail()", using('function fail() {\nthrow "no"\n}', "own"));
    const { place } = bench.devices.get("1").error;
    assert.deepEqual([place.file, place.line], ["toy.ts", 2]);
  });
});

describe("a built-in package", () => {
  it("is offered on the kinds that have its calls", () => {
    const byKind = Object.entries(readBuiltInPackages("test/fixtures/toy-package"));
    const offering = byKind.filter(([, packages]) => packages.length > 0).map(([id]) => id);
    assert.deepEqual(offering, ["microbit", "calliope"]);
  });

  it("stops the build if it works on none, even where nothing calls the faulty part", (t) => {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), "glowbench-"));
    t.after(() => fs.rmSync(folder, { recursive: true }));
    fs.mkdirSync(path.join(folder, "keys"));
    fs.writeFileSync(
      path.join(folder, "keys/a.ts"),
      "function f(a: any) { for (const k in a) {} }",
    );
    assert.throws(
      () => readBuiltInPackages(folder),
      /keys works on no device.*keys\/a.ts, line 1/s,
    );
  });

  it("runs only in a program that names it, and gives its name up to a variable", () => {
    const environment = using('namespace toy { console.log("ran"); export let a = 1 }', "builtIn");
    assert.deepEqual(serialOf(run("console.log(0)", environment)), ["0"]);
    assert.deepEqual(serialOf(run("console.log(toy.a)", environment)), ["ran", "1"]);
    assert.deepEqual(serialOf(run("let toy = 2\nconsole.log(toy)", environment)), ["2"]);
  });
});
