import type { JsonObject } from "../../json";
import type { Bench } from "../../kernel/bench";
import type { Micros } from "../../kernel/clock";
import type { Chip, Handle, Output, Part, PartPlan, PartView, Port, Sign } from "../../kernel/part";
import { isSamePart } from "../../kernel/part";
import { FULL_LEVEL, strengths, type Drive } from "../../links/drive";
import type { Contact } from "../../links/net";
import { keyOfWords, words, type Words } from "../../words";
import type { Board } from "./board";
import type { Pin } from "./pins";

/** All that parts have asked of one pin. */
interface Socket {
  readonly outputs: ((output: Output | undefined) => void)[];
  readonly frames: ((bytes: Uint8Array) => void)[];
  readonly handles: Handle[];
  /** Through which parts hold the pin. */
  holder?: Contact;
  pulse?: { readonly from: Micros; readonly until: Micros };
}

const NO_HINTS: JsonObject = {};

function heldAt(level: number): Drive {
  return { strength: strengths.part, level };
}

/** The parts on one board. It outlasts a reset, and a board has none until it needs one. */
export class Connector implements Port {
  readonly bench: Bench;
  readonly device: string;
  private readonly parts: Part[] = [];
  private readonly sockets: Map<string, Socket> = new Map();
  private readonly chips: Map<number, Chip> = new Map();
  private readonly readings: Map<string, { all?: number; byPin: Map<string, number> }> = new Map();
  private readonly hinted: Map<string, JsonObject> = new Map();

  /** After a reset, `board` is the new one. */
  constructor(public board: Board) {
    this.bench = board.bench;
    this.device = board.id;
    for (const { pin, ...settings } of board.setup.program.partHints ?? []) {
      if (pin) this.hint(pin, settings);
    }
  }

  /** What a board has on it from the start. */
  static plansFor({ bench, setup }: Board): PartPlan[] {
    const fitted = bench.partKinds.flatMap((kind) => kind.fitted?.(setup.plan) ?? []);
    const placed = (setup.plan.parts ?? []).filter((plan) => !plan.off && !plan.guessed);
    return [...fitted, ...placed].filter(
      (plan, i, all) => all.findIndex((each) => isSamePart(each, plan)) === i,
    );
  }

  get now(): Micros {
    return this.board.scheduler.now;
  }

  get isPowered(): boolean {
    return this.board.powered;
  }

  add(plan: PartPlan, sign?: Sign): void {
    const kind = this.bench.partKinds.find(({ id }) => id === plan.kind);
    if (!kind || (kind.fitted && !kind.fitted(this.board.setup.plan))) {
      return this.leaveOut(plan, words("There is no such part."));
    }
    if (!kind.isOnBus && !kind.fitted && !this.pinNamed(plan.pin ?? "")) {
      const list = [...this.board.model.pins.values()].join(", ");
      return this.leaveOut(plan, words("It needs one of the pins {list}.", { list }));
    }
    this.parts.push(kind.create(this, plan, sign));
    this.changed();
  }

  /** Adds the part that the program seems to be driving, unless the user has taken that off. */
  guess(sign: Sign): void {
    const { parts = [] } = this.board.setup.plan;
    for (const kind of this.bench.partKinds) {
      const guessed = kind.guess?.(sign);
      if (!guessed || parts.some((plan) => plan.off && isSamePart(plan, { kind: kind.id })))
        continue;
      const chosen = parts.find((plan) => isSamePart(plan, guessed));
      if (!chosen?.off) return this.add({ ...chosen, ...guessed }, sign);
    }
  }

  isTaken(pin: string): boolean {
    return this.sockets.has(pin);
  }

  views(): PartView[] {
    return this.parts.flatMap((part) => [
      part.view(),
      ...(part.carries ?? []).map((each) => ({ ...each.view(), builtIn: true as const })),
    ]);
  }

  powerOff(): void {
    for (const part of this.parts) {
      for (const each of [part, ...(part.carries ?? [])]) each.powerOff?.();
    }
  }

  /** Tells the parts at a pin what it has become. */
  follow(pin: Pin): void {
    const outputs = this.sockets.get(pin.name)?.outputs;
    if (!outputs?.length) return;
    const drive = pin.drive();
    for (const listener of outputs)
      listener(drive?.strength === strengths.output ? drive : undefined);
  }

