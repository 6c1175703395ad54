import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { parseInput } from "../../../runtime/kernel/inputs";
import { hintsIn } from "../../../runtime/parts/strip/source-hints";
import { inEnglish } from "../../../speech/speaker";
import { act, benchFor, serialOf } from "../../support/bench";

function start(source, { parts, inputs = [], until = 100, second, wires } = {}) {
  const programs = [source, second ?? []]
    .flat()
    .map((each, i) => ({ id: `p${i}`, device: "microbit", source: each }));
  const devices = programs.map(({ id }, i) => ({ id: `${i + 1}`, program: id, parts: parts?.[i] }));
  const bench = benchFor({ programs, devices, wires }, { inputs });
  bench.runUntil(until);
  return bench;
}

const partsOf = (bench, id = "1") => bench.devices.get(id).view().parts ?? [];
const warningsOf = (bench) => [...bench.warnings.values()].map(({ message }) => inEnglish(message));
const send = (bytes) => `light.sendWS2812Buffer(hex\`${bytes}\`, DigitalPin.P0)\n`;

describe("a strip", () => {
  it("appears with its first frame, and keeps what a shorter frame doesn't reach", () => {
    const bench = start(send("00ff00 010203") + send("ff0000"));
    const pixels = [
      [0, 255, 0],
      [2, 1, 3],
    ];
    assert.deepEqual(partsOf(bench), [{ kind: "strip", pin: "P0", pixels }]);
    assert.deepEqual(warningsOf(bench), []);
  });

  it("outlasts a reset, but not the power", () => {
    const bench = start(`input.onButtonPressed(Button.A, () => {${send("00ff00")}})`, {
      inputs: ["10 1 click A", "90 1 reset"],
    });
    assert.deepEqual(partsOf(bench)[0].pixels, [[255, 0, 0]]);
    act(bench, "1 off");
    assert.deepEqual(partsOf(bench)[0].pixels, [[0, 0, 0]]);
  });

  it("goes by the user's settings, then by what the program says, then by the frame", () => {
    const says = "light.setMode(DigitalPin.P0, 3); pins.setMatrixWidth(DigitalPin.P0, 2)";
    const frame = send("01020304");
    const chosen = { kind: "strip", pin: "P0", guessed: true, order: "GRB", shape: "ring" };
    const seen = (source, parts) => {
      const { pixels, shape, width } = partsOf(start(source, { parts }))[0];
      return [pixels, shape, width];
    };
    assert.deepEqual(seen(frame), [[[2, 1, 3, 4]], undefined, undefined]);
    assert.deepEqual(seen(frame + says), [[[1, 2, 3]], "matrix", 2]);
    assert.deepEqual(seen(frame + says, [[chosen]]), [[[2, 1, 3]], "ring", undefined]);
    assert.deepEqual(partsOf(start("", { parts: [[chosen]] })), []);
    assert.deepEqual(partsOf(start(frame, { parts: [[{ ...chosen, off: true }]] })), []);
  });

  it("finds the order and the width in the usual driver's calls", () => {
    const source = `let a = neopixel.create(DigitalPin.P1, 3 * 4, NeoPixelMode.RGBW)
      a.setMatrixWidth(4)`;
    assert.deepEqual(hintsIn(source), [{ kind: "strip", pin: "P1", order: "GRBW", width: 4 }]);
  });

  it("is dimmed as it is sent, and takes 30 µs an LED", () => {
    const bench = start(`const frame = pins.createBuffer(900); frame.fill(200)
      light.sendWS2812BufferWithBrightness(frame, DigitalPin.P0, 64)
      console.log(input.runningTime())`);
    assert.deepEqual(partsOf(bench)[0].pixels[299], [50, 50, 50]);
    assert.deepEqual(serialOf(bench), ["9"]);
  });
});

describe("a servo", () => {
  const servo = (source) => partsOf(start(source))[0];

  it("stands where its pulses say", () => {
    assert.deepEqual(servo("pins.servoWritePin(AnalogPin.P1, 37)"), {
      kind: "servo",
      pin: "P1",
      angle: 37,
    });
    assert.equal(servo("pins.servoSetPulse(AnalogPin.P1, 2000)").angle, 135);
  });

  it("turns on and on if it is continuous, until the pulses end", () => {
    const turn = "pins.P1.servoSetContinuous(true); pins.P1.servoWrite(0);";
    assert.equal(servo(turn).speed, -100);
    for (const end of ["analogWrite(0)", "digitalWrite(false)", "digitalRead()"]) {
      const { angle, speed, idle } = servo(`${turn} pins.P1.${end}`);
      assert.deepEqual([angle, speed, idle], [0, 0, true], end);
    }
  });
});

