// What the host hands the kernel. All of it is plain data, because it crosses into the sandbox.
import type { Budget } from "../memory-budget";
import type { Place } from "../problem";
import type { Faults } from "./faults";
import type { Choices } from "./choices";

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
  /** If it was compiled for the debugger: the statements at which that can stop. */
  readonly stops?: readonly Place[];
  /** With those of local variables, if it was compiled for the debugger. */
  readonly choices?: Choices;
}

export interface DevicePlan {
  readonly id: string;
  readonly program: string;
  /** Tiles only: Q and R on the hexagonal grid, and sixths of a turn clockwise. */
  readonly at?: readonly [q: number, r: number];
  readonly turn?: number;
  /** Panels only: the text that is printed on it. */
  readonly label?: string;
}

export interface BenchPlan {
  readonly seed: number;
  readonly programs: readonly CompiledProgram[];
  readonly devices: readonly DevicePlan[];
  readonly faults?: Faults;
}

/** Something done to a device from outside. A plan and its inputs fix a run, to the bit. */
export interface Input {
  /** Virtual milliseconds since the bench was switched on. */
  readonly time: number;
  readonly device: string;
  readonly action: string;
  readonly args: readonly string[];
}
