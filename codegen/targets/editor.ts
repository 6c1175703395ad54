import type ts from "typescript";
import type { Rewrite } from "./source-edits";

export type Rule = (node: ts.Node) => Rewrite | undefined;

/** For an editor in which a project is for one of the kind's boards. */
export interface BoardPackages {
  /** The package that a project needs, by the board's id. */
  readonly packages: Readonly<Record<string, string>>;
  /** The bench's board, then those to try for a program that doesn't suit it. */
  readonly preferred: readonly string[];
  /** A project from before this release names no board, and is for this one. */
  readonly early: { readonly before: string; readonly board: string };
}

/** MakeCode's editor for one kind of device. */
export interface MakeCodeEditor {
  /** Our kind of device. */
  readonly device: string;
  /** MakeCode's names for it; the first is today's. */
  readonly targets: readonly string[];
  /** The release whose API we mirror. An editor rewrites the calls of a project that names none. */
  readonly versions: { readonly target: string; readonly pxt: string };
  /** The packages of a project that we write. */
  readonly packages: readonly string[];
  /** Others whose calls the bench has, with the names that older releases gave them. */
  readonly otherPackages: readonly string[];
  /** What its libraries declare beyond the micro:bit's, whose names set-up reads. */
  readonly ownNames?: readonly string[];
  readonly boards?: BoardPackages;
  /** Its first release with fractions. */
  readonly fractionsSince: string;
  /** For code that is still valid but once meant something else, each with the release that ended that. The oldest first. */
  readonly oldMeanings: readonly (readonly [since: string, rule: Rule])[];
  /** For calls that are errors today. */
  readonly oldCalls?: Rule;
}