  /** The board has let go of all its pins. */
  letGo(): void {
    for (const { outputs } of this.sockets.values()) {
      for (const listener of outputs) listener(undefined);
    }
  }

  /** For a frame that is about to be sent, which may bring a strip. */
  frameTakersAt(pin: string): Readonly<Socket["frames"]> {
    if (!this.isTaken(pin)) this.guess({ type: "frame", pin });
    return this.sockets.get(pin)?.frames ?? [];
  }

  chipAt(address: number): Chip | undefined {
    return this.chips.get(address);
  }

  handlesAt(pin: string): readonly Handle[] {
    return this.sockets.get(pin)?.handles ?? [];
  }

  /** The pulse that a part is giving at a pin, or is about to give. */
  pulseAt(pin: string): Socket["pulse"] {
    const pulse = this.sockets.get(pin)?.pulse;
    return pulse && pulse.until > this.now ? pulse : undefined;
  }

  /** Without a pin, it holds for all parts. */
  setReading(name: string, value: number, pin?: string): void {
    const known = this.readings.get(name) ?? { byPin: new Map<string, number>() };
    if (pin) known.byPin.set(pin, value);
    this.readings.set(name, pin ? known : { all: value, byPin: new Map() });
  }

  hint(pin: string, settings: JsonObject): void {
    this.hinted.set(pin, { ...this.hints(pin), ...settings });
    this.changed();
  }

  onOutput(pin: string, listener: (output: Output | undefined) => void): void {
    this.socket(pin).outputs.push(listener);
  }

  onLevel(pin: string, listener: (level: number) => void): void {
    this.socket(pin);
    const contact = this.newContact(pin);
    if (!contact) return;
    contact.listener = {
      netChanged(): void {
        const { winner } = contact.net;
        listener(winner && winner.strength > strengths.pull ? winner.level : 0);
      },
    };
  }

  onFrame(pin: string, listener: (bytes: Uint8Array) => void): void {
    this.socket(pin).frames.push(listener);
  }

  onHand(pin: string, handle: Handle): void {
    this.socket(pin).handles.push(handle);
  }

  answerAt(address: number, chip: Chip): void {
    this.chips.set(address, chip);
  }

  hold(pin: string, level: number | undefined): void {
    this.holderAt(pin)?.set(level === undefined ? undefined : heldAt(level), this.bench.clock.now);
  }

  pulse(pin: string, from: Micros, length: Micros): void {
    const holder = this.holderAt(pin);
    holder?.set(heldAt(0), this.now);
    holder?.set(heldAt(FULL_LEVEL), from);
    holder?.set(heldAt(0), from + length);
    this.socket(pin).pulse = { from, until: from + length };
  }

  idlesHigh(name: string): boolean {
    const pin = this.pinNamed(name);
    return pin !== undefined && (pin.sensesTouch || pin.isPulledUp || !!pin.clip?.isPulledUp);
  }

  reading(name: string, pin: string): number | undefined {
    const known = this.readings.get(name);
    return known?.byPin.get(pin) ?? known?.all;
  }

  hints(pin: string): JsonObject {
    return this.hinted.get(pin) ?? NO_HINTS;
  }

  changed(): void {
    this.board.changed();
  }

  private socket(pin: string): Socket {
    if (!this.sockets.has(pin)) this.sockets.set(pin, { outputs: [], frames: [], handles: [] });
    return this.sockets.get(pin)!;
  }

  private holderAt(pin: string): Contact | undefined {
    return (this.socket(pin).holder ??= this.newContact(pin));
  }

  private newContact(name: string): Contact | undefined {
    const pin = this.pinNamed(name);
    return pin && this.board.pins.netAt(pin).add({ device: this.device, pin: name });
  }

  private pinNamed(name: string): Pin | undefined {
    const { model, pins } = this.board;
    const id = [...model.pins].find(([, each]) => each === name)?.[0];
    return id === undefined ? undefined : pins.get(id);
  }

  private leaveOut({ kind }: PartPlan, reason: Words): void {
    const message = words("The part “{kind}” of device “{device}” is left out. {reason}", {
      kind,
      device: this.device,
      reason,
    });
    this.bench.warnings.set(keyOfWords(message), { severity: "warning", message });
  }
}
