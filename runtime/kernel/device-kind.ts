import type { Category, Declaration } from "../api/declaration";
import type { Target } from "../memory-budget";
import type { Words } from "../words";
import type { Device, DeviceSetup } from "./device";
import type { PartView } from "./part";
import type { Message } from "./records";

/** The shape of a device's `leds`: a list of rows or, if there is one row, that row alone. */
export interface Lights {
  readonly rows: number;
  readonly columns: number;
  /** A light is one level, shown in red, or `[r, g, b]`. */
  readonly colours: "red" | "rgb";
  /** The brightest level. */
  readonly full: number;
}

/** A way for messages to go from one device to another. */
export type LinkType = Exclude<Message["via"], "i2c">;

/** A file that a real device takes. */
export type Format = "hex" | "mkcd" | "ino" | "flow";

/** Constants whose values depend on the board that a program is for. */
export interface PinNames {
  /** Undefined if it is not a pin's name. */
  numberOf(name: string, board?: string): number | undefined;
  /** No board's pin has a larger number. */
  readonly last: number;
}

export interface TrialInput {
  /** An action and its arguments: `click A`. */
  readonly input: string;
  /** It is tried only on a program with this in its text. */
  readonly ifSourceHas?: string;
}

/** An input that a group of devices can be given with one button. */
export interface GroupInput {
  /** An action and its arguments: `click A`. */
  readonly input: string;
  /** Short, for the button. A text that is printed on the device is the same in every language. */
  readonly label: Words | string;
}

/** All that the rest of Glowbench knows of a kind of device. */
export interface DeviceKind {
  /** Saved in projects: never rename one. */
  readonly id: string;
  readonly name: Words;
  /** `cpp` programs must also have a C++ form, and their numbers have sizes. */
  readonly dialect: "static-typescript" | "cpp";
  /** In the `cpp` dialect: a text can be printed as it is written, but is no value. */
  readonly lacksTexts?: boolean;
  readonly pinNames?: PinNames;
  /** Its own calls, the language's library included, in the toolbox's order. */
  readonly api: readonly Declaration[];
  /** The device's own drawers in the toolbox, in order. */
  readonly categories: readonly Category[];
  /**
   * Its real device runs this engine, and not MakeCode's firmware: a list or a text works as one
   * through `any`, and values are JavaScript's.
   */
  readonly javaScriptValues?: boolean;
  /** Functions that the device calls if the program declares them, with their blocks' wording. */
  readonly entryPoints?: Readonly<Record<string, Words>>;
  /** The source of a new program. */
  readonly starter: string;
  /** For the terminal's picture, and that of a check. */
  readonly lights: Lights;
  readonly links?: readonly LinkType[];
  /** The pins that take a lead, in capitals. */
  readonly terminals?: readonly string[];
  /** Kinds of one family have the same inputs, lights and links, so a check for one suits them all. */
  readonly family?: string;
  /** Whether its devices stand on the hexagonal grid. */
  readonly tiled?: boolean;
  /** Whether a bench's `startSpread` and `clockDrift` apply to its devices. */
  readonly keepsOwnTime?: boolean;
  /** For each action of its own, a check that throws a `UserError` for arguments it can't take. */
  readonly actions: Readonly<Record<string, (args: readonly string[]) => void>>;
  /** Actions that are not meant for the program, and so work on a device that is off too. */
  readonly passesOn?: readonly string[];
  /** Actions whose effect outlasts a reset, such as a tilt. They too work on a device that is off. */
  readonly lasting?: readonly string[];
  /**
   * For a button that bounces: the milliseconds that each of its actions needs to itself. A
   * player's next one waits for that, since in slow motion every finger is too quick.
   */
  readonly settling?: Readonly<Partial<Record<string, number>>>;
  /** What the buttons do that play several chosen devices at once. */
  readonly groupInputs?: readonly GroupInput[];
  /** What is done to a program, a second apart, to see how much memory it needs. */
  readonly trialInputs?: readonly TrialInput[];
  /** The one that goes straight onto the real device comes first. */
  readonly formats?: readonly Format[];
  /** The real boards that its programs go to, the one with the least memory first. */
  readonly boards?: readonly Target[];
  /**
   * Set if a file is for one of the boards alone, and says which until the user chooses. The one
   * `suiting` the program's calls may change with an edit, so there the program keeps a choice.
   */
  readonly defaultBoard?: "first" | "suiting";
  /** Only of a kind whose pins take parts. */
  readonly partsOf?: (device: Device) => readonly PartView[];
  /** After a reset, `before` is the device as it was: its place, its tilt, the buttons held. */
  create(setup: DeviceSetup, before?: Device): Device;
}
