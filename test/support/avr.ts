// Compiles sketches with avr-gcc against the real Arduino core, and runs them in avr8js.
import * as avr from "avr8js";
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { toSketch } from "../../codegen/cpp/sketch";
import { checkProgram } from "../../codegen/frontend/check";
import { environmentOf } from "../../runtime/environment";
import { inEnglish } from "../../speech/speaker";

const CORE = process.env.ARDUINO_AVR_CORE ?? "/usr/share/arduino/hardware/arduino/avr";
const HZ = 16_000_000;

export const UNO_FLAGS = [
  ...["-mmcu=atmega328p", `-DF_CPU=${HZ}L`, "-DDECIMAL_DIG=__DECIMAL_DIG__", "-Os"],
  ...[
    "-ffunction-sections",
    "-fdata-sections",
    `-I${CORE}/cores/arduino`,
    `-I${CORE}/variants/standard`,
  ],
];
export const CPP_FLAGS = ["-std=gnu++11", "-fno-exceptions", "-fno-threadsafe-statics"];

/** Test options: skip where a tool is missing, except in CI, where the test then fails. */
export function needing(isThere: boolean, advice: string) {
  return { skip: isThere || process.env.CI ? false : advice };
}

export const withAvr = needing(
  spawnSync("avr-g++", ["--version"]).status === 0 && fs.existsSync(CORE),
  "needs the AVR compiler: sudo apt install gcc-avr avr-libc arduino-core-avr (a core elsewhere goes in ARDUINO_AVR_CORE)",
);

let folder: string | undefined;

export function scratchFolder() {
  if (!folder) process.on("exit", () => fs.rmSync(folder!, { recursive: true }));
  return (folder ??= fs.mkdtempSync(path.join(os.tmpdir(), "glowbench-sketch-")));
}

/** Runs a compiler, and fails with its messages and the sketch. */
export function tool(command: string, args: string[], sketch = "") {
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    cwd: scratchFolder(),
    encoding: "utf8",
  });
  assert.equal(status, 0, `${command}: ${error?.message ?? stderr}\n${sketch}`);
  return stdout;
}

/** The parts of the core that the tests' sketches use, as an archive. */
export function buildCore() {
  const archive = path.join(scratchFolder(), "core.a");
  if (fs.existsSync(archive)) return archive;
  const sources = (names: string) =>
    names.split(" ").map((name) => `${CORE}/cores/arduino/${name}`);
  tool("avr-gcc", [
    ...UNO_FLAGS,
    "-c",
    ...sources("wiring.c wiring_analog.c wiring_digital.c hooks.c"),
  ]);
  const cpp = sources(
    "main.cpp HardwareSerial.cpp HardwareSerial0.cpp Print.cpp WMath.cpp abi.cpp",
  );
  tool("avr-g++", [...UNO_FLAGS, ...CPP_FLAGS, "-c", ...cpp]);
  tool("avr-ar", [
    "rcs",
    "core.a",
    ...fs.readdirSync(scratchFolder()).filter((name) => name.endsWith(".o")),
  ]);
  return archive;
}

export function sketchOf(source: string, device = "panel", board?: "uno" | "d1-mini") {
  const checked = checkProgram(source, environmentOf({ device }));
  const { sketch, problems } = checked.problems.some((each) => each.severity === "error")
    ? { sketch: undefined, problems: checked.problems }
    : toSketch(checked, board);
  assert.ok(
    sketch,
    problems.map((p) => `line ${p.place?.line}: ${inEnglish(p.message)}`).join("\n"),
  );
  return sketch;
}

/** Strictly, without the Arduino IDE's -fpermissive and its added prototypes. */
export function compileForUno(sketch: string, extra: string[] = []) {
  buildCore();
  fs.writeFileSync(path.join(scratchFolder(), "sketch.cpp"), sketch);
  const flags = [
    ...UNO_FLAGS,
    ...CPP_FLAGS,
    "-Werror=narrowing",
    "-Werror=sequence-point",
    "-Wl,--gc-sections",
  ];
  tool(
    "avr-g++",
    [
      ...flags,
      ...extra,
      "-include",
      "Arduino.h",
      "sketch.cpp",
      "core.a",
      "-lm",
      "-o",
      "sketch.elf",
    ],
    sketch,
  );
  tool("avr-objcopy", ["-O", "binary", "-R", ".eeprom", "sketch.elf", "sketch.bin"]);
  return fs.readFileSync(path.join(scratchFolder(), "sketch.bin"));
}

export class Uno {
  private readonly cpu: avr.CPU;
  private readonly ports: avr.AVRIOPort[];
  private readonly usart: avr.AVRUSART;
  private readonly bytes: number[] = [];

  constructor(sketch: string, flags: string[] = []) {
    const flash = new Uint8Array(0x8000);
    flash.set(compileForUno(sketch, flags));
    const cpu = (this.cpu = new avr.CPU(new Uint16Array(flash.buffer), 2048));
    this.ports = [avr.portDConfig, avr.portBConfig].map((config) => new avr.AVRIOPort(cpu, config));
    for (const config of [avr.timer0Config, avr.timer1Config]) new avr.AVRTimer(cpu, config);
    new avr.AVRADC(cpu, avr.adcConfig);
    this.usart = new avr.AVRUSART(cpu, avr.usart0Config, HZ);
    this.usart.onByteTransmit = (byte) => this.bytes.push(byte);
  }

  get serial() {
    return Buffer.from(this.bytes).toString().split(/\r?\n/).slice(0, -1);
  }

  get baud() {
    return this.usart.baudRate;
  }

  run(ms: number) {
    for (const end = this.cpu.cycles + (ms * HZ) / 1000; this.cpu.cycles < end; this.cpu.tick()) {
      avr.avrInstruction(this.cpu);
    }
  }

  /** Runs until a line says "end". */
  linesUntilEnd() {
    for (let ms = 0; ms < 3000 && this.serial.at(-1) !== "end"; ms += 5) this.run(5);
    return this.serial;
  }

  setPin(pin: number, high: boolean) {
    this.ports[pin >> 3].setPin(pin & 7, high);
  }

  /** How much of the time a pin is low, from 0 to 1, over one period of the PWM. */
  lowShare(pins: number[]) {
    const lows = pins.map(() => 0);
    for (let i = 0; i < 40; i++) {
      this.run(0.051);
      pins.forEach(
        (pin, n) =>
          (lows[n] += Number(this.ports[pin >> 3].pinState(pin & 7) === avr.PinState.Low)),
      );
    }
    return lows.map((low) => low / 40);
  }
}
