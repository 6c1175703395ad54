import type { Extensions } from "../../runtime/api/package";
import type { CompiledProgram } from "../../runtime/kernel/plan";
import type { Problem } from "../../runtime/problem";
import type { Program } from "../../src/project/project";
import { compiler, COMPILER_LOST } from "../compiler/compiler";
import { precompiled } from "../compiler/precompiled";

export interface Build {
  readonly device: string;
  readonly source: string;
  readonly board: string | undefined;
  readonly extensions: Extensions | undefined;
  readonly debug: boolean;
  readonly problems: readonly Problem[];
  /** The last version without errors or, if there has been none, a program that does nothing. */
  readonly runnable: CompiledProgram | undefined;
  /** Whether `runnable` was made from `source`. */
  readonly current: boolean;
  /** The compiler never answered, so the same source is worth another try. */
  readonly unanswered: boolean;
}

export function isBuildOf(build: Build | undefined, program: Program): build is Build {
  return (
    build?.source === program.source &&
    build.device === program.device &&
    build.board === program.board
  );
}

/** Compiles a program, unless `before` is already its build. */
export async function buildProgram(
  program: Program,
  before: Build | undefined,
  debug: boolean,
  extensions: Extensions | undefined,
): Promise<Build> {
  const lastGood = before?.device === program.device ? before.runnable : undefined;
  const isAlike = before?.debug === debug && before.extensions?.id === extensions?.id;
  if (isBuildOf(before, program) && isAlike && !before.unanswered) return before;
  const { id, device, source, board } = program;
  const ready = debug || board ? undefined : precompiled(program, extensions);
  const result =
    ready ?? (await compiler.compile({ id, device, source, board, debug }, extensions));
  const runnable =
    result.program ??
    lastGood ??
    (await compiler.compile({ id, device, source: "" }, undefined)).program;
  const problems = result.problems.map((problem) => ({ ...problem, program: id }));
  const unanswered = result.problems.includes(COMPILER_LOST);
  return {
    device,
    source,
    board,
    extensions,
    debug,
    problems,
    runnable,
    current: !!result.program,
    unanswered,
  };
}

let isWarm = false;

/** A compiler's first program takes it far longer than the next, and no edit should wait for that. */
export function warmCompiler(program: Program, extensions: Extensions | undefined): void {
  if (!isWarm && precompiled(program, extensions)) void compiler.compile(program, extensions);
  isWarm = true;
}
