import type { Json } from "../json";
import type { Device } from "./device";
import type { Callback } from "./task";

/** One device's copy of a program, with variables of its own. */
export interface ProgramInstance {
  /** The top level. */
  readonly main: Callback;
  /** Those of the kind's `entryPoints` that the program declares. */
  readonly entryPoints: Readonly<Partial<Record<string, Callback>>>;
  /** The program's functions may only run between these two, which tell them whose turn it is. */
  enter(): void;
  leave(): void;
  /** The top level's variables as they are now, by the user's names; or only one of them. */
  variables(only?: string): Record<string, Json>;
  /** The bytes that the program can reach. It may stop counting once it is past the limit. */
  measure(): number;
  /** Empties the top level's variables. */
  release(): void;
}

export type ProgramFactory = (device: Device) => ProgramInstance;