describe("a sonar", () => {
  const trigger = `pins.digitalWritePin(DigitalPin.P1, 1); control.waitMicros(10)
    pins.digitalWritePin(DigitalPin.P1, 0);`;
  const measure = (pin) => `console.log(pins.pulseIn(DigitalPin.${pin}, PulseValue.High, 29000))`;
  const drivers = {
    "two pins": ["P2", measure("P2")],
    "one pin": ["P1", measure("P1")],
    polling: [
      "P2",
      `while (pins.digitalReadPin(DigitalPin.P2) == 0) {}
      const began = control.micros()
      while (pins.digitalReadPin(DigitalPin.P2) == 1) {}
      console.log(control.micros() - began)`,
    ],
    events: [
      "P2",
      "",
      "pins.onPulsed(DigitalPin.P2, PulseValue.High, () => console.log(pins.pulseDuration()))",
    ],
  };
  for (const [name, [echo, wait, before = ""]] of Object.entries(drivers)) {
    it(`answers a driver that uses ${name}, from its first trigger on`, () => {
      const source = `${before}
        for (let i = 0; i < 2; i++) { basic.pause(40); ${trigger} ${wait} }`;
      const bench = start(source, { inputs: ["0 1 set distance 10", "60 1 set distance 100 P1"] });
      const cm = serialOf(bench).map((micros) => Math.round(micros / 58));
      assert.deepEqual(cm, [10, 100]);
      assert.deepEqual(partsOf(bench), [{ kind: "sonar", pin: "P1", echo, distance: 100 }]);
    });
  }

  it("gives no echo from out of range, and a true one right afterwards", () => {
    const ping = `${trigger} ${measure("P2")};`;
    const inputs = ["0 1 set distance 401", "20 1 set distance 20"];
    assert.deepEqual(serialOf(start(`basic.pause(1); ${ping} ${ping}`, { inputs })), ["0", "1160"]);
  });

  it("is not guessed from a clock's pulses, from a blink, or where a lead is", () => {
    const clocked = `for (let i = 0; i < 24; i++) { ${trigger} pins.digitalReadPin(DigitalPin.P2) }
      while (pins.digitalReadPin(DigitalPin.P2) == 0) {}`;
    assert.deepEqual(partsOf(start(clocked, { until: 5 })), []);
    const blink = trigger.replace("control.waitMicros(10)", "basic.pause(50)");
    assert.deepEqual(partsOf(start(blink + measure("P2"))), []);
    const wired = { second: "", wires: [["1:P2", "2:P2"]] };
    assert.deepEqual(partsOf(start(trigger + measure("P2"), wired)), []);
  });

  it("can be taken off, and placed where it is not guessed", () => {
    const sonar = { kind: "sonar", pin: "P1", echo: "P2" };
    const off = start(trigger + measure("P2"), { parts: [[{ ...sonar, off: true }]] });
    assert.deepEqual(serialOf(off), ["0"]);
    const slow = trigger.replace("control.waitMicros(10)", "basic.pause(50)");
    assert.deepEqual(serialOf(start(slow + measure("P2"), { parts: [[sonar]] })), ["1740"]);
  });
});

describe("a display", () => {
  const write = (bytes) => `pins.i2cWriteBuffer(0x3c, hex\`${bytes}\`)\n`;
  /** The lit pixels, as "x,y". */
  function lit(...writes) {
    const [{ rows }] = partsOf(start(["00 af a1 c8", ...writes].map(write).join("")));
    return rows.flatMap((row, y) => [...row].flatMap((dot, x) => (dot === "#" ? `${x},${y}` : [])));
  }

  it("steps through its window in each mode, with arguments that come in later writes", () => {
    const window = ["00 21", "00 05", "00 06", "00 22 01", "00 3f"];
    assert.deepEqual(lit("00 20", "00 00", ...window, "40 01 02 04"), ["5,8", "6,9", "5,18"]);
    assert.deepEqual(lit("00 20 01", ...window, "40 01 02"), ["5,8", "5,17"]);
    assert.deepEqual(lit("00 b2 0f 17", "40 01 02"), ["127,16", "0,17"]);
    assert.deepEqual(lit("80 b1 80 03 c0 01"), ["3,8"]);
  });

  it("takes no argument for a command", () => {
    assert.deepEqual(lit("00 81 ae 8d ae d5 ae d9 ae da ae db ae", "40 01"), ["0,0"]);
  });

  it("turns, shifts, doubles, inverts and darkens what its memory holds", () => {
    assert.deepEqual(lit("40 01", "00 a0 c0"), ["127,63"]);
    assert.deepEqual(lit("40 04", "00 41"), ["0,1"]);
    assert.deepEqual(lit("40 02", "00 d6 01"), ["0,2", "0,3"]);
    assert.equal(lit("40 01", "00 a7").length, 128 * 64 - 1);
    assert.equal(lit("00 a5").length, 128 * 64);
    assert.deepEqual(lit("40 01", "00 ae"), []);
  });

  it("takes as long as the bus does, and a long drawing is not taken for a stuck loop", () => {
    const bench = start(
      `const screen = pins.createBuffer(1025); screen[0] = 0x40
      for (let i = 0; i < 20; i++) pins.i2cWriteBuffer(0x3c, screen)
      console.log(input.runningTime())`,
      { until: 2000 },
    );
    assert.deepEqual(serialOf(bench), ["1846"]);
    assert.deepEqual(warningsOf(bench), []);
  });
});

