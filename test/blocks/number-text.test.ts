import assert from "node:assert/strict";
import { it } from "node:test";
import { asNumberLiteral } from "../../blocks/fields/number-text";

it("reads a comma in a typed number as the reader's language does", () => {
  const typed = ["1,000", "-1,000,000.5", "0,125", "1,5", " +007 "];
  const readIn = (language) => typed.map((each) => asNumberLiteral(each, language));
  assert.deepEqual(readIn("en"), ["1000", "-1000000.5", "0.125", "1.5", "7"]);
  assert.deepEqual(readIn("de"), ["1.000", undefined, "0.125", "1.5", "7"]);
});
