import type { Extensions } from "../runtime/api/package";
import { environmentOf } from "../runtime/environment";
import type { Environment } from "../runtime/environment/environment";
import type { CompiledProgram } from "../runtime/kernel/plan";
import { hintsIn } from "../runtime/parts/strip/source-hints";
import { hasErrors, type Problem } from "../runtime/problem";
import { sketchProblems } from "./cpp/problems";
import { checkProgram, type CheckedProgram } from "./frontend/check";
import { asOneFile } from "./frontend/one-file";
import { isStackOverflow, OUT_OF_STACK } from "./frontend/size-limits";
import { callsMissingInMakeCode } from "./makecode/missing-calls";
import { estimateMemory } from "./memory/estimate";
import { emit } from "./sandbox/emit";

export interface ProgramSource {
  readonly id: string;
  /** The id of a device kind. */
  readonly device: string;
  readonly source: string;
  /** One of its kind's real boards, whose pin numbers and memory it has. */
  readonly board?: string;
  /** Lets the debugger stop before any statement. */
  readonly debug?: boolean;
}

export interface Compilation {
  /** Absent if there is an error. */
  readonly program?: CompiledProgram;
  readonly problems: Problem[];
}

export function compileProgram(given: ProgramSource, extensions?: Extensions): Compilation {
  return compileIn(environmentOf(given, extensions), given);
}

export function compileIn(environment: Environment, given: ProgramSource): Compilation {
  try {
    return compile(environment, given);
  } catch (error) {
    if (!isStackOverflow(error)) throw error;
    return { problems: [{ ...OUT_OF_STACK, program: given.id }] };
  }
}

/** What would keep the program from being exported, so that it shows while editing. */
function realDeviceProblems(checked: CheckedProgram, board?: string): Problem[] {
  if (checked.kind.dialect === "cpp") return sketchProblems(checked, board);
  return callsMissingInMakeCode(checked).map(checked.putDownToCall);
}

function compile(
  environment: Environment,
  { id, device, source, board, debug = false }: ProgramSource,
): Compilation {
  const checked = checkProgram(source, environment);
  const real = hasErrors(checked.problems) ? [] : realDeviceProblems(checked, board);
  const found = [...checked.problems, ...real];
  const memory = hasErrors(found) ? undefined : estimateMemory(checked, board);
  const problems = [...found, ...(memory?.problems ?? [])].map((each) => ({
    ...each,
    program: id,
  }));
  if (!memory) return { problems };
  const { budget } = memory;
  return {
    program: {
      id,
      device,
      ...(board && { board }),
      ...emit(asOneFile(checked), debug),
      budget,
      partHints: hintsIn(source),
    },
    problems,
  };
}