describe("I²C that nothing answers", () => {
  it("is listed with one warning, and gives zeros", () => {
    const bench = start(`console.log(pins.i2cWriteBuffer(0x44, hex\`2400\`))
      console.log(pins.i2cReadNumber(0x45, NumberFormat.UInt16BE))`);
    assert.deepEqual(serialOf(bench), ["0", "0"]);
    assert.deepEqual(
      bench.messages.since().map(({ via, data, sender }) => [via, data, sender.line]),
      [
        ["i2c", { address: 0x44, direction: "write", length: 2, bytes: [0x24, 0] }, 1],
        ["i2c", { address: 0x45, direction: "read", length: 2 }, 2],
      ],
    );
    assert.equal(warningsOf(bench).length, 1);
    assert.match(warningsOf(bench)[0], /0x44/);
  });

  it("is counted in full, however much of it there is", () => {
    for (const value of ["7", "i"]) {
      const bench = start(
        `for (let i = 0; i < 5000; i++) {
          pins.i2cWriteNumber(1, ${value}, NumberFormat.UInt16BE); basic.pause(1)
        }`,
        { until: 8000 },
      );
      const messages = bench.messages.since();
      assert.ok(messages.length < 100, `${messages.length} lines`);
      assert.equal(
        messages.reduce((sum, { data }) => sum + (data.repeats ?? 1), 0),
        5000,
      );
    }
  });
});

describe("clipped parts", () => {
  const on = (kind, pin) => ({ kind, pin });

  it("light an LED from its own board, or from another through a lead", () => {
    const bench = start("pins.analogWritePin(AnalogPin.P1, 300)", {
      second: "pins.setPull(DigitalPin.P0, PinPullMode.PullUp)",
      wires: [["1:P1", "2:P2"]],
      parts: [[on("led", "P1")], [on("led", "P2"), on("led", "P0")]],
    });
    const levels = () => ["1", "2"].flatMap((id) => partsOf(bench, id).map(({ level }) => level));
    assert.deepEqual(levels(), [300, 300, 0]);
    act(bench, "1 off");
    bench.runUntil(101);
    assert.deepEqual(levels(), [0, 0, 0]);
  });

  it("wire a button the way that the program would notice", () => {
    const bench = start(
      `input.onPinPressed(TouchPin.P0, () => console.log("touch"))
      pins.setPull(DigitalPin.P8, PinPullMode.PullUp)
      pins.P8.onEvent(PinEvent.Fall, () => console.log("fall"))
      pins.P12.onEvent(PinEvent.Rise, () => console.log("rise"))`,
      {
        parts: [["P0", "P8", "P12"].map((pin) => on("button", pin))],
        inputs: ["5 1 reset", "10 1 click P0", "100 1 click P8", "200 1 click P12"],
        until: 300,
      },
    );
    assert.deepEqual(serialOf(bench), ["touch", "fall", "rise"]);
  });

  it("let a knob be read at both ends of a lead, also after a reset", () => {
    const read = "basic.pause(20); console.log(pins.analogReadPin(AnalogPin.P1))";
    const bench = start(read, {
      second: read,
      wires: [["1:P1", "2:P1"]],
      parts: [[on("knob", "P1")]],
      inputs: ["30 1 set P1 800", "40 1 reset", "40 2 reset"],
    });
    assert.deepEqual([...serialOf(bench), ...serialOf(bench, "2")], ["512", "800", "512", "800"]);
  });

  it("say what can't be there", () => {
    const bench = start("", { parts: [[on("toaster", "P1"), on("led", "P99"), { kind: "knob" }]] });
    bench.schedule(parseInput("100 1 click P8"));
    bench.runUntil(200);
    assert.deepEqual(partsOf(bench), []);
    const warnings = warningsOf(bench);
    assert.equal(warnings.length, 4);
    [/toaster.*no such part/, /led.*P0, P1/, /knob.*P0, P1/, /no button at P8/].forEach(
      (pattern, i) => assert.match(warnings[i], pattern),
    );
  });
});
