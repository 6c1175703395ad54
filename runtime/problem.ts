import type { Words } from "./words";

/** Offsets into a program's source; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A span and where it starts, counted from 1. */
export interface Place extends Span {
  readonly line: number;
  readonly column: number;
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
