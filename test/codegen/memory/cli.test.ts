import assert from "node:assert/strict";
import { it } from "node:test";
import { write } from "../../support/cli";
import { glowbenchJson } from "../../support/cli-in-process";
import { DESCENT, listOf } from "../../support/memory";

async function warningsOf(...args: string[]) {
  const { status, results } = await glowbenchJson(...args);
  assert.equal(status, 0);
  return results[0].problems.map(
    ({ severity, line, message }) => `${severity} ${line} ${message.split(": ")[0]}`,
  );
}

it("warns in run and in convert of what the source shows, for the board that is asked for", async () => {
  const file = write(
    "list.ts",
    `let l: int32[] = ${listOf(600)}\nfunction loop() { l[millis() % 600]++ }`,
  );
  const warning = ["warning 1 This won't fit the Arduino Uno"];
  const convert = ["convert", file, "--device", "panel", "--to", "ino"];
  assert.deepEqual(
    await warningsOf("run", file, "--device", "panel", "--for", "1", "--trusted"),
    warning,
  );
  assert.deepEqual(await warningsOf(...convert, "-o", "uno.ino"), warning);
  assert.deepEqual(await warningsOf(...convert, "--board", "d1-mini", "-o", "mini.ino"), []);
});

it("plays a program before it converts it", async () => {
  const deep = write("deep.ts", `${DESCENT}descend(300)`);
  assert.deepEqual(
    await warningsOf("convert", deep, "--device", "blinks", "--to", "ino", "-o", "deep.ino"),
    ["warning 3 This won't fit the Blinks tile"],
  );
  const pressed = write(
    "pressed.ts",
    "let l: number[] = []\ninput.onButtonPressed(Button.B, () => {\n  while (l.length < 600) l.push(Math.random())\n})",
  );
  assert.deepEqual(await warningsOf("convert", pressed, "--to", "mkcd", "-o", "pressed.mkcd"), [
    "warning 3 This won't fit the micro:bit V1",
  ]);
});
