import assert from "node:assert/strict";
import { it } from "node:test";
import { callHelpAt, completionsAt, hoverAt } from "../../codegen/frontend/assist";
import { inEnglish } from "../../speech/speaker";
import { inGerman } from "../support/words";

/** The cursor stands at the |. */
function at(text: string, device = "microbit") {
  return { device, source: text.replace("|", ""), offset: text.indexOf("|") };
}

function offer(text: string, name: string, device?: string) {
  return completionsAt(at(text, device)).find((each) => each.name === name);
}

it("offers the device's own calls, with their help, and nothing of a browser's", () => {
  assert.match(inGerman(offer("basic.|", "showNumber").help), /Zahl/);
  assert.ok(offer("function loop() { | }", "setColor", "blinks"));
  assert.equal(offer("|", "setColor"), undefined);
  assert.equal(offer("|", "document"), undefined);
  assert.ok(offer("let größe = 1\ngr|", "größe"));
});

it("completes a whole call, unless its brackets are there already", () => {
  assert.equal(offer("basic.|", "forever").snippet, "forever(function () {\n\t$1\n})");
  assert.equal(offer("basic.pa|use(5)", "pause").snippet, undefined);
});

it("explains what the pointer is on", () => {
  const hover = hoverAt(at("basic.pa|use(5)"));
  assert.deepEqual([hover.start, hover.end], [6, 11]);
  assert.match(hover.signature, /basic\.pause\(ms: number\)/);
  assert.ok(inEnglish(hover.help).length > 0);
  assert.equal(inEnglish(hoverAt(at("/** My own. */\nfunction f() {}\n|f()")).help), "My own.");
});

it("says which argument is being typed", () => {
  const help = callHelpAt(at("led.plot(1, |)"));
  assert.equal(help.params[help.activeParam], "y: number");
  assert.ok(inEnglish(help.help).length > 0);
});
