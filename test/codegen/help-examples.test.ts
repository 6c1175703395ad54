import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { catalogueFor } from "../../blocks/catalogue/catalogue";
import { allBlocks } from "../../blocks/catalogue/stored";
import { drawersOf } from "../../blocks/catalogue/toolbox";
import { exampleBookFor } from "../../codegen/devices/example-books";
import { examplesFor } from "../../codegen/help/examples";
import { withPackage } from "../../codegen/packages/read-package";
import { deviceKinds } from "../../runtime/devices";
import { environmentOf } from "../../runtime/environment";
import { trial } from "../support/help";

/** Also the blocks that only come from text, and each block on each kind that has it. */
const ALL = !!process.env.HELP_ALL_BLOCKS;

/** No program that compiles can hold these. */
const IMPOSSIBLE = {
  cpp: ["picture", "nothing", "text_join", "text_template"],
  "static-typescript": ["set:Array.length", "call:control.dmesgPtr"],
};
/** These stop a program, as they are meant to or for want of an argument that can be made up. */
const STOPPING =
  /^call:(control\.(panic|fail)|hex|wiringView\.circle|game\.invalidSprite|music\.__|_py\.py_string_join)/;
/** Classes have no blocks, so the blocks that use them need a code block beside them. */
const WITH_CODE = /^(code_|object_(new|call))/;

const trials = new Map();

/** The one that the help shows. */
function chosen(subject, catalogue) {
  const { environment, kind } = catalogue;
  for (const example of examplesFor(subject, catalogue)) {
    const key = `${kind.id} ${example.source}`;
    if (!trials.has(key)) trials.set(key, trial(example, environment));
    const result = trials.get(key);
    if (result.compiles && result.types.has(subject.type)) return { ...example, ...result };
  }
}

function faultsOf({ type }, example) {
  if (!example) return ["has no example"];
  const hasCode = ["code_statement", "code_expression"].some((code) => example.types.has(code));
  return [
    ...example.problems,
    ...(STOPPING.test(type) ? [] : example.crashes),
    ...(hasCode && !WITH_CODE.test(type) ? ["has a code block"] : []),
    ...(example.origin !== "derived" && example.shownOn.length === 0 ? ["shows nothing"] : []),
  ];
}

function subjectsOf(catalogue) {
  const offered = drawersOf(catalogue).flatMap(({ blocks, more }) => [...blocks, ...more]);
  const listed = allBlocks(offered).map(({ type, fields, extraState }) => ({
    type,
    fields: fields?.OP && { OP: fields.OP },
    extraState: extraState?.extra && { extra: true },
  }));
  const others = catalogue.types.filter((type) => ALL || !catalogue.declarationOf(type));
  const all = [...listed, ...others.map((type) => ({ type }))].filter(
    ({ type }) =>
      !catalogue.declarationOf(type)?.refusal && !IMPOSSIBLE[catalogue.kind.dialect].includes(type),
  );
  return [...new Map(all.map((each) => [JSON.stringify(each), each])).values()];
}

describe("each block's example holds it, has no problem and no code block, and runs", () => {
  const tried = new Set();
  for (const { id, family = id, dialect } of deviceKinds) {
    it(`on ${id}`, (t) => {
      const catalogue = catalogueFor(environmentOf({ device: id }));
      const own = Object.keys(exampleBookFor(id).written).flatMap((key) => key.split(" "));
      const keyOf = (subject) =>
        `${own.includes(subject.type) ? family : dialect} ${JSON.stringify(subject)}`;
      const subjects = subjectsOf(catalogue).filter((each) => ALL || !tried.has(keyOf(each)));
      for (const subject of subjects) tried.add(keyOf(subject));
      const examples = subjects.map((subject) => chosen(subject, catalogue));
      const faults = subjects.flatMap((subject, i) =>
        faultsOf(subject, examples[i]).map((fault) => `${subject.type}: ${fault}`),
      );
      const count = (test) => examples.filter((each) => each && test(each)).length;
      t.diagnostic(
        `${subjects.length} blocks: ${count(({ origin }) => origin === "derived")} derived, ` +
          `${count(({ shownOn }) => shownOn.length > 0)} seen or heard`,
      );
      assert.deepEqual(faults, []);
    });
  }
});

it("doesn't count a program that does nothing as seen or heard", () => {
  for (const { id } of deviceKinds) {
    const source = exampleBookFor(id).stage.onPress("let unseen = 1");
    const { compiles, shownOn } = trial({ source, devices: 1 }, environmentOf({ device: id }));
    assert.deepEqual({ id, compiles, shownOn }, { id, compiles: true, shownOn: [] });
  }
});

it("has no written example for a block that is gone", () => {
  const names = (device) => {
    const catalogue = catalogueFor(environmentOf({ device }));
    return catalogue.types.map((type) => catalogue.declarationOf(type)?.name ?? type);
  };
  const known = new Set(deviceKinds.flatMap(({ id }) => names(id)));
  const keys = deviceKinds.flatMap(({ id }) => Object.keys(exampleBookFor(id).written));
  const gone = keys
    .flatMap((key) => key.split(" "))
    .filter((name) => !known.has(name) && !known.has(name.split(":")[0]));
  assert.deepEqual(gone, []);
});

it("shows the operator that the block has", () => {
  const catalogue = catalogueFor(environmentOf({ device: "microbit" }));
  for (const [type, OP] of [
    ["arithmetic", "%"],
    ["compare", "<="],
    ["logic", "||"],
  ]) {
    assert.ok(examplesFor({ type, fields: { OP } }, catalogue)[0].source.includes(` ${OP} `));
  }
});

describe("a package", () => {
  const text = `namespace post {
    //% block="send letter $size" size.defl=4
    export function sendLetter(size: number) { radio.sendNumber(size) }

    //% block="on letter $size"
    export function onLetter(handler: (size: number) => void) { radio.onReceivedNumber(handler) }
}
namespace pets {
    export class Pet {
        //% block="age of $this"
        age(): number { return 5 }
    }

    //% block="new pet"
    export function adopt(): Pet { return new Pet() }

    /**
     * Feeds them.
     * @example
     * \`\`\`ts
     * if (pets.areHungry()) {
     *     pets.feed()
     * }
     * \`\`\`
     * @see pets.areHungry
     */
    //% block="feed"
    export function feed() { led.plot(0, 0) }

    //% block="hungry"
    export function areHungry(): boolean { return true }

    /** @example pets.mistyped() */
    //% block="walk"
    export function walk() { led.plot(1, 1) }
}
`;
  const environment = withPackage(environmentOf({ device: "microbit" }), {
    key: "home",
    files: { "home.ts": text },
  });
  const exampleOf = (type) => chosen({ type }, catalogueFor(environment));

  it("gets an example that makes an object and shows its value, with no work", () => {
    const { source, shownOn } = exampleOf("method:pets.Pet.age");
    assert.match(source, /^let pet = pets\.adopt\(\)[^]*showNumber\(pet\.age\(\)\)/);
    assert.deepEqual(shownOn, ["1"]);
  });

  it("has a second board receive what it sends", () => {
    for (const type of ["call:post.sendLetter", "call:post.onLetter"])
      assert.deepEqual(exampleOf(type).shownOn, ["2"]);
  });

  it("may give its own example, which serves each call in it", () => {
    for (const type of ["call:pets.feed", "call:pets.areHungry"])
      assert.equal(exampleOf(type).source, "if (pets.areHungry()) {\n    pets.feed()\n}\n");
  });

  it("gets a derived example if its own doesn't compile", () => {
    assert.equal(exampleOf("call:pets.walk").origin, "derived");
  });
});
