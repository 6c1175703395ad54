import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { compileProgram } from "../../codegen/compile";
import { deviceKinds } from "../../runtime/devices";
import { environmentOf } from "../../runtime/environment";
import { inEnglish } from "../../speech/speaker";
import { extensionsOf } from "../../src/project/extensions";
import { exampleNames, loadExample } from "../../src/node/shipped/examples";
import { lessonNames, loadLesson } from "../../src/node/shipped/lessons";
import { run, serialOf } from "../support/bench";

/** Each `@` becomes a handler that prints the number of its line. */
function sourceOf(lines: string[]) {
  return lines.map((line, i) => line.replace("@", `() => { console.log(${i + 1}) }`)).join("\n");
}

/** Each warning as its own line and the line that it blames. */
function warnings(lines: string[], device = "microbit") {
  const { program, problems } = compileProgram({ id: "main", device, source: sourceOf(lines) });
  assert.ok(program, problems[0]?.message && inEnglish(problems[0].message));
  return problems.map(({ place, message }) => [
    place.line,
    +/line (\d+)/.exec(inEnglish(message))[1],
  ]);
}

const A = "input.onButtonPressed(Button.A, @)";
const ENDLESS = "while (true) { basic.pause(10) }";

describe("a handler that another one replaces", () => {
  const SEND = "radio.sendNumber(1); basic.pause(50); radio.sendString('a')";
  const cases: [device: string, input: string, first: string, second?: string][] = [
    ["microbit", "click A", A],
    ["microbit", "click A", A, "control.onEvent(EventBusSource.MICROBIT_ID_BUTTON_A, 3, @)"],
    ["microbit", "gesture shake", "input.onShake(@)", "input.onGesture(Gesture.Shake, @)"],
    ["calliope", "click A", A, "input.onButtonEvent(Button.A, input.buttonEventClick(), @)"],
    ["panel", "click 1", "onButtonPressed(1, @)"],
    ["sensehat", "click up", "sense.onJoystick(JoystickKey.Up, KeyState.Pressed, @)"],
    ["sensehat", "tilt 0 0", "sense.onMotion(@)"],
  ];
  for (const [device, input, first, second = first] of cases) {
    it(`is the one that the ${device} leaves out: ${second}`, () => {
      assert.deepEqual(warnings([first, second], device), [[1, 2]]);
      const bench = run(sourceOf([first, second]), { device, inputs: [`100 1 ${input}`] });
      assert.deepEqual([...new Set(serialOf(bench))], ["2"]);
    });
  }

  it("follows the radio, which has one handler for each content or one for all", () => {
    const [number, text] = ["radio.onReceivedNumber(@)", "radio.onReceivedString(@)"];
    const all = "radio.onDataReceived(@)";
    for (const lines of [
      [number, text, number],
      [number, text, all],
      [all, number, text],
      [number, all, text],
    ]) {
      const dead = warnings(lines).map(([line]) => `${line}`);
      const heard = new Set(serialOf(run([sourceOf(lines), `basic.pause(50); ${SEND}`])));
      assert.deepEqual([...dead, ...heard].sort(), ["1", "2", "3"], lines.join());
    }
  });

  it("is found for every call that makes an event's block and doesn't run by itself", () => {
    for (const kind of deviceKinds) {
      const { api } = environmentOf({ device: kind.id });
      const events = api.filter(
        ({ block, refusal }) => block?.event && !block.afterStart && !refusal,
      );
      assert.ok(events.length > 0);
      const lines = events.flatMap(({ name, params }) => {
        const args = params.map(({ handler, starter, type }) => {
          const { members } = api.find((each) => each.name === type) ?? {};
          return handler ? "@" : (starter ?? (members ? `${type}.${members[0].name}` : "0"));
        });
        return Array(2).fill(`${name}(${args.join(", ")})`);
      });
      // Each pair in a block of its own, since some of the calls share an event.
      const blocks = lines.map((line, i) => (i % 2 === 0 ? `{ ${line}` : `${line} }`));
      const found = warnings(blocks, kind.id).map(([line]) => lines[line - 1]);
      assert.deepEqual(found, [...new Set(lines)], kind.id);
    }
  });

  it("is found through constants, in a function, and past set-up", () => {
    assert.deepEqual(warnings(["let b = Button.A", "input.onButtonPressed(b, @)", A]), [[2, 3]]);
    assert.deepEqual(warnings(["function f() {", A, A, "}"]), [[2, 3]]);
    assert.deepEqual(warnings([A, "basic.showNumber(1); basic.forever(() => pause(5))", A]), [
      [1, 3],
    ]);
    assert.deepEqual(warnings([A, "basic.pause(500)", A]), [[1, 3]]);
    const slot = "thing.slot('reset', @)";
    assert.deepEqual(warnings(["let thing = new signals.Owner('a')", slot, slot]), [[2, 3]]);
  });

  it("is not one that adds, differs, may stay, or has had its turn", () => {
    for (const lines of [
      [
        "basic.forever(@)",
        "basic.forever(@)",
        "loops.everyInterval(5, @)",
        "loops.everyInterval(5, @)",
      ],
      [A, "input.onButtonPressed(Button.B, @)", "control.onEvent(0, 0, @)"],
      ["input.onPinPressed(TouchPin.P0, @)", "input.onPinReleased(TouchPin.P0, @)"],
      [A, `function later() { ${A} }`, `if (Math.randomBoolean()) ${A}`],
      [A, "input.onButtonPressed(Button.B, () => {", A, "})"],
      ["function f(easy: boolean) {", A, "if (easy) return", A, "}"],
      ["function f() {", A, "basic.pause(5000)", A, "}"],
      [
        "function wait() { while (!input.logoIsPressed()) basic.showNumber(1) } {",
        A,
        "wait()",
        A,
        "}",
      ],
      ["class Intro { play() { pause(5000) } } {", A, "new Intro().play()", A, "}"],
      [
        "let b = Button.A",
        "input.onButtonPressed(b, @)",
        "b = Button.B",
        "input.onButtonPressed(b, @)",
      ],
      ["control.onEvent(randint(1, 9), 1, @)", "control.onEvent(randint(1, 9), 1, @)"],
      [
        "let a = new signals.Owner('a'), b = new signals.Owner('b')",
        "a.slot('s', @)",
        "b.slot('s', @)",
      ],
    ]) {
      assert.deepEqual(warnings(lines), [], lines.join("\n"));
    }
  });
});

