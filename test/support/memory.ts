// The warnings about memory that a program gets, from its source and from a run.
import assert from "node:assert/strict";
import { compileProgram } from "../../codegen/compile";
import { parseInput } from "../../runtime/kernel/inputs";
import type { Shortage } from "../../runtime/memory/shortage";
import { createBench } from "../../runtime/session";
import { inEnglish } from "../../speech/speaker";
import { extensionsOf } from "../../src/project/extensions";

interface Options {
  device?: string;
  board?: string;
  uses?: readonly string[];
  for?: number;
  inputs?: string[];
  crashes?: boolean;
}

export function shortagesOf(source: string, { device = "microbit", ...options }: Options = {}) {
  const { program, problems } = compileProgram(
    { id: "main", device, source, board: options.board },
    extensionsOf({}, { device, uses: options.uses }),
  );
  assert.ok(
    program,
    problems.map((p) => `line ${p.place?.line}: ${inEnglish(p.message)}`).join("\n"),
  );
  const devices = [{ id: "1", program: "main", at: [0, 0] as const }];
  const bench = createBench(
    { seed: 1, programs: [program], devices },
    options.inputs?.map(parseInput),
  );
  bench.runUntil(options.for ?? 1000);
  assert.equal(bench.firstCrash !== undefined, options.crashes ?? false);
  return [...problems, ...bench.warnings.values()].filter(
    (problem): problem is Shortage => "tooLargeFor" in problem,
  );
}

/** Each warning as its line and its devices: `2: v1 v2`. */
export function verdicts(source: string, options?: Options) {
  return shortagesOf(source, options).map(
    ({ place, tooLargeFor }) => `${place?.line}: ${tooLargeFor.join(" ")}`,
  );
}

export function listOf(length: number, item = (_index: number) => 0) {
  return `[${Array.from({ length }, (_, i) => item(i)).join(", ")}]`;
}

/** Line 3 calls itself, and has work left when it comes back. */
export const DESCENT = `let sums = [0, 0, 0, 0]
function descend(n: number): number { if (n == 0) return 0
  const below = descend(n - 1)
  sums[n % 4] += below
  return below + 1
}
`;
