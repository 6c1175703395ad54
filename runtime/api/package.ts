import type { Category, Declaration } from "./declaration";

export interface SourceText {
  readonly name: string;
  readonly text: string;
}

/** Files of the devices' own TypeScript, as their author keeps them. */
export interface PackageSource {
  readonly key: string;
  /** By name. With a `pxt.json`, only those that it lists count. */
  readonly files: Readonly<Record<string, string>>;
}

/**
 * - `builtIn`: a program has it without asking. It is compiled only if the program names it, and
 *   steps aside if the program takes its name for something else.
 * - `used`: a program has asked for it, so its top level always runs.
 * - `own`: the program's own files beside its main one.
 */
export type PackageRole = "builtIn" | "used" | "own";

/** A package as it has been read for one kind of device. It is plain data, and needs no parser. */
export interface Package {
  readonly key: string;
  readonly role: PackageRole;
  /** In the order in which they run. */
  readonly files: readonly SourceText[];
  readonly api: readonly Declaration[];
  readonly categories: readonly Category[];
}
