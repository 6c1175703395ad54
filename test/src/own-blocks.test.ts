import { unzipSync } from "fflate";
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { allBlocks, storedStacks } from "../../blocks/catalogue/stored";
import { compileProgram } from "../../codegen/compile";
import { parseInput } from "../../runtime/kernel/inputs";
import { createBench } from "../../runtime/session";
import { inEnglish } from "../../speech/speaker";
import { candidatesIn, makeBlocks } from "../../src/own-blocks/make";
import { withOutcome } from "../../src/own-blocks/outcome";
import { folderOf, keysToPack, zipOf } from "../../src/own-blocks/folder";
import { lackedByMakeCode } from "../../src/own-blocks/portability";
import { takeBack } from "../../src/own-blocks/take-back";
import { filesOfZip, Parcel } from "../../src/extensions/parcel";
import { addProgram, replaceProgram } from "../../src/project/edits";
import { extensionsOf } from "../../src/project/extensions";
import { projectOf } from "../../src/project/project-file";
import { withBlocks } from "../../src/project/with-blocks";
import { serialOf } from "../support/bench";

const KEY = "games-blocks";
const accessors = {
  get: { wording: "{name}", help: "" },
  set: { wording: "set {name} to {value}", help: "" },
  change: { wording: "change {name} by {value}", help: "" },
};

const start = (source, device = "microbit") => projectOf("Test", device, source);
const wishOf = (project, functions, more = {}) => ({
  program: "main",
  key: project.packages?.[KEY] && KEY,
  functions,
  drawer: project.packages?.[KEY] ? {} : { name: "Games" },
  blocks: new Map(),
  accessors,
  ...more,
});
const made = (project, functions, more?) => makeBlocks(project, wishOf(project, functions, more));
const moved = (project, functions, more?) =>
  withOutcome(project, made(project, functions, more).outcome);
const back = (project, name) => withOutcome(project, takeBack(project, "main", KEY, name).outcome);
const textOf = (project) => project.packages[KEY].files["main.ts"];
const sourceOf = (project) => project.programs[0].source;
const refusal = (pattern) => (error) => (assert.match(inEnglish(error.words), pattern), true);

function printed(project, device = "1") {
  const programs = project.programs.map((each) => {
    const { program, problems } = compileProgram(each, extensionsOf(project, each));
    assert.ok(program, problems.map(({ message }) => inEnglish(message)).join("\n"));
    return program;
  });
  const plan = { seed: 1, programs, devices: project.devices };
  const bench = createBench(plan, [parseInput("100 1 click A")]);
  bench.runUntil(500);
  return serialOf(bench, device);
}

const DICE = `enum Mood { Sad, Glad }
const SIDES = 6
// How often it was thrown.
let throws = 0
let score = 0
input.onButtonPressed(Button.A, function () {
    score += roll(2)
    score++
    console.log(score + " " + feel(Mood.Glad))
})

// Throws some dice.
function roll(dice: number) {
    throws += 1 // Counted for the tests.
    return one() * dice + throws + score
}

function one() {
    return SIDES
}

function feel(mood: Mood) {
    return mood == Mood.Glad ? "yes" : "no"
}
`;

