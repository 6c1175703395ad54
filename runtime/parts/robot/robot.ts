import type { Micros } from "../../kernel/clock";
import type { Chip, Part, PartKind, PartView, Port } from "../../kernel/part";
import { FULL_LEVEL } from "../../links/drive";
import { words } from "../../words";
import { ROBOT_ADDRESS, ROBOT_NAMES, type RobotModel } from "../../world/robot-models";
import { Sonar } from "../sonar/sonar";
import { Strip } from "../strip/strip";
import { Chassis, SIDES, type Side } from "./chassis";
import type { Build, Colour, RobotView } from "./view";

export const DARK: Colour = [0, 0, 0];

/** Each is low over black. */
const LINE_PINS: Readonly<Record<Side, string>> = { left: "P13", right: "P14" };
const GLOW_PIN = "P15";
const SERVO_MAX = 180;

/** The motors follow a command this much later, so two in a row start both wheels together. */
const REACTION: Micros = 1000;

/** A sonar counts as in use for this long after a ping, at least. */
const PING_SHOWN: Micros = 500_000;

export interface Fittings {
  readonly model: RobotModel;
  readonly build: Build;
  readonly sonar: { readonly pin: string; readonly echo: string };
  /** How many WS2812s it has underneath. */
  readonly glowLeds: number;
}

/** What two-wheeled robots have in common. Each model adds the chip that hears its commands. */
export abstract class Robot implements Part, Chip {
  protected readonly chassis: Chassis;
  private readonly builtIn: readonly Part[];
  private readonly servos: Map<number, Part> = new Map();
  private readonly motors: Record<Side, number> = { left: 0, right: 0 };
  private readonly headlights: Record<Side, Colour> = { left: DARK, right: DARK };
  private readonly seesLine: Partial<Record<Side, boolean>> = {};
  private pingedAt: Micros | undefined;
  private isReacting: boolean = false;
  private hasWarned: boolean = false;

  constructor(
    protected readonly port: Port,
    private readonly fittings: Fittings,
  ) {
    const { build, sonar, glowLeds } = fittings;
    this.chassis = new Chassis(port.bench, port.device, build, () => this.moved());
    this.builtIn = [
      new Strip(port, { kind: "strip", pin: GLOW_PIN }, glowLeds),
      new Sonar(port, { kind: "sonar", ...sonar }, () => 100 * this.chassis.echo()),
    ];
    port.onOutput(sonar.pin, (output) => output?.level && this.pinged());
    port.answerAt(ROBOT_ADDRESS, this);
    this.senseLine();
  }

  abstract write(bytes: Uint8Array): void;
  abstract read(bytes: Uint8Array): void;

  /** A servo's socket is empty until the program turns one. */
  get carries(): readonly Part[] {
    return [...this.builtIn, ...[1, 2].flatMap((socket) => this.servos.get(socket) ?? [])];
  }

  view(): RobotView {
    const { motors, headlights, seesLine } = this;
    return {
      kind: this.fittings.model,
      motors: [Math.round(100 * motors.left) + 0, Math.round(100 * motors.right) + 0],
      headlights: [headlights.left, headlights.right],
      seesLine: [!!seesLine.left, !!seesLine.right],
      isPinging: this.pingedAt !== undefined,
    };
  }

  powerOff(): void {
    for (const side of SIDES) {
      this.drive(side, 0);
      this.light(side, DARK);
    }
  }

  /** From -1 for full speed backwards to 1. */
  protected drive(side: Side, power: number): void {
    if (this.motors[side] === power) return;
    this.motors[side] = power;
    this.port.changed();
    if (this.isReacting) return;
    this.isReacting = true;
    this.port.bench.clock.at(this.port.now + REACTION, () => {
      this.isReacting = false;
      this.chassis.drive(this.motors);
    });
  }

  protected light(side: Side, colour: Colour): void {
    this.headlights[side] = colour;
    this.port.changed();
  }

  protected turnServo(socket: 1 | 2, degrees: number): void {
    const view: PartView = {
      kind: "servo",
      pin: `S${socket}`,
      angle: Math.min(degrees, SERVO_MAX),
    };
    this.servos.set(socket, { view: () => view });
    this.port.changed();
  }

  /** Both models answer at one address, so a program for the other is easy to run by mistake. */
  protected mistakenFor(other: RobotModel): void {
    if (this.hasWarned) return;
    this.hasWarned = true;
    const { bench, device } = this.port;
    const message = words(
      "This is a command for a {other}, but the board sits in a {own}. Change the robot, or the blocks.",
      { other: ROBOT_NAMES[other], own: ROBOT_NAMES[this.fittings.model] },
    );
    bench.devices.get(device)!.warn("robot", message);
  }

  protected moved(): void {
    this.senseLine();
    if (this.pingedAt !== undefined) this.port.changed();
  }

  private senseLine(): void {
    for (const side of SIDES) {
      const isBlack = this.chassis.seesLine(side === "left" ? -1 : 1);
      if (isBlack === this.seesLine[side]) continue;
      this.seesLine[side] = isBlack;
      this.port.hold(LINE_PINS[side], isBlack ? 0 : FULL_LEVEL);
      this.port.changed();
    }
  }

  private pinged(): void {
    if (this.pingedAt === undefined) this.watchForSilence(this.port.now);
    this.pingedAt = this.port.now;
  }

  private watchForSilence(since: Micros): void {
    this.port.bench.clock.at(since + PING_SHOWN, () => {
      if (this.pingedAt! > since) return this.watchForSilence(this.pingedAt!);
      this.pingedAt = undefined;
      this.port.changed();
    });
  }
}

/** The part that a device has if its `robot` is this model. */
export function robotKind(id: RobotModel, create: (port: Port) => Robot): PartKind {
  return {
    id,
    create,
    fitted: ({ robot }) => (robot === id ? { kind: id } : undefined),
    title: () => words("the {model}", { model: ROBOT_NAMES[id] }),
    facts: {
      motors: {
        isList: true,
        say: (part, speeds) =>
          words("{part} has its wheels at the speeds {speeds}", { part, speeds }),
      },
      seesLine: {
        say: (part, sides) => words("{part} sees the line with {sides}", { part, sides }),
      },
      headlights: {
        say: (part, colours) => words("{part} has the headlights {colours}", { part, colours }),
      },
    },
  };
}
