// What the host hands the kernel. All of it is plain data, because it crosses into the sandbox.
import type { Budget } from "../memory-budget";
import type { Place } from "../problem";
import type { RobotModel } from "../world/robot-models";
import type { Choices } from "./choices";
import type { Conditions } from "./conditions";
import type { PartPlan } from "./part";

export interface CompiledProgram {
  readonly id: string;
  /** The id of a device kind. */
  readonly device: string;
  /** Panels only: the Arduino whose pin numbers it uses. */
  readonly board?: string;
  /** What the real devices have room for. */
  readonly budget?: Budget;
  /** JavaScript, which only `loadProgram` runs. */
  readonly code: string;
  /** Where each statement and call stands in the source. */
  readonly sites: readonly Place[];
  /** The same for its extensions. See sites.ts. */
  readonly innerSites?: readonly Place[];
  /** If it was compiled for the debugger: the statements at which that can stop. */
  readonly stops?: readonly Place[];
  /** With those of local variables, if it was compiled for the debugger. */
  readonly choices?: Choices;
  /** What its source says of the parts that it drives, and the pins can't. */
  readonly partHints?: readonly PartPlan[];
}

export interface DevicePlan {
  readonly id: string;
  readonly program: string;
  /** For a tile, Q and R on the hexagonal grid. For any other device, x and y in metres. */
  readonly at?: readonly [number, number];
  /** Tiles only: sixths of a turn clockwise. */
  readonly turn?: number;
  /** On the floor, in degrees: 0 faces +x, and 90 faces +y. */
  readonly heading?: number;
  /** What it sits in. `at` and `heading` are then where that starts. */
  readonly robot?: RobotModel;
  /** It is carried about the floor from the start. */
  readonly wanders?: boolean;
  /** What the user has clipped to its pins, set up or taken off. */
  readonly parts?: readonly PartPlan[];
  /** What people call it, such as "teacher". */
  readonly name?: string;
  /** Panels only: the text that is printed on it. */
  readonly label?: string;
}

export interface BenchPlan extends Conditions {
  readonly seed: number;
  readonly programs: readonly CompiledProgram[];
  readonly devices: readonly DevicePlan[];
}

/** Something done to a device from outside. A plan and its inputs fix a run, to the bit. */
export interface Input {
  /** Virtual milliseconds since the bench was switched on. */
  readonly time: number;
  readonly device: string;
  readonly action: string;
  readonly args: readonly string[];
}
