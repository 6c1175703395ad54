import type { Json } from "../json";
import type { Device } from "./device";
import type { Scheduler, SchedulerOwner } from "./scheduler";
import type { Callback } from "./task";

/** One device's variables of the top level. */
export type Globals = Record<string, unknown>;

/** A program's functions and classes. All its devices share them, and take turns. */
export interface Code {
  /** The user's names for the globals. */
  readonly names: readonly (readonly [name: string, key: string])[];
  /** The top level. */
  readonly main: Callback;
  /** Those of the kind's `entryPoints` that the program declares. */
  readonly entryPoints: Readonly<Partial<Record<string, Callback>>>;
  /** Says whose turn it is. Given nothing it is nobody's, and none of the code may run. */
  runAs(device?: SchedulerOwner, scheduler?: Scheduler, globals?: Globals): void;
}

/** One device's copy of a program. */
export interface ProgramInstance {
  readonly code: Code;
  readonly globals: Globals;
  /** The top level's variables as they are now, by the user's names; or only one of them. */
  variables(only?: string): Record<string, Json>;
  /** The bytes that the program can reach. It may stop counting once it is past the limit. */
  measure(): number;
  /** Empties the top level's variables. */
  release(): void;
}

export type ProgramFactory = (device: Device) => ProgramInstance;
