import { words } from "../../words";
import type { Board } from "./board";
import { clamp } from "./clamp";
import type { PinView } from "./view";

export const PIN_MAX = 1023;

/** A level that the program wrote reads as 1 above this, as in MakeCode's simulator. */
const HIGH_ABOVE = 100;

export const pinEvents = { rise: 2, fall: 3, pulseHigh: 4, pulseLow: 5 } as const;

export class Pin {
  mode: PinView["mode"] | undefined;
  /** Which events a change from outside raises. */
  reports: "edges" | "pulses" | undefined;
  /** What the program last wrote, or pulled the pin to. */
  level: number = 0;
  /** What something outside holds it at. It wins over `level` when the pin is read. */
  driven: number | undefined;
  changedAt: number = 0;
  private angle: number = 0;

  constructor(
    private readonly board: Board,
    readonly id: number,
    readonly name: string,
  ) {}

  get high(): boolean {
    return this.driven === undefined ? this.level > HIGH_ABOVE : this.driven > 0;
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
    this.use("analog-in");
    return this.driven ?? this.level;
  }

  write(mode: "digital-out" | "analog-out", level: number): void {
    this.mode = mode;
    this.pullTo(level);
  }

  pullTo(level: number): void {
    this.level = clamp(0, PIN_MAX, level | 0);
    this.board.changed();
  }

  turnServo(degrees: number): void {
    this.mode = "servo";
    this.angle = clamp(0, 180, degrees | 0);
    this.board.changed();
  }

  report(events: Pin["reports"]): void {
    this.reports = events;
    if (events) this.use("digital-in");
  }

  view(mode: PinView["mode"]): PinView {
    const values: Record<PinView["mode"], number> = {
      "digital-in": Number(this.high),
      "analog-in": this.driven ?? this.level,
      touch: Number(this.board.controls.isDown(this.id)),
      "digital-out": Number(this.level > 0),
      "analog-out": this.level,
      servo: this.angle,
    };
    return { name: this.name, mode, value: values[mode] };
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
        words(
          "The board has no such pin. Choose one from the list, such as P0.",
          "Diesen Pin gibt es auf der Platine nicht. Wähle einen aus der Liste, etwa P0.",
        ),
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
