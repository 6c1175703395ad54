import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { joined, type Value } from "../../../../runtime/words";
import { inEnglish } from "../../../../speech/speaker";
import { act, run } from "../../../support/bench";
import { board, HAPPY, picture, printed, warningsOf } from "../../../support/boards";

describe("a board's display", () => {
  it("takes MakeCode's time for each thing that it shows", () => {
    const calls = [
      'showString("Hello")',
      "showNumber(7)",
      "showIcon(IconNames.Happy)",
      "showLeds(`#`)",
      "clearScreen()",
    ];
    const source = calls.map((call) => `basic.${call}; stamp("")`).join("\n");
    assert.deepEqual(printed(source, { for: 9000 }), ["@5250", "@6000", "@6600", "@7000", "@7000"]);
  });

  it("draws icons, dims single LEDs and ignores places off its edge", () => {
    const bench = run(
      "basic.showIcon(IconNames.Happy); led.plotBrightness(0.9, 0, 40); led.plot(5, 0); led.plot(-1, 2)",
    );
    assert.equal(picture(bench), `#${HAPPY.slice(1)}`);
    assert.equal(board(bench).leds()[0][0], 40);
  });

  it("fills a bar graph from the bottom and the middle", () => {
    assert.equal(picture(run("led.plotBarGraph(3, 10)")), "...../...../...../.###./#####");
  });

  it("announces text once, and not a picture that keeps coming round", () => {
    const said = (source: string) =>
      run(source, { for: 20_000 })
        .effects.since()
        .map(({ data }) => inEnglish(joined([data.text as Value])));
    assert.deepEqual(said('basic.forever(() => basic.showString("WIN"))'), ["WIN"]);
    assert.deepEqual(said("basic.forever(() => { basic.showIcon(0); basic.showIcon(1) })"), [
      "heart",
      "small heart",
    ]);
  });

  it("says that it has no picture for a letter", () => {
    assert.match(warningsOf(run('basic.showString("Größe")'))[0], /no picture/);
  });
});

describe("a board's inputs", () => {
  const listen = (...buttons: string[]) =>
    buttons
      .map((name) => `input.onButtonPressed(Button.${name}, () => stamp("${name}"))`)
      .join("\n");
  const both = ["100 1 down A", "110 1 down B", "200 1 up A", "210 1 up B"];

  it("click on release, and never after a long press", () => {
    const inputs = ["100 1 click A", "300 1 down A", "1400 1 up A"];
    assert.deepEqual(printed(listen("A"), { inputs, for: 2000 }), ["A@160"]);
  });

  it("give A+B alone once it has a handler, and else both clicks", () => {
    assert.deepEqual(printed(listen("A", "B", "AB"), { inputs: both }), ["AB@200"]);
    assert.deepEqual(printed(listen("A", "B"), { inputs: both }), ["A@200", "B@210"]);
  });

  it("tilt, with a gesture once the board has settled, while a button is held", () => {
    const source = `input.onGesture(Gesture.TiltLeft, () =>
      stamp([input.acceleration(Dimension.X), input.rotation(Rotation.Roll)].join() + input.buttonIsPressed(Button.A)))`;
    assert.deepEqual(printed(source, { inputs: ["50 1 down A", "100 1 tilt -60 0"] }), [
      "-886,-60true@200",
    ]);
  });

  it("reach the logo, the microphone, the sensors, the pins and the serial line", () => {
    const source = `input.onLogoEvent(TouchButtonEvent.Pressed, () => log(input.temperature()))
      input.onSound(DetectedSound.Loud, () => log(input.soundLevel()))
      input.onPinPressed(TouchPin.P1, () => log(pins.analogReadPin(AnalogPin.P2)))
      log(serial.readLine())
      log(Math.idiv(pins.P8.pulseIn(PulseValue.High) + 500, 1000))`;
    const inputs = [
      "1 1 set temperature 30",
      "10 1 click logo",
      "100 1 set sound 200",
      "200 1 set p2 512",
      "210 1 click P1",
      "400 1 serial hi there",
      "500 1 set P8 1023",
      "540 1 set P8 0",
    ];
    assert.deepEqual(printed(source, { inputs }), ["30", "200", "512", "hi there", "40"]);
  });

  it("are refused with the reason", () => {
    assert.throws(() => act(run(""), "1 click C"), /“C” is not one of A, B, AB/);
    assert.throws(() => act(run(""), "1 set light 300"), /not between 0 and 255/);
  });
});

