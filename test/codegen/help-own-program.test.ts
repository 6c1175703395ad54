// The help's examples beside the reader's own program.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { catalogueFor } from "../../blocks/catalogue/catalogue";
import { withNames } from "../../blocks/help/renaming";
import { offersFor } from "../../codegen/help/offers";
import { environmentOf } from "../../runtime/environment";
import { inEnglish } from "../../speech/speaker";
import { act, run, serialOf } from "../support/bench";
import { blocksOf, errorsIn, ofType, textOf } from "../support/blocks";

function helpFor(type: string, source: string, device = "microbit") {
  const [catalogue, program] = [catalogueFor(environmentOf({ device })), blocksOf(source, device)];
  const [offer] = offersFor(ofType(program, type).at(-1), program, catalogue);
  const rename = (name) => (offer.names.has(name) ? inEnglish(offer.names.get(name)) : name);
  const text = textOf(withNames(blocksOf(offer.source, device), catalogue, rename), device);
  assert.deepEqual(errorsIn(text, device), []);
  return { text, shared: offer.shared };
}

describe("the example for her variable", () => {
  it("has its name and its type", () => {
    assert.match(helpFor("variable_change", "let lives = 3\nlives += 1").text, /lives \+= 1/);
    assert.match(helpFor("variable_set", 'let größe = "S"\ngröße = "M"').text, /größe = "OK"/);
    assert.match(helpFor("variable_get", "let on = true\nled.enable(on)").text, /on = !on/);
    const tile = "let hits = 0\nfunction loop() {\n    hits += 1\n}";
    assert.match(helpFor("variable_change", tile, "blinks").text, /GREEN, hits/);
  });

  it("has a name of its own if hers holds an object", () => {
    const { text, shared } = helpFor(
      "variable_get",
      "let hero = game.createSprite(0, 0)\nhero.move(1)",
    );
    assert.doesNotMatch(text, /hero/);
    assert.deepEqual(shared, []);
  });
});

describe("the example for her function", () => {
  it("calls it at a press, with what it needs and nothing else", () => {
    const { text, shared } = helpFor(
      "function_call",
      `let base = 10
let other = 0
function report(extra: number) {
    console.log(base + extra)
}
report(other)`,
    );
    assert.deepEqual([...shared].sort(), ["base", "report"]);
    const bench = run(text);
    assert.deepEqual(serialOf(bench), []);
    act(bench, "1 click A");
    bench.runUntil(2000);
    assert.deepEqual(serialOf(bench), ["13"]);
  });

  it("shows its result", () => {
    const { text } = helpFor("function_define", 'function greeting() {\n    return "Hi"\n}');
    assert.match(text, /showString\(greeting\(\)\)/);
  });

  it("is another function while hers is empty", () => {
    assert.match(helpFor("function_define", "function jump() {\n}").text, /function countDown/);
  });
});
