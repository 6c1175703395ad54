import type { Micros } from "../../kernel/clock";
import type { PartView } from "../../kernel/part";
import { Circuit } from "../../links/circuit";
import { FULL_LEVEL, squareWave, strengths, type Drive } from "../../links/drive";
import { Net, type Contact } from "../../links/net";
import { words, type Words } from "../../words";
import { GROUND, SUPPLY, type ClipView } from "../../world/wires";
import type { Board } from "./board";
import { clamp } from "./clamp";
import { Clip, type ClippedPin } from "./clip";
import { Connector } from "./connector";
import { pinNamed } from "./models";
import { PulseWatch } from "./pulse-watch";
import { SerialLine } from "./serial-line";
import type { PinView } from "./view";

export const PIN_MAX = FULL_LEVEL;
const SERVO_MAX = 180;

/** A servo stands at 0° for a pulse this long, and at 180° for one that is longer by the span. */
const SERVO_MICROS = { shortest: 500, span: 2000 } as const;

/** Of an analog output, unless the program sets another, and always of a servo. */
const USUAL_PERIOD: Micros = 20_000;

const RAILS: Readonly<Partial<Record<string, number>>> = { [SUPPLY]: PIN_MAX, [GROUND]: 0 };

/** What the firmware gives for the voltage at a pin that can't measure one. */
const NOT_SUPPORTED = -1002;

const NO_VOLTMETER = words(
  "This pin can't measure a voltage, so the board gives {notSupported}. Choose one that can, such as P1.",
  { notSupported: NOT_SUPPORTED },
);

export const pinEvents = { rise: 2, fall: 3, pulseHigh: 4, pulseLow: 5 } as const;

export class Pin implements ClippedPin {
  mode: PinView["mode"] | undefined;
  /** Which events a change from outside raises. */
  reports: "edges" | "pulses" | undefined;
  /** What the program last wrote. Reading makes the pin an input, so it never reads this back. */
  level: number = 0;
  /** What something outside holds it at. It wins over `pull`. With a lead, the net has this. */
  driven: number | undefined;
  changedAt: number = 0;
  /** When the program last wrote 1 after 0, and the last two times that it wrote 0 after 1. */
  roseAt: Micros = -1;
  fellAt: Micros = -1;
  fellBefore: Micros = -1;
  clip: Clip | undefined;
  /** Undefined while it is pulled neither way. */
  private pull: number | undefined = 0;
  private angle: number = 0;
  private servoPulse: Micros = 0;
  private period: Micros = USUAL_PERIOD;

  constructor(
    private readonly board: Board,
    private readonly pins: Pins,
    readonly id: number,
    readonly name: string,
  ) {}

  get high(): boolean {
    return this.clip ? this.clip.isHigh : this.voltage > 0;
  }

  get sensesTouch(): boolean {
    return this.mode === "touch";
  }

  get isPulledUp(): boolean {
    return this.pull === PIN_MAX;
  }

  get reportsChanges(): boolean {
    return this.reports !== undefined && (!this.clip || this.mode === "digital-in");
  }

  private get voltage(): number {
    return this.clip ? this.clip.level : (this.driven ?? this.pull ?? 0);
  }

  use(mode: PinView["mode"]): void {
    if (this.mode === mode) return;
    this.mode = mode;
    this.changed();
    if (this.sensesTouch || this.reportsChanges) this.clip?.startListening();
  }

  readDigital(): number {
    this.use("digital-in");
    this.pins.pulses.read(this);
    return Number(this.high);
  }

  readAnalog(): number {
    if (!this.board.model.analogPins.includes(this.name)) {
      this.board.warn("analog", NO_VOLTMETER);
      return NOT_SUPPORTED;
    }
    this.use("analog-in");
    return this.voltage;
  }

  write(mode: "digital-out" | "analog-out", level: number): void {
    this.mode = mode;
    this.level = level;
    this.changed();
  }

  writeDigital(value: number): void {
    if (!this.takes(value, 1)) return;
    const wasHigh = this.mode === "digital-out" && this.level > 0;
    this.write("digital-out", (value | 0) * PIN_MAX);
    if (this.level > 0 === wasHigh) return;
    if (wasHigh) this.pins.pulses.fell(this);
    else this.pins.pulses.rose(this);
  }

  writeAnalog(value: number): void {
    if (this.takes(value, PIN_MAX)) this.write("analog-out", value | 0);
  }

  setPeriod(micros: Micros): void {
    if (micros < 1) return;
    this.period = micros;
    this.changed();
  }