describe("making blocks of a program's functions", () => {
  it("moves them with what they need and their comments, and rewrites what is left", () => {
    const { outcome, notes } = made(start(DICE), ["roll", "feel"]);
    const project = withOutcome(start(DICE), outcome);
    assert.equal(
      sourceOf(project),
      `games.setScore(0)
input.onButtonPressed(Button.A, function () {
    games.setScore(games.getScore() + games.roll(2))
    games.changeScore(1)
    console.log(games.getScore() + " " + games.feel(games.Mood.Glad))
})
`,
    );
    assert.ok(
      textOf(project).startsWith(`//% block="Games"
namespace games {
    export enum Mood { Sad, Glad }
    const SIDES = 6

    // How often it was thrown.
    let throws = 0

    let score = 0

    /** Throws some dice. */
    //% block="roll $dice"
    export function roll(dice: number) {
        throws += 1 // Counted for the tests.
        return one() * dice + throws + score
    }

    function one() {
`),
      textOf(project),
    );
    assert.match(notes.map(inEnglish).join("\n"), /“throws”, “one”\.\nThe program uses “score”/);
    assert.deepEqual(printed(project), ["14 yes"]);
    assert.deepEqual(printed(start(DICE)), ["14 yes"]);
  });

  const tricky = {
    "a first value that is worked out after other things": `console.log("a")
let n = say("b")
function say(text: string) { console.log(text); return 1 }
function f() { n++; return n }
console.log(f() + f())`,
    "a variable that is used before its first value": `f()
let n = 5
function f() { n = 1; return n }
function g() { return n }
console.log(g() + f())`,
    "several variables in a statement, a local of the same name, and shorthand": `let a = 1, b = [2], c = 3
function f() { b.push(a); return { b }.b.length }
function g(a: number) { const f = 7; return a + f }
a *= c + 1
b[0] = 9
console.log(f() + " " + g(1) + " " + { a }.a + " " + b.join())`,
    "a class, a function as a value, and a text of several lines": `class Dog { bark() { return \`a
 b\` } }
const dog = new Dog()
function f(größe: number) { return dog.bark().length + größe }
console.log([1, 2].map(f).join() + new Dog().bark().length)`,
  };
  for (const [name, source] of Object.entries(tricky)) {
    it(`runs as before, there and back, with ${name}`, () => {
      const expected = printed(start(source));
      assert.ok(expected.length > 0);
      const there = moved(start(source), ["f"]);
      assert.doesNotMatch(sourceOf(there), /function f/);
      assert.deepEqual(printed(there), expected);
      assert.deepEqual(printed(back(there, "f")), expected);
    });
  }

  it("leaves the stacks in their places, and changes the calls that lie loose", () => {
    const { program } = withBlocks(start(DICE).programs[0]);
    const stacks = storedStacks(program.blocks).map((stack, i) => ({ ...stack, x: i, y: 9 * i }));
    const call = allBlocks(stacks).find(
      ({ fields, type }) => type.endsWith("_call") && fields.NAME === "roll",
    );
    const loose = { ...call, id: "loose", x: 500, y: 500 };
    const blocks = { blocks: { languageVersion: 0, blocks: [...stacks, loose] } };
    const project = moved(replaceProgram(start(DICE), { ...program, blocks }), ["roll"]);
    const placeOf = (all, type) =>
      all.filter((each) => each.type === type).map(({ x, y }) => [x, y]);
    const after = storedStacks(project.programs[0].blocks);
    const event = "call:input.onButtonPressed";
    assert.deepEqual(placeOf(after, event), placeOf(stacks, event));
    assert.deepEqual(
      placeOf(after, "function_define"),
      placeOf(stacks, "function_define").slice(2),
    );
    assert.deepEqual(placeOf(after, "call:games.roll"), [[500, 500]]);
    const returned = storedStacks(back(project, "roll").programs[0].blocks);
    assert.deepEqual(placeOf(returned, "function_call"), [[500, 500]]);
  });

  it("keeps any wording, help and name as text, and changes them later", () => {
    const design = {
      wording: `sag's "{text}" zu 50% $5 | {times}mal`,
      help: "Ends a comment */ and\nthe line.",
      defaults: { text: `it's "x"`, times: "-2" },
    };
    const drawer = { name: '游戏 "1"', colour: "#aa0055", icon: "\uf005" };
    const source = "function f(text: string, times: number) {}";
    const first = made(start(source), ["f"], { drawer, blocks: new Map([["f", design]]) });
    assert.equal(first.outcome.key, "my-blocks");
    assert.deepEqual(first.drawer, drawer);
    const [{ wording, help, params }] = first.blocks;
    assert.equal(wording, `sag's " {text} " zu 50% $5 | {times} mal`);
    assert.equal(help, "Ends a comment * / and the line.");
    assert.deepEqual(
      params.map(({ starter }) => starter),
      [JSON.stringify(`it's "x"`), "-2"],
    );
    const project = withOutcome(start(source), first.outcome);
    const blocks = new Map([["f", { wording: "{times} × {text}" }]]);
    const second = made(project, [], { key: "my-blocks", drawer: { name: "Spiele" }, blocks });
    assert.deepEqual(second.drawer, { ...drawer, name: "Spiele" });
    assert.deepEqual(second.blocks, [
      { ...first.blocks[0], wording: "{times} × {text}", isNew: false },
    ]);
  });

  it("takes a namespace that neither a device nor a program has", () => {
    const project = moved(start("let games = 1\nfunction f() {}\nf()"), ["f"]);
    assert.match(sourceOf(project), /gamesBlocks\.f\(\)/);
    const music = moved(start("function f() {}\nf()"), ["f"], { drawer: { name: "Music" } });
    assert.equal(sourceOf(music), "musicBlocks.f()");
  });

  it("lets a copy of the program hand in the same function, and keeps it for that copy", () => {
    const twice = addProgram(start(DICE), { id: "copy", device: "microbit", source: DICE });
    const one = moved(twice, ["roll"]);
    const both = moved(one, ["roll"], { program: "copy" });
    assert.equal(textOf(both).match(/let throws|function (roll|one|getScore)/g).length, 4);
    assert.equal(both.programs[1].source, sourceOf(both));
    const taken = takeBack(both, "main", KEY, "roll");
    assert.ok(taken.isCopy);
    assert.match(taken.outcome.files["main.ts"], /export function roll/);
    assert.deepEqual(printed(withOutcome(both, taken.outcome)), ["14 yes"]);
  });

  it("takes a function back with what only it needs, and its wording goes in again with it", () => {
    const blocks = new Map([["roll", { wording: "throw {dice} dice" }]]);
    const out = back(moved(start(DICE), ["roll"], { blocks }), "roll");
    assert.doesNotMatch(textOf(out), /roll|throws|SIDES/);
    assert.deepEqual(
      candidatesIn(out.programs[0]).map(({ name }) => name),
      ["feel", "roll", "one"],
    );
    assert.deepEqual(printed(out), ["14 yes"]);
    const again = made(out, ["roll"]);
    assert.equal(again.blocks.find(({ name }) => name === "roll").wording, "throw {dice} dice");
    assert.doesNotMatch(again.outcome.files["main.ts"], /games\./);
  });

  it("names what the moved code calls among the package's dependencies", () => {
    const source = "function f() { radio.sendNumber(games.g()) }\nfunction g() { return 1 }";
    const first = moved(start(source.replace("games.", "")), ["g"]);
    const { files } = made(first, ["f"], { key: undefined, drawer: { name: "Talk" } }).outcome;
    const { dependencies } = JSON.parse(files["pxt.json"]);
    assert.deepEqual(dependencies, { core: "*", radio: "*", [KEY]: `file:../${KEY}` });
  });

  it("shares a timer and a colour on a tile, where an object that is passed on is a copy", () => {
    const source = `let timer = new Timer()
let colour = BLUE
function wait() { timer.set(100); setColor(colour) }
function setup() { colour = RED; wait() }
function loop() { if (timer.isExpired()) timer.never() }`;
    const project = moved(start(source, "blinks"), ["wait"]);
    assert.match(sourceOf(project), /games\.setColour\(RED\)[^]*games\.timer\.never/);
    assert.match(sourceOf(back(project, "wait")), /games\.timer\.set\(100\)/);
  });

  it("goes to another kind of device, which names the package and a call that it lacks", () => {
    const source = "function twice(n: number) { return 2 * n }\nfunction f() { led.plot(0, 0) }";
    const project = moved(start(source), ["twice", "f"]);
    const onPanel = (call) => {
      const program = {
        id: "p",
        device: "panel",
        source: `function setup() { ${call} }`,
        uses: [KEY],
      };
      const { problems } = compileProgram(program, extensionsOf(project, program));
      return problems.map(({ message }) => inEnglish(message)).join();
    };
    assert.equal(onPanel("delay(games.twice(2))"), "");
    assert.match(onPanel("games.f()"), /games-blocks.*led/);
  });

  it("makes a folder that opens as the same extension, and says what MakeCode lacks", () => {
    const project = moved(start(DICE), ["roll"]);
    const files = folderOf({ key: KEY, ...project.packages[KEY] }, "# Games\n");
    assert.deepEqual(JSON.parse(files["pxt.json"]).files, ["main.ts", "README.md"]);
    const unzipped = unzipSync(zipOf([{ key: KEY, files }]));
    assert.equal(new TextDecoder().decode(unzipped[`${KEY}/main.ts`]), textOf(project));
    assert.deepEqual(printed({ ...project, packages: { [KEY]: { files } } }), ["14 yes"]);
    assert.equal(lackedByMakeCode(project, KEY, "microbit"), undefined);
    const tile = moved(start("function f() { setColor(RED) }", "blinks"), ["f"]);
    assert.match(inEnglish(lackedByMakeCode(tile, KEY, "blinks")), /setColor/);
  });

  it("packs a drawer with those that it needs, so that the zip opens by itself", async () => {
    const first = moved(start("function a() {}\nfunction b() { a() }\n"), ["a"]);
    const project = moved(first, ["b"], { key: undefined, drawer: { name: "More" } });
    const keys = keysToPack(project, "more-blocks");
    assert.deepEqual(keys, ["more-blocks", KEY]);
    const zip = zipOf(keys.map((key) => ({ key, ...project.packages[key] })));
    const parcel = new Parcel("more.zip", filesOfZip("more.zip", zip));
    assert.equal((await parcel.main()).key, "more-blocks");
    assert.deepEqual(await parcel.find({ key: KEY }), project.packages[KEY]);
  });

  it("offers no function that the device calls itself", () => {
    const names = candidatesIn({ device: "blinks", source: "function loop() {}\nfunction f() {}" });
    assert.deepEqual(
      names.map(({ name }) => name),
      ["f"],
    );
  });

  it("says why it can't be done", () => {
    const attempt = (source, more = {}, own = {}) => {
      const project = { ...start(source), ...more };
      return () => made(replaceProgram(project, { ...project.programs[0], ...own }), ["f"]);
    };
    const uses = "let n = 0\nfunction f() { n = 1 }\n";
    assert.throws(attempt("function f() { nope() }"), refusal(/^Mend this error first/));
    assert.throws(attempt(`${uses}let m = n++`), refusal(/“n” is changed in the middle.*“n\+\+”/));
    const checks = [{ name: "c", for: 1, expect: [{ at: 1, device: "1", variable: "n" }] }];
    assert.throws(attempt(uses, { checks }), refusal(/The check “c” looks at “n”/));
    const files = { "custom.ts": "function g() {}" };
    assert.throws(attempt("function f() { g() }", {}, { files }), refusal(/“g” from custom\.ts/));
    const space = "namespace a { export let b = 1 }\nfunction f() { a.b = 2 }";
    assert.throws(attempt(space), refusal(/the namespace “a”/));
  });
});
