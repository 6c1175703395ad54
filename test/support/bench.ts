// Runs programs for tests, through the real compiler and kernel.
import { conditionsOf, type Conditions } from "../../runtime/kernel/conditions";
import assert from "node:assert/strict";
import { compileProgram } from "../../codegen/compile";
import type { Bench } from "../../runtime/kernel/bench";
import { parseInput } from "../../runtime/kernel/inputs";
import { createBench } from "../../runtime/session";
import { inEnglish } from "../../speech/speaker";
import { extensionsOf } from "../../src/project/extensions";
import type { Project } from "../../src/project/project";

interface Options {
  seed?: number;
  inputs?: string[];
}

export function planFor(
  project: Pick<Project, "programs" | "devices" | "packages"> & Conditions,
  seed = 1,
) {
  const programs = project.programs.map((source) => {
    const { program, problems } = compileProgram(source, extensionsOf(project, source));
    assert.ok(
      program,
      problems.map((p) => `line ${p.place?.line}: ${inEnglish(p.message)}`).join("\n"),
    );
    return program;
  });
  return { seed, programs, devices: project.devices, ...conditionsOf(project) };
}

/** A bench at time 0. Go on with `runUntil` and `schedule`. */
export function benchFor(
  project: Pick<Project, "programs" | "devices" | "packages"> & Conditions,
  options: Options = {},
) {
  return createBench(planFor(project, options.seed), options.inputs?.map(parseInput));
}

/** Runs one device a source, named "1", "2"… Tiles stand in a line. */
export function run(
  sources: string | string[],
  options: Options & { device?: string; for?: number } = {},
) {
  const device = options.device ?? "microbit";
  const programs = [sources].flat().map((source, i) => ({ id: `p${i + 1}`, device, source }));
  const devices = programs.map(({ id }, i) => ({
    id: `${i + 1}`,
    program: id,
    at: [i, 0] as const,
  }));
  const bench = benchFor({ programs, devices }, options);
  bench.runUntil(options.for ?? 1000);
  return bench;
}

export function serialOf(bench: Bench, device = "1") {
  return bench.serial
    .since()
    .filter((line) => line.device === device)
    .map((line) => line.text);
}

/** Does something now: `act(bench, "1 click A")`. */
export function act(bench: Bench, text: string) {
  bench.schedule(parseInput(`${bench.time} ${text}`));
  bench.runUntil(bench.time);
}
