import type { Problem } from "../problem";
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
  /** It is one of the library's, whose English is in the catalogues. */
  readonly fromLibrary?: true;
  /** In the order in which they run. */
  readonly files: readonly SourceText[];
  readonly api: readonly Declaration[];
  readonly categories: readonly Category[];
}

/** A package as a project holds it, under its key. */
export interface StoredPackage {
  readonly files: PackageSource["files"];
  /** Where it was fetched, as MakeCode writes that: `github:owner/name#v1.2.0`. */
  readonly from?: string;
}

/** What a program wants beside its main file. */
export interface ExtensionRequest {
  readonly device: string;
  /** Keys of the project's packages, or of those in the library. */
  readonly uses: readonly string[];
  /** All of the project's, among which the dependencies are found too. */
  readonly packages: Readonly<Record<string, StoredPackage>>;
  /** The program's own further files, in the order in which they run. */
  readonly files?: PackageSource["files"];
}

/** The answer to a request. It is plain data, so the page can have it without a parser. */
export interface Extensions {
  /** Equal only where all else is. */
  readonly id: string;
  /** Dependencies first, and the program's own files last. */
  readonly packages: readonly Package[];
  /** The keys of the built-in packages that give way, since one of these has their namespace. */
  readonly replaces?: readonly string[];
  /** Why any are not among them, and warnings. */
  readonly problems: readonly Problem[];
}
