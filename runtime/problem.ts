import { UserError, words, type Words } from "./words";

/** Offsets into a file; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A span and where it starts, counted from 1. */
export interface Place extends Span {
  readonly line: number;
  readonly column: number;
  /** `KEY/NAME` in a package. Absent in a program's main file, and in a sketch that has only one. */
  readonly file?: string;
}

/** An extension that a program needs, and doesn't have. */
export interface MissingPackage {
  readonly key: string;
  /** Where to fetch it, if that is known: `github:owner/name#v1.2.0`. */
  readonly from?: string;
  /** The key of the package that needs it. Absent if the program itself does. */
  readonly neededBy?: string;
}

/** Anything that the user should be told about a file or a program, while editing or running. */
export interface Problem {
  readonly severity: "error" | "warning";
  readonly message: Words;
  readonly program?: string;
  readonly device?: string;
  readonly place?: Place;
  /** Where it lies in a package, if `place` is the program's call that leads there. */
  readonly inside?: Place;
  /** Getting this would mend it. */
  readonly lacks?: MissingPackage;
}

/** For a place in a package's file. */
export function packageOf({ file = "" }: Place): string {
  return file.slice(0, file.indexOf("/"));
}

export function insidePackage(place: Place, reason: Words): Words {
  return words("In the extension “{key}”: {reason}", { key: packageOf(place), reason });
}

export function isError({ severity }: Problem): boolean {
  return severity === "error";
}

export function hasErrors(problems: readonly Problem[]): boolean {
  return problems.some(isError);
}

/** A file that is refused because of one of its lines. */
export class LineError extends UserError {
  constructor(
    readonly line: number,
    readonly reason: Words,
    readonly file?: string,
  ) {
    super(
      file
        ? words("{file}, line {line}: {reason}", { file, line, reason })
        : words("Line {line}: {reason}", { line, reason }),
    );
  }

  get problem(): Problem {
    const { line, file } = this;
    const place = { start: 0, end: 0, line, column: 1, ...(file && { file }) };
    return { severity: "error", message: this.reason, place };
  }
}
