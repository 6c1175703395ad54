import assert from "node:assert/strict";
import { it } from "node:test";
import { catalogueFor } from "../../blocks/catalogue/catalogue";
import { drawersOf, nameOfOffer } from "../../blocks/catalogue/toolbox";
import { compileIn } from "../../codegen/compile";
import { createBench } from "../../runtime/session";
import { offeredExtensions } from "../../scripts/library/offered";
import { reworded } from "../../scripts/build/reworded";
import { inEnglish } from "../../speech/speaker";
import promised from "../fixtures/library-names.json";
import { blocksOf, codeIn } from "../support/blocks";
import { libraryNames } from "../support/library";

it("keeps every name that a saved program may hold", () => {
  for (const [key, names] of Object.entries(promised)) {
    const today = libraryNames(key);
    assert.deepEqual(
      names.split(" ").filter((name) => !today.includes(name)),
      [],
      key,
    );
  }
});

for (const { key, environment, packages } of offeredExtensions()) {
  it(`${key} has a heading and an example for each block, which is all blocks and runs`, () => {
    const catalogue = catalogueFor(environment);
    const { api } = packages.at(-1)!;
    const examples = [...new Set(api.flatMap(({ example }) => example ?? []))];
    const own = drawersOf(catalogue)
      .flatMap(({ blocks, more, headings }) =>
        [...blocks, ...more].map((block) => [nameOfOffer(block, catalogue), headings.get(block)]),
      )
      .filter(([name]) => api.some((each) => each.name === name && each.kind !== "constant"));
    assert.ok(own.length > 0);
    for (const [name, heading] of own) {
      assert.ok(heading && inEnglish(heading) !== "Other blocks", `${name} has no heading`);
      const call = `.${name.split(".").at(-1)}(`;
      assert.ok(
        examples.some((each) => each.includes(call)),
        `${name} has no example`,
      );
    }
    for (const source of examples) {
      const device = environment.kind.id;
      const { program, problems } = compileIn(environment, { id: "p", device, source });
      assert.deepEqual([problems, codeIn(blocksOf(source, environment))], [[], []], source);
      const devices = [{ id: "1", program: "p" }];
      const bench = createBench({ seed: 1, programs: [program!], devices }, [
        { time: 20, device: "1", action: "click", args: ["A"] },
      ]);
      bench.runUntil(100);
      assert.equal(bench.firstCrash, undefined, source);
    }
  });
}

it("rewords the comments of code that it takes, and nothing else", () => {
  const code = (comment) =>
    `namespace a {\n  ${comment}\n  export function b() {\n    // Kept.\n  }\n}`;
  const files = { "a.ts": code("/** Theirs. */\n  //% block"), "a.md": "b" };
  assert.deepEqual(reworded(files, "declare namespace a {\n  /** Ours. */\n  function b()\n}"), {
    ...files,
    "a.ts": code("/** Ours. */"),
  });
  assert.throws(() => reworded(files, "/** Ours. */\ndeclare function c()"), /has no c\./);
});
