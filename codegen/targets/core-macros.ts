/**
 * Macros, under the headers that define them; `C` and `C++` stand for the compiler itself. Each is
 * `NAME=value`, `NAME()` if it has parameters, or a bare `NAME` if its value is no plain number or
 * depends on the toolchain's version.
 */
export type MacroTable = Readonly<Record<string, string>>;

export interface CoreMacros {
  readonly tables: readonly MacroTable[];
  /** What is read in place of some of them: one definition a line, as it would follow `#define`. */
  readonly standIns: string;
  /** Its Arduino.h has binary.h's names, such as `B0101`. */
  readonly hasBinaryNames?: boolean;
}
