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

it("renaming in a code block leaves the names of fields alone", () => {
  // Each # is the variable, and each x is not.
  const samples = [
    "{ x: #, y: a ? # : 1, z: [#, { x() { return # } }] }",
    "f({ a: 1, /* b */ x: # }, `${{ x: # }.x}`)",
    "let p: { x?: number; y: { x: number } } = null, #: number",
    "const { x: # } = p",
    "interface P {\n  y: number[]\n  x: number\n}",
    "enum E { x = #, y }",
    "class A {\n  y = #\n  x = 1 +\n    #\n  static x: number\n  get x() { return # }\n  x() {}\n}",
    "class A { constructor(public x: number) { f(x) } y() { return # } }",
    "switch (#) { case #: { let a = 1, #: number } default: { #(a) } }",
    "a! / # / 2 + p?.x + p. x + (b || { x: # }).x",
    "if (a) { # } else { #(1); f(() => { # }) }",
  ];
  const renamed = (code: string) => replaceNames(code, (name) => (name === "x" ? "#" : name));
  for (const sample of samples) assert.equal(renamed(sample.replaceAll("#", "x")), sample);
  assert.equal(renamed("f({ x, y }, { y, x })"), "f({ x: #, y }, { y, x: # })");
});

it("unfinished code still gives its names", () => {
  assert.deepEqual(namesIn("} a `b ${c"), ["a", "c"]);
  assert.deepEqual(namesIn("a `b\\"), ["a"]);
});

it("a comment of megabytes is no crash", () => {
  assert.deepEqual(namesIn(`a /*${"* ".repeat(4_000_000)}*/`), ["a"]);
});
