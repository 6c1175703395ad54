// What a step's check is run on, and what rules a tick out before it is run.
import { generateSource } from "../../codegen/generate/generate";
import { sourceHash } from "../../codegen/source-hash";
import type { Extensions } from "../../runtime/api/package";
import { environmentOf } from "../../runtime/environment";
import type { Environment } from "../../runtime/environment/environment";
import type { Problem } from "../../runtime/problem";
import { UserError } from "../../runtime/words";
import { devicesNamedIn, onBench } from "../checks/checked-bench";
import type { Check, Program, Project } from "../project/project";

const known = new WeakMap<Program, readonly [Environment, readonly Problem[]]>();

/** A faulty block is left out of the source, which may then pass for what the pupil has not built. */
function faultyBlocks(program: Program, environment: Environment): readonly Problem[] {
  if (known.get(program)?.[0] !== environment) {
    const { blocks, blocksFor, source } = program;
    const areShown = blocks && blocksFor === sourceHash(source);
    known.set(program, [environment, areShown ? generateSource(blocks, environment).problems : []]);
  }
  return known.get(program)![1];
}

export function blockErrorsIn(
  { programs, devices }: Project,
  extensionsOf: (program: Program) => Extensions | undefined,
): Problem[] {
  return programs
    .filter(({ id }) => devices.some(({ program }) => program === id))
    .flatMap((program) => faultyBlocks(program, environmentOf(program, extensionsOf(program))))
    .filter(({ severity }) => severity === "error");
}

/** Throws a `UserError` if it isn't clear which program goes where. */
export function onLessonBench(project: Project, ...checks: readonly Check[]): Project {
  const { bench, start } = project.lesson ?? {};
  return onBench(project, bench && { ...bench, start }, checks).project;
}

/** The project itself, unless its checks name a device that only its lesson's bench still has. */
export function onFittingBench(project: Project): Project {
  const { checks = [], devices, lesson } = project;
  const fits = [...devicesNamedIn(checks)].every((id) => devices.some((each) => each.id === id));
  if (fits || !lesson?.bench) return project;
  try {
    return onLessonBench(project, ...checks);
  } catch (error) {
    if (error instanceof UserError) return project;
    throw error;
  }
}