  pullTo(level: number | undefined): void {
    this.pull = level;
    this.changed();
  }

  /** An angle above 180 counts as 180, but one below 0 is ignored. */
  writeServo(degrees: number): void {
    const angle = Math.min(SERVO_MAX, degrees | 0);
    if (!this.takes(angle, SERVO_MAX)) return;
    const { shortest, span } = SERVO_MICROS;
    this.turnServo(angle, shortest + Math.floor((angle * span) / SERVO_MAX));
  }

  pulseServo(micros: number): void {
    const { shortest, span } = SERVO_MICROS;
    this.turnServo(((micros - shortest) * SERVO_MAX) / span, micros | 0);
  }

  report(events: Pin["reports"]): void {
    this.reports = events;
    if (!events) return;
    if (events === "pulses") this.pins.pulses.listener ??= this;
    this.use("digital-in");
    this.clip?.startListening();
  }

  turned(isHigh: boolean): void {
    const { board, id } = this;
    const length = Math.round((board.uptime - this.changedAt) * 1000);
    this.changedAt = board.uptime;
    if (!this.reportsChanges) return;
    if (this.reports === "edges") return board.raise(id, isHigh ? pinEvents.rise : pinEvents.fall);
    board.pins.lastPulse = length;
    board.events.raise(id, isHigh ? pinEvents.pulseLow : pinEvents.pulseHigh, this.clip && length);
  }

  drive(): Drive | undefined {
    const { mode, level, period, pull } = this;
    if (mode === "digital-out") return this.output(level, 0, 0);
    if (mode === "analog-out") {
      return this.output(level, period, Math.round((period * level) / PIN_MAX));
    }
    if (mode === "servo") {
      const high = Math.min(this.servoPulse, USUAL_PERIOD);
      return this.output(Math.ceil((PIN_MAX * high) / USUAL_PERIOD), USUAL_PERIOD, high);
    }
    // Until its program reads it or pulls it up, a pin is joined to nothing inside the chip.
    const isPulled = pull !== undefined && mode !== "touch" && (mode !== undefined || pull > 0);
    return isPulled ? { strength: strengths.pull, level: pull } : undefined;
  }

  view(mode: PinView["mode"]): PinView {
    const values: Record<PinView["mode"], number> = {
      "digital-in": Number(this.voltage > 0),
      "analog-in": this.voltage,
      touch: Number(this.board.controls.isDown(this.id)),
      "digital-out": Number(this.level > 0),
      "analog-out": this.level,
      servo: this.angle,
    };
    return { name: this.name, mode, value: values[mode] };
  }

  private changed(): void {
    this.board.changed();
    this.clip?.update();
    this.pins.tellParts(this);
  }

  private turnServo(degrees: number, pulse: Micros): void {
    this.mode = "servo";
    this.angle = clamp(0, SERVO_MAX, degrees | 0);
    this.servoPulse = pulse;
    const { connector } = this.pins;
    if (!connector.isTaken(this.name)) connector.guess({ type: "servo", pin: this.name });
    this.changed();
  }

