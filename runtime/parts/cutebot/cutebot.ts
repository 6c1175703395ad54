// Elecfreaks' Cutebot. Each command is four bytes, of which the first says what is meant.
import type { PartKind, Port } from "../../kernel/part";
import { Robot, robotKind } from "../robot/robot";
import { cutebotBuild } from "./build";

const COMMAND_BYTES = 4;
const COMMANDS = {
  leftMotor: 1,
  rightMotor: 2,
  leftLight: 4,
  servo1: 5,
  servo2: 6,
  rightLight: 8,
} as const;

const FORWARDS = 2;
const FULL_SPEED = 100;

class Cutebot extends Robot {
  constructor(port: Port) {
    const sonar = { pin: "P8", echo: "P12" };
    super(port, { model: "cutebot", build: cutebotBuild, sonar, glowLeds: 2 });
  }

  write(bytes: Uint8Array): void {
    const [command, a, b, c] = bytes;
    if (bytes.length < COMMAND_BYTES) {
      if (bytes.length === 3 && (command === 0 || command === 2)) this.mistakenFor("maqueen");
      return;
    }
    const power = ((a === FORWARDS ? 1 : -1) * Math.min(b, FULL_SPEED)) / FULL_SPEED;
    switch (command) {
      case COMMANDS.leftMotor:
        return this.drive("left", power);
      case COMMANDS.rightMotor:
        return this.drive("right", power);
      case COMMANDS.leftLight:
        return this.light("left", [a, b, c]);
      case COMMANDS.rightLight:
        return this.light("right", [a, b, c]);
      case COMMANDS.servo1:
        return this.turnServo(1, a);
      case COMMANDS.servo2:
        return this.turnServo(2, a);
    }
  }

  /** It has nothing to tell. */
  read(): void {}
}

export const cutebot: PartKind = robotKind("cutebot", (port) => new Cutebot(port));
