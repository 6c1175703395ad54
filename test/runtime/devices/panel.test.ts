import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { problemsOn } from "../../../runtime/session";
import { inEnglish } from "../../../speech/speaker";
import { run, serialOf } from "../../support/bench";

const panel = (source, options = {}) => run(source, { device: "panel", for: 200, ...options });
const setup = (body, options?) => panel(`function setup() {\n${body}\n}`, options);
const leds = (bench) => bench.devices.get("1").leds();
const warnings = (bench) =>
  problemsOn(bench)
    .map(({ message }) => inEnglish(message))
    .join();

describe("the panel's pins", () => {
  it("light an LED while they are low", () => {
    const outputs = "pinMode(LED_0, OUTPUT)\npinMode(LED_1, OUTPUT)\n";
    assert.deepEqual(leds(setup(`${outputs}digitalWrite(LED_1, HIGH)`)), [255, 0]);
    assert.deepEqual(leds(setup("analogWrite(LED_0, 255)\nanalogWrite(LED_1, 223)")), [0, 32]);
  });

  it("read high with a pull-up until the button is down", () => {
    const read = "console.log(digitalRead(BUTTON_1))\ndelay(50)\n";
    const inputs = ["20 1 down 1", "70 1 up 1", "80 1 down 0"];
    const bench = setup(`pinMode(BUTTON_1, INPUT_PULLUP)\n${read.repeat(3)}`, { inputs });
    assert.deepEqual(serialOf(bench), ["1", "0", "1"]);
  });

  it("say what is wrong", () => {
    assert.match(warnings(setup("digitalRead(BUTTON_0)")), /INPUT_PULLUP/);
    assert.match(warnings(setup("digitalWrite(LED_0, LOW)")), /still an input/);
    assert.match(warnings(setup("pinMode(99, OUTPUT)")), /no pin 99/);
    assert.match(warnings(setup("setLed(2, LedMode.On)")), /There is no 2/);
  });

  it("look dimmed when a loop switches them faster than the eye", () => {
    const bench = panel(`function loop() {
      setLed(0, LedMode.On); delay(1); setLed(0, LedMode.Off); delay(3)
    }`);
    assert.ok(Math.abs(leds(bench)[0] - 64) < 12, `${leds(bench)}`);
  });
});

describe("the panel's buttons", () => {
  it("count each press once, however long it lasts and however slow the loop", () => {
    const source = `onButtonPressed(1, function () { console.log("event") })
      function loop() {
        if (buttonPressed(0)) console.log("press " + buttonHeld(0))
        delay(100)
      }`;
    const inputs = ["10 1 click 0", "250 1 down 0", "600 1 up 0", "710 1 click 1"];
    const bench = panel(source, { inputs, for: 1000 });
    assert.deepEqual(serialOf(bench), ["press false", "press true", "event"]);
  });

  it("stay down through a reset, until the click is over", () => {
    const read = "console.log(buttonHeld(0))\ndelay(100)\n";
    const bench = setup(read.repeat(2), { inputs: ["10 1 click 0", "20 1 reset"] });
    assert.deepEqual(serialOf(bench), ["false", "true", "false"]);
  });
});

describe("the panel's numbers", () => {
  it("are an Uno's after randomSeed", () => {
    const bench = setup(`randomSeed(1)\n${"console.log(random(2147483647))\n".repeat(2)}
      console.log(random(0)); console.log(random(7, 7))`);
    assert.deepEqual(serialOf(bench), ["16807", "282475249", "0", "7"]);
  });

  it("have bits, tables and a clock", () => {
    const bench = setup(`const table: uint8[] = [0b101, 0b11110000]
      console.log(bitRead(table[0], 2)); console.log((table[1] >> 4) ^ bit(0))
      console.log(map(512, 0, 1023, 0, 255)); delay(120); console.log(millis())`);
    assert.deepEqual(serialOf(bench), ["1", "14", "127", "120"]);
  });
});
