import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { printed } from "../support/boards";

describe("a value that `any` lets into a call of another type", () => {
  it("can't upset the count of memory", () => {
    const reader = "new music.MelodyReader()";
    const negativeLength = `const r = ${reader}; r.currentDuration = -1e15; const odd: any = r`;
    for (const odd of ["const odd: any = 5", negativeLength]) {
      const source = `${odd}; _py.py_string_join(odd, ["a"]); log("went on")`;
      assert.match(printed(source).join(), /^The program stopped here/);
    }
  });

  it("can't name a part of the engine's own lists", () => {
    const source = `for (const name of ["__proto__", "constructor", "length"]) {
      log(input.acceleration(name as any))
    }`;
    assert.deepEqual(printed(source), ["0", "0", "0"]);
  });
});
