// A part is a thing with pins and no program. It sees what the pins do, and never who drove them.
import type { Json, JsonObject } from "../json";
import type { Value, Words } from "../words";
import type { Bench } from "./bench";
import type { Micros } from "./clock";
import type { DevicePlan } from "./plan";

/** A part as a project keeps it. Its further keys are the settings of its kind, and untrusted. */
export interface PartPlan extends JsonObject {
  readonly kind: string;
  readonly pin?: string;
  /** On the I²C bus, in place of a pin. */
  readonly address?: number;
  /** The user has taken it off, so it is not guessed either. With no place, none of its kind is. */
  readonly off?: boolean;
  /** These are only settings: the part is there once the program drives it. */
  readonly guessed?: boolean;
}

export function isSamePart(a: PartPlan, b: PartPlan): boolean {
  return a.kind === b.kind && a.pin === b.pin && a.address === b.address;
}

/** All that its picture, a check and `run --json` know of a part. */
export interface PartView extends JsonObject {
  readonly kind: string;
  readonly pin?: string;
  readonly address?: number;
  /** It is built into another part, and can't be changed or taken off. */
  readonly builtIn?: true;
}

/** What the board puts out at a pin. */
export interface Output {
  /** From 0 to 1023, averaged over time. */
  readonly level: number;
  readonly wave?: { readonly period: Micros; readonly high: Micros };
}

/** A chip on the I²C bus. The bytes that it is given are the program's, so it keeps only copies. */
export interface Chip {
  write(bytes: Uint8Array): void;
  /** Fills in its answer. The bytes are zeros at first. */
  read(bytes: Uint8Array): void;
}

/** What a person can do to a part, by the inputs that name its pin. */
export interface Handle {
  /** `down P1`, `up P1` and `click P1`. */
  press?(isDown: boolean): void;
  /** `set P1 512`. */
  set?(level: number): void;
}

/**
 * A board's edge connector, as its parts see it. It outlasts a reset. No other part is guessed at a
 * pin or an address that one has named here. A pin that the board lacks is joined to nothing.
 */
export interface Port {
  readonly bench: Bench;
  readonly device: string;
  /** The board's moment. While its program runs, that is ahead of the bench's clock. */
  readonly now: Micros;
  readonly isPowered: boolean;
  /** Hears at once what this board puts out. Nothing means that it has let go, as at a reset. */
  onOutput(pin: string, listener: (output: Output | undefined) => void): void;
  /** Hears by the bench's clock what the pin is driven to, also through a lead: 0 to 1023. */
  onLevel(pin: string, listener: (level: number) => void): void;
  /** Hears each WS2812 frame. The bytes are the program's. */
  onFrame(pin: string, listener: (bytes: Uint8Array) => void): void;
  onHand(pin: string, handle: Handle): void;
  answerAt(address: number, chip: Chip): void;
  /** Holds an input from 0 to 1023, from the bench's present on, or lets it go. Edges raise events. */
  hold(pin: string, level: number | undefined): void;
  /** Holds an input low from `now` on, but high for `length` from `from`. It replaces the last. */
  pulse(pin: string, from: Micros, length: Micros): void;
  /** Whether the program expects something that is pressed to take this pin low. */
  idlesHigh(pin: string): boolean;
  /** What `set NAME VALUE [PIN]` has said of the world round the part at this pin. */
  reading(name: string, pin: string): number | undefined;
  /** What the program has said of the part at this pin, such as a panel's width. */
  hints(pin: string): JsonObject;
  /** A part's view would differ. */
  changed(): void;
}

export interface Part {
  view(): PartView;
  /** The parts that are built into it. */
  readonly carries?: readonly Part[];
  /** The board has been switched off, and the part with it. A reset leaves a part alone. */
  powerOff?(): void;
}

/** A high pulse that the board has put out. */
export interface Pulse {
  readonly pin: string;
  readonly length: Micros;
  readonly end: Micros;
  /** How long the pin had been low since its pulse before. */
  readonly quiet: Micros;
}

/** Something that a program did where no part is. */
export type Sign =
  | { readonly type: "frame" | "servo"; readonly pin: string }
  | { readonly type: "i2c"; readonly address: number }
  | {
      /** Just after a pulse, it waits for one at an idle pin: by `pulseIn`, a loop or an event. */
      readonly type: "measure" | "poll" | "listen";
      readonly pin: string;
      readonly after: Pulse;
    };

/** Something that a part's view says, as the end of a sentence that begins with when. */
export interface Fact {
  /** Its value is a list, so that two numbers are not a range. */
  readonly isList?: boolean;
  /** `true` and `false` come as texts. */
  say(part: Words, value: Value): Words;
  /** Where two values are too long to be set side by side. `wanted` is untrusted. */
  sayMiss?(part: Words, found: Json, wanted: Json): Words | undefined;
}

export interface PartKind {
  /** Saved in projects: never rename one. */
  readonly id: string;
  /** It has an address, and so needs no pin. Nor does one that is `fitted`. */
  readonly isOnBus?: boolean;
  /** `sign` is what it was guessed from, if it was. */
  create(port: Port, plan: PartPlan, sign?: Sign): Part;
  /** The part that the program seems to be driving, if it is of this kind. */
  guess?(sign: Sign): PartPlan | undefined;
  /** As the subject of a sentence: "the servo at P1". A check may leave the pin out. */
  title?(part: PartView): Words;
  /** What a check can ask of it, by the key in its view. The recorder takes the first that is there. */
  readonly facts?: Readonly<Record<string, Fact>>;
  /** The part that a device has by another of its keys than `parts`. */
  fitted?(device: DevicePlan): PartPlan | undefined;
}
