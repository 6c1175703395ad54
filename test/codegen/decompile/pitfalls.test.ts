// Faults that users of other block editors have met when they switched between blocks and text.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { numberBlock, variableBlock } from "../../../blocks/catalogue/parts";
import { chain, type BlockJson } from "../../../blocks/catalogue/stored";
import { withBlocks } from "../../../src/project/with-blocks";
import { run, serialOf } from "../../support/bench";
import { blocksOf, codeIn, ofType, textOf, workspace } from "../../support/blocks";

/** To blocks, one edit there, and back. The edit changes the number 100 to 101 and back. */
function trip(source: string) {
  const blocks = blocksOf(source);
  const { fields } = ofType(blocks, "number").find((each) => /^10[01]$/.test(each.fields!.NUM))!;
  fields!.NUM = fields!.NUM === "100" ? "101" : "100";
  return textOf(blocks);
}

const printed = (source: string) => serialOf(run(source, { for: 50 }));

describe("a conversion that fails", () => {
  it("leaves the text whole and the blocks as they were, and points at the fault", () => {
    const blocks = blocksOf("let lives = 3\n");
    const broken = { id: "main", device: "microbit", source: "let lives = 3\nif (lives >", blocks };
    const { program, problems } = withBlocks(broken);
    assert.deepEqual(program, broken);
    assert.equal(problems[0].place?.line, 2);
  });

  it("drops nothing of a text that can't be parsed", () => {
    const source = "let lives = 3 // left\n}) if (lives >";
    assert.deepEqual(codeIn(blocksOf(source)), [source]);
  });
});

describe("a comment with no statement after it stays, once and in its place:", () => {
  const places = {
    "at the end of a handler":
      "basic.forever(function () {\n    basic.pause(100)\n    // basic.pause(50)\n})\n",
    "alone in a branch": "if (100 > 1) {\n    /* nothing yet */\n} else {\n    // nor here\n}\n",
    "at the end of the file": "basic.pause(100)\n\n// the end\n",
    "after a handler's last bracket":
      "// above\nbasic.forever(function () {\n    basic.pause(100)\n}) // done\n",
    "after an opening brace": "while (100 < 1) { // never\n}\n",
    "at the end of an enum": "enum A {\n    B = 100\n    // C\n}\n",
  };
  for (const [name, source] of Object.entries(places)) {
    it(name, () => assert.equal(trip(source), source.replace("100", "101")));
  }
});

it("code with no block is the same after five trips", () => {
  const source = `let fast = 100 > 1
let step = fast ? 2 : 1; step += 1
let a = 1, c = a++ + (typeof step).length
outer: for (const key of [1, 2]) { step += key; continue outer }
console.log([step, a, c].join())`;
  const first = trip(source);
  let text = first;
  for (let i = 0; i < 4; i++) text = trip(text);
  assert.equal(text, first);
  assert.equal(text.match(/let step/g)!.length, 1);
  assert.deepEqual(printed(text), ["6,2,7"]);
});

it("set-up and handlers keep their order", () => {
  const source = `let goal = 7
control.inBackground(() => console.log("first " + goal))
basic.forever(() => { console.log(goal); basic.pause(100) })
basic.pause(5)
goal = 8
control.inBackground(() => console.log("last " + goal))`;
  assert.deepEqual(printed(source), ["first 7", "7", "last 8"]);
  assert.deepEqual(printed(trip(source)), printed(source));
});

it("locals stay local", () => {
  const source = `function down(n: number) {
    let own = n * 100
    if (n > 0) down(n - 1)
    console.log(own)
}
down(2)
`;
  assert.deepEqual(printed(trip(source)), ["0", "101", "202"]);
});

describe("variables made in the blocks", () => {
  const call = (name: string, input: string, block: BlockJson) => ({
    type: `call:${name}`,
    inputs: { [input]: { block } },
  });
  const programWith = (names: string[]) => {
    const [log] = ofType(blocksOf("console.log(1)"), "call:console.log");
    const [send] = ofType(blocksOf("radio.sendNumber(1)"), "call:radio.sendNumber");
    const steps = names.flatMap((VAR, i) => [
      { type: "variable_set", fields: { VAR }, inputs: { VALUE: { block: numberBlock(i + 1) } } },
      call("radio.sendNumber", Object.keys(send.inputs!)[0], variableBlock(VAR)),
      call("console.log", Object.keys(log.inputs!)[0], variableBlock(VAR)),
    ]);
    return workspace({ type: "on_start", inputs: { DO: { block: chain(steps) } } });
  };

  for (const names of [
    ["radio", "input", "for"],
    ["größe", "grüße", "点数", "نقطه\u200cها"],
    ["my score", "my_score", "2nd"],
  ]) {
    it(`can be called ${names.join(", ")}, and keep these names when the text is edited`, () => {
      const blocks = programWith(names);
      const text = textOf(blocks);
      assert.deepEqual(
        printed(text),
        names.map((_, i) => `${i + 1}`),
      );
      const edited = `${text}basic.pause(1)\n`;
      const back = blocksOf(edited, "microbit", blocks);
      assert.deepEqual(
        ofType(back, "variable_set").map(({ fields }) => fields!.VAR),
        names,
      );
      assert.equal(textOf(back), edited);
    });
  }

  it("are readable in the text, whatever their script", () => {
    assert.match(
      textOf(programWith(["größe", "grüße", "点数"])),
      /let größe = 1[^]*let grüße = 2[^]*let 点数 = 3/,
    );
  });
});
