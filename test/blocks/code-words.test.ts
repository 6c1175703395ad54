import assert from "node:assert/strict";
import { it } from "node:test";
import { namesIn, replaceNames } from "../../blocks/catalogue/code-words";

it("renaming in a code block leaves texts, comments and members alone", () => {
  const code = "f(`it's x: ${g({ y: x }) + x} x // ${x}`, 'x', a.x, ...x) // x";
  assert.equal(
    replaceNames(code, (name) => (name === "x" ? "score" : name)),
    "f(`it's x: ${g({ y: score }) + score} x // ${score}`, 'x', a.x, ...score) // x",
  );
});

it("unfinished code still gives its names", () => {
  assert.deepEqual(namesIn("} a `b ${c"), ["a", "c"]);
  assert.deepEqual(namesIn("a `b\\"), ["a"]);
});
