import assert from "node:assert/strict";
import { it } from "node:test";
import released from "../fixtures/version-1/names.json";
import { publicNames } from "../support/public-names";

it("keeps every call and every type of block of version 1", () => {
  const today = publicNames();
  for (const [kind, names] of Object.entries(released)) {
    const kept = new Set(today[kind]);
    assert.deepEqual(
      names.split(" ").filter((name) => !kept.has(name)),
      [],
      kind,
    );
  }
});