  private output(level: number, period: Micros, high: Micros): Drive {
    const { board } = this;
    const { now, site } = board.scheduler;
    const blame = (message: Words): void => warnAt(board, site, message);
    return { strength: strengths.output, level, wave: squareWave(now, period, high), blame };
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

/** A short comes to light after the call that made it, when the program is elsewhere. */
function warnAt(board: Board, site: number, message: Words): void {
  const running = board.scheduler.site;
  board.scheduler.site = site;
  board.warn("short", message);
  board.scheduler.site = running;
}

/** The edge connector. A pin comes into being when it is first named. */
export class Pins {
  /** In microseconds. */
  lastPulse: number = 0;
  readonly serialLine: SerialLine;
  readonly pulses: PulseWatch;
  private readonly pins: Map<number, Pin> = new Map();
  private readonly contacts: readonly Contact[];
  /** Those of the pins that have a part but no lead. */
  private partContacts: readonly Contact[];
  private madeConnector: Connector | undefined;

  constructor(
    private readonly board: Board,
    before?: Pins,
  ) {
    const { bench, id, model } = board;
    this.serialLine = new SerialLine(board);
    this.pulses = new PulseWatch(board);
    this.madeConnector = before?.madeConnector;
    if (this.madeConnector) this.madeConnector.board = board;
    this.partContacts = before?.partContacts ?? [];
    for (const pin of before?.pins.values() ?? []) this.get(pin.id)!.driven = pin.driven;
    const contacts = bench.plan.wires?.length ? bench.shared(Circuit).contactsOf(id) : [];
    this.contacts = contacts.filter(({ terminal }) => model.terminals.includes(terminal.pin));
    for (const contact of this.contacts) this.connect(contact);
    for (const contact of this.partContacts) this.clipOn(contact);
    board.scheduler.whenStopped(() => {
      // A program that has crashed leaves its pins as they were.
      if (board.error && board.powered) return;
      this.madeConnector?.letGo();
      for (const contact of [...this.contacts, ...this.partContacts]) {
        const staysOn = board.powered && contact.terminal.pin in RAILS;
        if (!staysOn) contact.set(undefined, board.scheduler.now);
      }
    });
  }

  get connector(): Connector {
    return (this.madeConnector ??= new Connector(this.board));
  }

  addParts(): void {
    for (const plan of Connector.plansFor(this.board)) this.connector.add(plan);
  }

  parts(): PartView[] {
    return this.madeConnector?.views() ?? [];
  }

  tellParts(pin: Pin): void {
    this.madeConnector?.follow(pin);
  }

  switchPartsOff(): void {
    this.madeConnector?.powerOff();
  }

  /** What a part at the pin is joined to: the pin's leads, or else the pin alone. */
  netAt(pin: Pin): Net {
    if (!pin.clip) {
      const { bench, id } = this.board;
      const contact = new Net(bench).add({ device: id, pin: pin.name });
      this.partContacts = [...this.partContacts, contact];
      this.clipOn(contact).update();
    }
    return pin.clip!.contact.net;
  }

  /** Says whether there is a part at the pin to be pressed. */
  pressPart(id: number, isDown: boolean): boolean {
    const handles = this.madeConnector?.handlesAt(this.board.model.pins.get(id) ?? "") ?? [];
    for (const handle of handles) handle.press?.(isDown);
    return handles.some((handle) => handle.press);
  }

  /** Warns if the board has no such pin. */
  get(id: number): Pin | undefined {
    const known = this.pins.get(id);
    if (known) return known;
    const name = this.board.model.pins.get(id);
    if (name === undefined) {
      this.board.warn(
        "pin",
        words("The board has no such pin. Choose one from the list, such as P0."),
      );
      return undefined;
    }
    this.pins.set(id, new Pin(this.board, this, id, name));
    return this.pins.get(id);
  }

  /** The pin, if it has a lead or a part. */
  wired(id: number): Pin | undefined {
    const pin = this.pins.get(id);
    return pin && (pin.clip || this.madeConnector?.isTaken(pin.name)) ? pin : undefined;
  }

  /** Something outside the board sets a pin's level. */
  drive(id: number, level: number): void {
    const pin = this.get(id)!;
    const knob = this.madeConnector?.handlesAt(pin.name).find((handle) => handle.set);
    if (knob) return knob.set!(Math.round(level));
    if (pin.clip) return pin.clip.contact.net.setByHand(Math.round(level));
    const wasHigh = pin.high;
    pin.driven = Math.round(level);
    if (pin.high !== wasHigh) pin.turned(!wasHigh);
  }

  /** A finger on a pin is felt at the other ends of its leads too. */
  touch(id: number, isTouched: boolean): void {
    const contact = this.wired(id)?.clip?.contact;
    contact?.net.touch(contact, isTouched);
  }

  view(): { pins: PinView[]; clips?: ClipView[]; parts?: PartView[] } {
    const inOrder = [...this.pins.values()].sort((a, b) => a.id - b.id);
    const pins = inOrder.flatMap((pin) => (pin.mode ? pin.view(pin.mode) : []));
    const parts = this.parts();
    return {
      pins,
      ...(this.contacts.length > 0 && { clips: this.contacts.map((contact) => contact.view()) }),
      ...(parts.length > 0 && { parts }),
    };
  }

  private connect(contact: Contact): void {
    const { board } = this;
    const { bench } = board;
    const level = RAILS[contact.terminal.pin];
    if (level !== undefined) {
      contact.listener = { netChanged: (): void => board.changed() };
      return contact.set({ strength: strengths.supply, level }, bench.clock.now);
    }
    this.clipOn(contact);
    bench.world.join(bench.shared(Circuit), board.id);
  }

  private clipOn(contact: Contact): Clip {
    const pin = this.get(pinNamed(this.board.model, contact.terminal.pin))!;
    return (pin.clip = new Clip(this.board, pin, contact));
  }
}