describe("a handler and an endless loop", () => {
  it("is dead below the loop, however the loop is written or reached", () => {
    for (const loop of [
      ENDLESS,
      "for (;;) { for (;;) break; switch (1) { case 1: break } continue }",
      "do { pause(1); control.inBackground(() => { return }) } while (1)",
      `function play() { led.plot(0, 0); ${ENDLESS} } play()`,
    ]) {
      assert.deepEqual(warnings([loop, A]), [[2, 1]], loop);
    }
    const lines = [A, ENDLESS, "basic.forever(@)", `function listen() { ${A} }`, "listen()"];
    assert.deepEqual(warnings(lines), [
      [3, 2],
      [5, 2],
    ]);
    assert.deepEqual(serialOf(run(sourceOf(lines), { inputs: ["100 1 click A"] })), ["1"]);
    assert.deepEqual(warnings(["for (;;) sense.pause(1)", "sense.onMotion(@)"], "sensehat"), [
      [2, 1],
    ]);
  });

  it("lives if the loop can end, may be passed by, or has a fiber of its own", () => {
    for (const loop of [
      "while (true) { if (Math.randomBoolean()) break }",
      "outer: while (true) { while (true) break outer }",
      "function f() { while (true) { if (Math.randomBoolean()) return } } f()",
      `function f() { if (Math.randomBoolean()) return; ${ENDLESS} } f()`,
      "function f(n: number) { if (n > 0) f(n - 1) } f(3)",
      "try { while (true) throw 1 } catch (e) {}",
      `if (Math.randomBoolean()) ${ENDLESS}`,
      `control.inBackground(() => { ${ENDLESS} })`,
      `function unused() { ${ENDLESS} }`,
    ]) {
      assert.deepEqual(warnings([loop, A]), [], loop);
    }
  });

  it("is dead above the loop too on a device that looks for events between passes", () => {
    for (const [device, handler, click] of [
      ["panel", "onButtonPressed(0, @)", "click 0"],
      ["blinks", "onClicked(@)", "click"],
    ]) {
      const heard = (lines) =>
        serialOf(run(sourceOf(lines), { device, inputs: [`9 1 ${click}`], for: 500 }));
      const alive = [handler, "function loop() { while (true) { break } }"];
      assert.deepEqual([warnings(alive, device), heard(alive)], [[], ["1"]]);
      for (const loop of ["while (true) {}", "function loop() { while (true) {} }"]) {
        assert.deepEqual(
          [warnings([handler, loop], device), heard([handler, loop])],
          [[[1, 2]], []],
        );
      }
    }
  });
});

it("no example, no lesson and no new program has a warning", () => {
  const projects = [...exampleNames().map(loadExample), ...lessonNames().map(loadLesson)];
  const starters = deviceKinds.map(({ id, starter }) => ({ id, device: id, source: starter }));
  for (const program of [...projects.flatMap(({ programs }) => programs), ...starters]) {
    const { problems } = compileProgram(program, extensionsOf({}, program));
    assert.deepEqual(problems, [], program.source);
  }
});
