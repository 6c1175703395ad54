import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { completionsAt } from "../../../../codegen/frontend/assist";
import { compileProgram } from "../../../../codegen/compile";
import { inEnglish } from "../../../../speech/speaker";
import { benchFor, run } from "../../../support/bench";
import { blocksOf, textOf } from "../../../support/blocks";
import { board, picture, printed, warningsOf } from "../../../support/boards";

const device = "calliope";
const viewAfter = (source: string) => board(run(source, { device, for: 100 })).view();
const errorsIn = (source: string, on = device) =>
  compileProgram({ id: "main", device: on, source })
    .problems.filter(({ severity }) => severity === "error")
    .map(({ place, message }) => `${place?.line}: ${inEnglish(message)}`);

describe("a Calliope mini 3", () => {
  it("lights all three RGB LEDs with one colour, at a fifth of their strength", () => {
    assert.deepEqual(viewAfter("basic.setLedColor(0xff8004)").rgbLeds, Array(3).fill(0x331900));
  });

  it("dims its RGB LEDs by the brightness, which wraps round past 100", () => {
    const at = (brightness: number) =>
      viewAfter(`basic.setLedColors(0xff0000, 0x006400, 1, ${brightness})`).rgbLeds;
    assert.deepEqual(at(100), [0xff0000, 0x006400, 1]);
    assert.deepEqual(at(50.9), [0x7f0000, 0x003200, 0]);
    assert.deepEqual(at(0), [0, 0, 0]);
    assert.deepEqual(at(101), [0x010000, 0x006500, 1]);
  });

  it("stops its motors only for Break, and says so for the other two", () => {
    for (const [command, motors, warnings] of [
      ["Break", [0, 0], 0],
      ["Coast", [60, 60], 1],
      ["Sleep", [60, 60], 1],
    ] as const) {
      const source = `motors.dualMotorPower(Motor.M0_M1, 60)\nmotors.motorCommand(MotorCommand.${command})`;
      const bench = run(source, { device, for: 100 });
      assert.deepEqual([board(bench).view().motors, warningsOf(bench).length], [motors, warnings]);
    }
  });

  it("turns its compass's needle in the library's steps", () => {
    const bench = run("basic.pause(10); basic.showCompass()", {
      device,
      inputs: ["0 1 set heading 20"],
    });
    assert.equal(picture(bench), "..#../...../..#../...../.....");
  });
});

describe("a program for a Calliope mini 2", () => {
  it("has one RGB LED, and motors that run only forward and stop for any command", () => {
    const source = `basic.setLedColor(0xff0000)
      motors.dualMotorPower(Motor.M0_M1, 60)
      motors.motorCommand(MotorCommand.Coast)
      motors.dualMotorPower(Motor.M1, control.isCodal ? 60 : -60)`;
    const bench = benchFor({
      programs: [{ id: "main", device, source, board: "mini-2" }],
      devices: [{ id: "1", program: "main" }],
    });
    bench.runUntil(100);
    const { rgbLeds, motors } = board(bench).view();
    assert.deepEqual(
      [rgbLeds, motors],
      [
        [0x330000, 0, 0],
        [0, 0],
      ],
    );
  });
});

describe("the Calliope's API", () => {
  it("has what only its own editor has", () => {
    const source = `input.assumeCalibrationCompass()
      input.onButtonEvent(Button.A, ButtonEvents.Down, () => log("down"))
      log(control.isCodal + " " + DAL.MICROBIT_ID_IO_RGB + " " + compassImages[4].pixel(0, 2))`;
    assert.deepEqual(printed(source, { device, inputs: ["10 1 down A"] }), [
      "true 151 true",
      "down",
    ]);
  });

  const lacking = {
    "input.onShake(() => {})": "input.onGesture(Gesture.Shake, …)",
    "input.onLogoUp(() => {})": "Gesture.LogoUp",
    "input.onScreenUp(() => {})": "Gesture.ScreenUp",
    "Math.convert(1, 0)": "Math.PI / 180",
    "control.hardwareVersion()": "control.isCodal",
    "colorHelpers.rgb(1, 2, 3)": "basic.rgb",
    "function unused(reader: music.MelodyReader) {}": "music.startMelody",
    "control.raiseEvent(EventBusSource.MICROBIT_ID_IO_P16, 1)": "DAL.MICROBIT_ID_IO_A1_RX",
  };

  it("refuses what its editor lacks, on the line and with what to write instead", () => {
    const source = Object.keys(lacking).join("\n");
    const errors = errorsIn(`${source}\npins.digitalReadPin(DigitalPin.MIC)`);
    [...Object.values(lacking), "AnalogPin.MIC"].forEach((advice, i) =>
      assert.ok(errors[i]?.startsWith(`${i + 1}: `) && errors[i].includes(advice), advice),
    );
    assert.deepEqual(errorsIn(source, "microbit"), []);
  });

  it("leaves a program's own names alone", () => {
    const source =
      "let o = { convert: 1, MIC: 2 }\nfunction onShake() { return o.convert + o.MIC }";
    assert.deepEqual(errorsIn(source), []);
  });

  it("still reads stored blocks of those calls, and offers neither them nor their names", () => {
    const source = "input.onShake(function () {\n    led.plot(Math.convert(1, 2), 0)\n})\n";
    assert.equal(textOf(blocksOf(source, "microbit"), device), source);
    const offered = (source: string) =>
      completionsAt({ device, source, offset: source.length }).map(({ name }) => name);
    assert.deepEqual(
      offered("Math.").filter((name) => name.startsWith("con")),
      ["constrain"],
    );
    assert.deepEqual(
      ["DigitalPin.", "AnalogPin."].map((owner) => offered(owner).includes("MIC")),
      [false, true],
    );
  });

  it("takes only what each board's editor takes for pins, buffers and melodies", () => {
    assert.equal(errorsIn("pins.P3.analogRead()\npins.C4.analogRead()").length, 1);
    assert.equal(errorsIn('new music.StringArrayPlayable("C D", 120)').length, 1);
    assert.equal(errorsIn("pins.P8.analogWrite(1)\npins.P3.analogRead()", "microbit").length, 1);
    assert.match(errorsIn("Buffer.create(1).get(0)", "microbit")[0], /buffer\[index\]/);
  });
});
