// Runs a shipped project for its card.
import type { Json, JsonObject } from "../../runtime/json";
import { conditionsOf } from "../../runtime/kernel/conditions";
import { dataLogOf } from "../../runtime/kernel/data-log";
import type { Device } from "../../runtime/kernel/device";
import { parseInput } from "../../runtime/kernel/inputs";
import type { CompiledProgram } from "../../runtime/kernel/plan";
import { createBench, problemsOn } from "../../runtime/session";
import type { Spot } from "../../runtime/world/spots";
import { inEnglish } from "../../speech/speaker";
import type { FilmPlan } from "../../src/project/example";
import { castOf, FILM_FRAMES, type Film, type Frame } from "../../src/project/film";
import type { Project } from "../../src/project/project";

/** With the numbers of its log, which a view leaves out, for the card to plot. */
function viewOf(device: Device): Json {
  const page = dataLogOf(device)?.pageFrom(0);
  if (!page) return device.view();
  const logged = page.columns.flatMap((name, column) =>
    page.timeColumns.includes(name) ? [] : [page.rows.map((row) => Number(row[column]) || 0)],
  );
  return { ...(device.view() as JsonObject), logged };
}

export function shoot(
  project: Project,
  programs: readonly CompiledProgram[],
  { inputs, from, to, still }: FilmPlan,
): { still: Film; film: Film } {
  const bench = createBench(
    { seed: 1, programs, devices: project.devices, ...conditionsOf(project) },
    inputs.map(parseInput),
  );
  const { ids, kinds, spots, arena } = castOf(project);
  const moments = Array.from({ length: FILM_FRAMES }, (_, i) =>
    Math.round(from + ((to - from) * i) / (FILM_FRAMES - 1)),
  );
  const frames = new Map<number, Frame>();
  const places = new Map<number, Spot[]>();
  const headings = new Map<number, number[]>();
  for (const moment of [...moments, still].sort((a, b) => a - b)) {
    bench.runUntil(moment);
    frames.set(moment, structuredClone(ids.map((id) => viewOf(bench.devices.get(id)!))));
    if (arena)
      headings.set(
        moment,
        ids.map((id) => bench.world.floor.headingOf(id)!),
      );
    if (spots)
      places.set(
        moment,
        ids.map((id) => bench.world.floor.spotOf(id)!),
      );
  }
  const [problem] = problemsOn(bench);
  if (problem) throw new Error(`${project.name}: ${inEnglish(problem.message)}`);
  const filmOf = (times: readonly number[]): Film => ({
    kinds,
    frames: times.map((time) => frames.get(time)!),
    spots: spots && times.map((time) => places.get(time)!),
    ...(arena && { arena, headings: times.map((time) => headings.get(time)!) }),
  });
  return { still: filmOf([still]), film: filmOf(moments) };
}
