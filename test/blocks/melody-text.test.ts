import assert from "node:assert/strict";
import { it } from "node:test";
import { beatsOf, withBeat } from "../../blocks/fields/melody-text";

it("holds in the grid only what the grid can write again", () => {
  assert.deepEqual(beatsOf("c - C5 "), ["C", "-", "C5"]);
  assert.deepEqual(beatsOf(""), []);
  for (const text of ["C:2 D", "C# D", "C3", "CD", "C\nD", "C ".repeat(17)]) {
    assert.equal(beatsOf(text), undefined, text);
  }
});

it("changes one beat, and leaves the others as they were spelt", () => {
  assert.equal(withBeat(" c  d e ", 1, "G"), " c  G e ");
  assert.equal(withBeat("c ", 3, "A"), "c - - A");
  assert.equal(withBeat("", 0, "A"), "A");
});
