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
  /** Absent in a program's main file, and in a sketch that has only one. */
  readonly file?: string;
}

/** Anything that the user should be told about a file or a program, while editing or running. */
export interface Problem {
  readonly severity: "error" | "warning";
  readonly message: Words;
  readonly program?: string;
  readonly device?: string;
  readonly place?: Place;
}

export function hasErrors(problems: readonly Problem[]): boolean {
  return problems.some((problem) => problem.severity === "error");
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
