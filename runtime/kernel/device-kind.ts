import type { Category, Declaration } from "../api/declaration";
import type { Words } from "../words";
import type { Device, DeviceSetup } from "./device";

/** All that the rest of Glowbench knows of a kind of device. */
export interface DeviceKind {
  /** Saved in projects: never rename one. */
  readonly id: string;
  readonly name: Words;
  /** `cpp` programs must also have a C++ form, and their numbers have sizes. */
  readonly dialect: "static-typescript" | "cpp";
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
  /** Whether its devices stand on the hexagonal grid. */
  readonly tiled?: boolean;
  /** For each action but `reset` and `off`, a check that throws a `UserError` for arguments it can't take. */
  readonly actions: Readonly<Record<string, (args: readonly string[]) => void>>;
  /** Actions that are not meant for the program, and so work on a device that is off too. */
  readonly passesOn?: readonly string[];
  /**
   * For a button that bounces: the milliseconds that each of its actions needs to itself. A
   * player's next one waits for that, since in slow motion every finger is too quick.
   */
  readonly settling?: Readonly<Partial<Record<string, number>>>;
  /** After a reset, `before` is the device as it was: its place, its tilt, the buttons held. */
  create(setup: DeviceSetup, before?: Device): Device;
}
