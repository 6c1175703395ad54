/**
 * Macros, under the headers that define them; `C` and `C++` stand for the compiler itself. Each is
 * `NAME=value`, `NAME()` if it has parameters, or a bare `NAME` if its value is no plain number or
 * depends on the toolchain's version.
 */
export type MacroTable = Readonly<Record<string, string>>;