describe("a board's sound", () => {
  it("rings for as long as it is told, at the volume that is set", () => {
    const bench = run("music.setVolume(51); music.playTone(Note.A, music.beat())", { for: 499 });
    assert.deepEqual(
      [board(bench).view().sound?.frequency, board(bench).view().sound?.volume],
      [440, 0.2],
    );
    bench.runUntil(501);
    assert.equal(board(bench).view().sound, null);
  });

  it("plays a melody note by note, and lets the caller go on before telling of its end", () => {
    const source = `music.setPlayTone((hertz, ms) => { stamp(hertz); pause(ms) })
      music.onEvent(MusicEvent.MelodyEnded, () => stamp("ended"))
      music.playMelody("C - C5", 300)
      stamp("on")`;
    assert.deepEqual(printed(source), ["262@0", "0@200", "523@400", "on@600", "ended@600"]);
  });
});

describe("a board's game", () => {
  it("moves a sprite, which bounces off the edge", () => {
    const source =
      "const s = game.createSprite(3, 2); for (let i = 0; i < 3; i++) { s.move(1); s.ifOnEdgeBounce(); log(s.x()) }";
    assert.deepEqual(printed(source), ["4", "3", "2"]);
  });

  it("ends with the last life, and starts again on A+B", () => {
    assert.deepEqual(
      printed('log("start"); game.removeLife(3); log("never")', { inputs: ["500 1 click AB"] }),
      ["start", "start"],
    );
  });
});

describe("a board's buffers", () => {
  const cases = {
    "Buffer.create(2)[5]": "0",
    'Buffer.pack(">Hxb", [258, -1]).toHex()': "010200ff",
    'hex`0100 ff`.unpack("<Hb").join()': "1,-1",
    'Buffer.fromUTF8("größe").toBase64()': Buffer.from("größe", "latin1").toString("base64"),
    'Buffer.fromBase64("YWI=").toString()': "ab",
    "msgpack.packNumberArray([1, 200, -200]).toHex()": "01ccc8d1ff38",
    "hex`3fc00000`.getNumber(NumberFormat.Float32BE, 0)": "1.5",
  };

  it("give MakeCode's results", () => {
    assert.deepEqual(
      printed(
        Object.keys(cases)
          .map((code) => `log(${code})`)
          .join("\n"),
      ),
      Object.values(cases),
    );
  });

  it("shift and rotate in place", () => {
    const source =
      "const b = Buffer.fromArray([1, 2, 3, 4]); b.rotate(1); log(b.toHex()); b.shift(-1, 1); log(b.toHex())";
    assert.deepEqual(printed(source), ["02030401", "02000304"]);
  });
});

describe("the Calliope mini", () => {
  it("lights its RGB LEDs, drives its motors and tells long clicks from short ones", () => {
    const source = `basic.setLedColors(Colors.White, basic.rgb(1, 2, 3), 0, 100)
      input.onButtonEvent(Button.A, input.buttonEventValue(ButtonEvent.LongClick), () => motors.dualMotorPower(Motor.M1, -150))
      input.onPinTouchEvent(TouchPin.P3, input.buttonEventClick(), () => pins.digitalWritePin(DigitalPin.A1_RX, 1))`;
    const inputs = ["0 1 down A", "1200 1 up A", "1300 1 click P3"];
    const { rgbLeds, motors, pins } = board(
      run(source, { device: "calliope", inputs, for: 2000 }),
    ).view();
    assert.deepEqual(
      [rgbLeds, motors],
      [
        [0xffffff, 0x010203, 0],
        [0, -100],
      ],
    );
    assert.deepEqual(pins.at(-1), { name: "C16", mode: "digital-out", value: 1 });
  });
});
