// Asks a compiler which names a sketch can't use with its core.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";

export interface Core {
  /** The start of its programs' names, such as `avr-`. */
  tools: string;
  flags: string[];
  /** The C++ that stands before a sketch. */
  prelude: string;
  /** The archives that a sketch is linked with. */
  libraries: string[];
}

function output(command: string, args: string[], input = "") {
  const { stdout, stderr, error } = spawnSync(command, args, {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  assert.ok(!error && !stderr.includes("fatal error"), `${command}: ${error?.message ?? stderr}`);
  return { stdout, stderr };
}

const all = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, name]) => name);

/** Its macros, its global declarations and its libraries' symbols, but none that starts with "_". */
export function namesTakenBy({ tools, flags, prelude, libraries }: Core) {
  const compile = (options: string[], code: string) =>
    output(`${tools}g++`, [...flags, ...options, "-x", "c++", "-"], code);
  const macros = new Set(all(compile(["-E", "-dM"], prelude).stdout, /^#define ([a-z]\w*)/gim));
  const words = new Set(all(compile(["-E", "-P"], prelude).stdout, /\b([a-z]\w*)/gi));
  const candidates = [...words].filter((name) => !macros.has(name));
  // A namespace clashes with every other kind of declaration, a struct's too.
  const trials = candidates.map((name) => `namespace ${name} {};`).join("\n");
  const { stderr } = compile(
    ["-fsyntax-only", "-fno-diagnostics-show-caret"],
    `${prelude}\n#line 1 "trials"\n${trials}`,
  );
  const declared = all(stderr, /^trials:(\d+):\d+: error/gm).map((line) => candidates[+line - 1]);
  // A variable of the sketch's would take the place of a symbol with its name.
  const listed = output(`${tools}nm`, ["--defined-only", "--extern-only", ...libraries]).stdout;
  const symbols = all(listed, /^[\da-f]+ \w ([a-z]\w*)$/gim);
  return [...new Set([...macros, ...declared, ...symbols])].sort();
}
