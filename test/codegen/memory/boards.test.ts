import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { inEnglish } from "../../../speech/speaker";
import { exampleNames, loadExample } from "../../../src/node/shipped/examples";
import { DESCENT, shortagesOf, verdicts } from "../../support/memory";
import { inGerman } from "../../support/words";

const filled = (count: number, item: string) => `let things: any[] = []
for (let i = 0; i < ${count}; i++) {
  things.push(${item})
  console.log("made " + i)
}`;

describe("a board's heap", () => {
  it("says on the line that fills a list which board is too small, and by how much", () => {
    const [{ message, place }, ...others] = shortagesOf(filled(600, "i + 0.5"));
    assert.deepEqual([place?.line, others], [3, []]);
    assert.match(
      inEnglish(message),
      /^This won't fit the micro:bit V1: the program needs about 1\d,\d00 bytes of memory, and the micro:bit V1 has room for 6,700\. Keep less in “things”\. It fits the micro:bit V2\.$/,
    );
    assert.match(
      inGerman(message),
      /nicht auf den micro:bit V1.*6\.700.*Auf den micro:bit V2 passt es/,
    );
  });

  it("is less sure close to the limit", () => {
    assert.match(inEnglish(shortagesOf(filled(400, "i + 0.5"))[0].message), /^This may not fit/);
  });

  for (const [item, fitting, tooMany] of [
    ["i", 480, 900],
    ["i / 7", 350, 500],
    ['"item " + i', 250, 400],
    ["{ x: i, y: i }", 90, 130],
    ["[i, i]", 150, 220],
    ["game.createSprite(1, 1)", 150, 220],
    ["images.iconImage(IconNames.Heart)", 400, 600],
    ["led.screenshot()", 40, 80],
  ] as const) {
    it(`has room for ${fitting} of ${item}, and not for ${tooMany}`, () => {
      assert.deepEqual(verdicts(filled(fitting, item), { for: 9000 }), []);
      assert.deepEqual(verdicts(filled(tooMany, item), { for: 9000 }), ["3: v1"]);
    });
  }

  it("counts nothing for texts and fractions that stay in flash", () => {
    assert.deepEqual(verdicts(filled(480, 'i % 2 ? "a long text from the source" : 0.5')), []);
  });

  it("counts nothing that was let go", () => {
    const source = `let latest: string[] = []
basic.forever(function () {
  for (let i = 0; i < 50; i++) latest.push("reading " + i)
  while (latest.length > 20) latest.shift()
})`;
    assert.deepEqual(verdicts(source, { for: 3000 }), []);
  });

  it("finds a local list that is gone a moment later", () => {
    const source = `function count() {
  const steps: number[] = []
  for (let i = 0; i < 450; i++) steps.push(i + 0.5)
  return steps.length
}
input.onButtonPressed(Button.A, () => basic.showNumber(count()))`;
    assert.deepEqual(verdicts(source), []);
    assert.deepEqual(verdicts(source, { inputs: ["100 1 click A"] }), ["3: v1"]);
  });

  it("finds whole numbers that turn into fractions later", () => {
    const source = `${filled(470, "i")}\nbasic.pause(2000)\nfor (let i = 0; i < 470; i++) things[i] += 0.5`;
    assert.deepEqual(verdicts(source, { for: 1900 }), []);
    assert.deepEqual(verdicts(source, { for: 9000 }), ["3: v1"]);
  });

  it("finds a text that gets long, and sprites that nobody deletes", () => {
    const text = 'let story = ""\nfor (let i = 0; i < 400; i++)\n  story += "0123456789"';
    assert.deepEqual(verdicts(text), ["3: v1"]);
    const sprites = "basic.forever(function () {\n  game.createSprite(2, 2)\n})";
    assert.deepEqual(verdicts(sprites, { for: 9000 }), ["2: v1"]);
  });

  it("doesn't trip over a function whose variable was never made", () => {
    const source = `let show: () => void
function play(step = 1) {
  switch (step) {
    case 0: const skipped = [1]
    case 1: show = () => console.log("" + skipped[0])
  }
  const made: string[] = []
  for (let i = 0; i < 200; i++) made.push("a" + i)
}
play()`;
    assert.deepEqual(verdicts(source), []);
  });

  it("knows how many loops a V1 can run at once", () => {
    const loops = (count: number) => "basic.forever(() => basic.pause(100))\n".repeat(count);
    assert.deepEqual(verdicts(loops(9)), []);
    assert.match(
      inEnglish(shortagesOf(loops(14))[0].message),
      /14 parts of the program run at once/,
    );
  });

  it("knows the longest list of a V2, and the Calliope minis", () => {
    const whole = (count: number) => `let l: number[] = []\nwhile (l.length < ${count}) l.push(1)`;
    assert.deepEqual(verdicts(whole(2500)), ["2: v1"]);
    assert.deepEqual(verdicts(whole(3000)), ["2: v1 v2"]);
    assert.deepEqual(verdicts(whole(1000), { device: "calliope" }), ["2: mini-1"]);
    assert.deepEqual(verdicts(whole(1000), { device: "calliope", board: "mini-2" }), []);
  });

  it("leaves the V1 out for a program that needs a V2 anyway", () => {
    assert.deepEqual(verdicts(`${filled(600, "i + 0.5")}\ninput.soundLevel()`), []);
  });
});

describe("a list that only grows", () => {
  const logger = (more: string) => `let log: number[] = []
basic.forever(function () {
  log.push(input.temperature())
  basic.pause(60000)
  ${more}
})`;

  it("is found at once, however slowly it grows", () => {
    assert.deepEqual(verdicts(logger("basic.showNumber(log.length)")), ["3: v1 v2"]);
    assert.deepEqual(
      verdicts('let s = ""\nwhile (true) {\n  s = s + "x"\n  basic.pause(1000)\n}'),
      ["3: v1 v2"],
    );
  });

  for (const way of [
    "if (log.length > 10) log.shift()",
    "if (log.length > 10) log = []",
    "const same = log; same.pop()",
    "if (log.length > 10) game.gameOver()",
    "while (!input.buttonIsPressed(Button.A)) basic.pause(10)",
  ]) {
    it(`is not one with ${way}`, () => assert.deepEqual(verdicts(logger(way)), []));
  }
});

describe("a board's stack", () => {
  it("says how deep a function went, and how deep it can", () => {
    assert.deepEqual(verdicts(`${DESCENT}descend(300)`), []);
    const [{ message, place }] = shortagesOf(`${DESCENT}descend(450)`);
    assert.equal(place?.line, 3);
    assert.match(
      inEnglish(message),
      /V1: the function calls itself 451 deep.* about 333 calls.* fits the micro:bit V2/,
    );
  });

  it("promises no board for a recursion that the bench had to stop", () => {
    const [{ message }] = shortagesOf(`${DESCENT}descend(-1)`, { crashes: true });
    assert.match(inEnglish(message), /won't fit the micro:bit V1.*Use a loop instead\.$/);
  });

  it("follows functions that call each other, and those that only work out a value", () => {
    const source = `function even(n: number, a: number, b: number): boolean { return n == 0 || odd(n - 1, a, b) }
function odd(n: number, a: number, b: number): boolean { return n != 0 && even(n - 1, a, b) }\n`;
    assert.deepEqual(verdicts(`${source}even(200, 1, 2)`), []);
    assert.deepEqual(verdicts(`${source}even(400, 1, 2)`), ["1: v1"]);
  });
});

it("warns of no example", () => {
  for (const name of exampleNames())
    for (const { source, device, uses } of loadExample(name).programs)
      assert.deepEqual(verdicts(source, { device, uses }), [], name);
});
