import { words } from "../../words";
import type { Board } from "./board";
import { clamp } from "./clamp";
import type { PinView } from "./view";

export const PIN_MAX = 1023;
const SERVO_MAX = 180;

/** What the firmware gives for the voltage at a pin that can't measure one. */
const NOT_SUPPORTED = -1002;

const NO_VOLTMETER = words(
  "This pin can't measure a voltage, so the board gives {notSupported}. Choose one that can, such as P1.",
  { notSupported: NOT_SUPPORTED },
);

export const pinEvents = { rise: 2, fall: 3, pulseHigh: 4, pulseLow: 5 } as const;

export class Pin {
  mode: PinView["mode"] | undefined;
  /** Which events a change from outside raises. */
  reports: "edges" | "pulses" | undefined;
  /** What the program last wrote. Reading makes the pin an input, so it never reads this back. */
  level: number = 0;
  /** What something outside holds it at. It wins over `pull`. */
  driven: number | undefined;
  changedAt: number = 0;
  private pull: number = 0;
  private angle: number = 0;

  constructor(
    private readonly board: Board,
    readonly id: number,
    readonly name: string,
  ) {}

  get high(): boolean {
    return (this.driven ?? this.pull) > 0;
  }

  use(mode: PinView["mode"]): void {
    if (this.mode !== mode) this.board.changed();
    this.mode = mode;
  }

  readDigital(): number {
    this.use("digital-in");
    return Number(this.high);
  }

  readAnalog(): number {
    if (!this.board.model.analogPins.includes(this.name)) {
      this.board.warn("analog", NO_VOLTMETER);
      return NOT_SUPPORTED;
    }
    this.use("analog-in");
    return this.driven ?? this.pull;
  }

  write(mode: "digital-out" | "analog-out", level: number): void {
    this.mode = mode;
    this.level = level;
    this.board.changed();
  }

  writeDigital(value: number): void {
    if (this.takes(value, 1)) this.write("digital-out", (value | 0) * PIN_MAX);
  }

  writeAnalog(value: number): void {
    if (this.takes(value, PIN_MAX)) this.write("analog-out", value | 0);
  }

  pullTo(level: number): void {
    this.pull = level;
    this.board.changed();
  }

  /** An angle above 180 counts as 180, but one below 0 is ignored. */
  writeServo(degrees: number): void {
    if (this.takes(Math.min(SERVO_MAX, degrees | 0), SERVO_MAX)) this.turnServo(degrees);
  }

  turnServo(degrees: number): void {
    this.mode = "servo";
    this.angle = clamp(0, SERVO_MAX, degrees | 0);
    this.board.changed();
  }

  report(events: Pin["reports"]): void {
    this.reports = events;
    if (events) this.use("digital-in");
  }

  view(mode: PinView["mode"]): PinView {
    const values: Record<PinView["mode"], number> = {
      "digital-in": Number(this.high),
      "analog-in": this.driven ?? this.pull,
      touch: Number(this.board.controls.isDown(this.id)),
      "digital-out": Number(this.level > 0),
      "analog-out": this.level,
      servo: this.angle,
    };
    return { name: this.name, mode, value: values[mode] };
  }

  private takes(value: number, most: number): boolean {
    if ((value | 0) >= 0 && (value | 0) <= most) return true;
    this.board.warn(
      "pin value",
      words(
        "The board ignores this value, and leaves the pin as it was. Keep it from 0 to {most}.",
        { most },
      ),
    );
    return false;
  }
}

/** The edge connector. A pin comes into being when it is first named. */
export class Pins {
  /** In microseconds. */
  lastPulse: number = 0;
  private readonly pins: Map<number, Pin> = new Map();

  constructor(
    private readonly board: Board,
    before?: Pins,
  ) {
    for (const pin of before?.pins.values() ?? []) this.get(pin.id)!.driven = pin.driven;
  }

  /** Warns if the board has no such pin. */
  get(id: number): Pin | undefined {
    const name = this.board.model.pins.get(id);
    if (name === undefined) {
      this.board.warn(
        "pin",
        words("The board has no such pin. Choose one from the list, such as P0."),
      );
      return undefined;
    }
    if (!this.pins.has(id)) this.pins.set(id, new Pin(this.board, id, name));
    return this.pins.get(id);
  }

  /** Something outside the board sets a pin's level. */
  drive(id: number, level: number): void {
    const pin = this.get(id)!;
    const wasHigh = pin.high;
    pin.driven = Math.round(level);
    if (pin.high === wasHigh) return;
    if (pin.reports === "edges") this.board.raise(id, wasHigh ? pinEvents.fall : pinEvents.rise);
    if (pin.reports === "pulses") {
      this.lastPulse = Math.round((this.board.uptime - pin.changedAt) * 1000);
      this.board.raise(id, wasHigh ? pinEvents.pulseHigh : pinEvents.pulseLow);
    }
    pin.changedAt = this.board.uptime;
  }

  view(): PinView[] {
    const inOrder = [...this.pins.values()].sort((a, b) => a.id - b.id);
    return inOrder.flatMap((pin) => (pin.mode ? pin.view(pin.mode) : []));
  }
}
