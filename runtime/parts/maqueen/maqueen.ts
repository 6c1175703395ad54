// DFRobot's Maqueen, with the registers of its version 5 too. A write names a register, and fills
// that one and those after it. A read goes on from the register that was last named.
import type { PartKind, Port } from "../../kernel/part";
import { SIDES, type Side } from "../robot/chassis";
import { DARK, Robot, robotKind } from "../robot/robot";
import type { Colour } from "../robot/view";
import { maqueenBuild } from "./build";

const REGISTERS = {
  /** Each the direction, and then the speed. */
  leftMotor: 0,
  rightMotor: 2,
  leftLight: 11,
  rightLight: 12,
  servo1: 20,
  servo2: 21,
  lineBits: 29,
  /** Two bytes for each of the left, middle and right sensor. */
  lineLevels: 32,
  /** Two bytes for each side. */
  daylight: 41,
  battery: 46,
  versionLength: 50,
  version: 51,
  restart: 70,
  followsLine: 71,
  followingGear: 72,
} as const;

const VERSION = "Glowbench";
const FULL_SPEED = 255;
const HEADLIGHT_PINS: Readonly<Record<Side, string>> = { left: "P8", right: "P12" };
const RED: Colour = [255, 0, 0];

/** The left, middle and right sensor. The outer ones are those at the pins. */
const SENSORS = [-1, 0, 1] as const;
const LEVELS = { black: 2700, white: 3800, daylight: 512, batteryPercent: 100 } as const;

/** Of full speed, for gears 1 to 3 of its own line following. */
const GEARS = [0.35, 0.5, 0.65] as const;

/** From 1 to 7, its bits are red, green and blue. */
function colourOf(code: number): Colour {
  return code > 7 ? DARK : [code & 1 ? 255 : 0, code & 2 ? 255 : 0, code & 4 ? 255 : 0];
}

class Maqueen extends Robot {
  private readonly written: Uint8Array = new Uint8Array(256);
  private named: number = 0;
  /** Where its own line following last saw the line. */
  private lastSeen: number = 0;

  constructor(port: Port) {
    const sonar = { pin: "P1", echo: "P2" };
    super(port, { model: "maqueen", build: maqueenBuild, sonar, glowLeds: 4 });
    for (const side of SIDES) {
      port.onOutput(HEADLIGHT_PINS[side], (output) => this.light(side, output?.level ? RED : DARK));
    }
  }

  write(bytes: Uint8Array): void {
    if (bytes.length === 0) return;
    const [first] = bytes;
    const isCutebots = bytes.length === 4 && first > 0 && first <= 8;
    if (isCutebots) return this.mistakenFor("cutebot");
    this.named = first;
    const values = bytes.subarray(1, 1 + this.written.length - first);
    this.written.set(values, first);
    values.forEach((value, index) => this.obey(first + index, value));
  }

  read(bytes: Uint8Array): void {
    for (let i = 0; i < bytes.length; i++) bytes[i] = this.valueAt(this.named + i);
  }

  override powerOff(): void {
    this.written.fill(0);
    super.powerOff();
  }

  protected override moved(): void {
    super.moved();
    if (this.written[REGISTERS.followsLine]) this.followLine();
  }

  private obey(register: number, value: number): void {
    switch (register) {
      case REGISTERS.leftMotor + 1:
      case REGISTERS.rightMotor + 1: {
        const power = ((this.written[register - 1] ? -1 : 1) * value) / FULL_SPEED;
        return this.drive(register === REGISTERS.leftMotor + 1 ? "left" : "right", power);
      }
      case REGISTERS.leftLight:
        return this.light("left", colourOf(value));
      case REGISTERS.rightLight:
        return this.light("right", colourOf(value));
      case REGISTERS.servo1:
        return this.turnServo(1, value);
      case REGISTERS.servo2:
        return this.turnServo(2, value);
      case REGISTERS.restart:
        return this.powerOff();
      case REGISTERS.followsLine:
        return value ? this.followLine() : SIDES.forEach((side) => this.drive(side, 0));
    }
  }

  private valueAt(register: number): number {
    const { lineBits, lineLevels, daylight, battery, versionLength, version } = REGISTERS;
    const byteOf = (level: number, first: number): number =>
      (register - first) % 2 === 0 ? level >> 8 : level & 0xff;
    if (register === lineBits) {
      return SENSORS.reduce<number>((bits, at) => 2 * bits + Number(this.chassis.seesLine(at)), 0);
    }
    if (register >= lineLevels && register < lineLevels + 2 * SENSORS.length) {
      const isBlack = this.chassis.seesLine(SENSORS[(register - lineLevels) >> 1]);
      return byteOf(isBlack ? LEVELS.black : LEVELS.white, lineLevels);
    }
    if (register >= daylight && register < daylight + 4) return byteOf(LEVELS.daylight, daylight);
    if (register === battery) return LEVELS.batteryPercent;
    if (register === versionLength) return VERSION.length;
    if (register >= version && register < version + VERSION.length) {
      return VERSION.charCodeAt(register - version);
    }
    return this.written[register] ?? 0;
  }

  /** The inner wheel stops. Once the line is lost, it goes on as it did. */
  private followLine(): void {
    const [left, right] = [-1, 1].map((at) => Number(this.chassis.seesLine(at)));
    if (left || right) this.lastSeen = right - left;
    const power = GEARS[this.written[REGISTERS.followingGear] - 1] ?? GEARS[0];
    this.drive("left", this.lastSeen < 0 ? 0 : power);
    this.drive("right", this.lastSeen > 0 ? 0 : power);
  }
}

export const maqueen: PartKind = robotKind("maqueen", (port) => new Maqueen(port));
