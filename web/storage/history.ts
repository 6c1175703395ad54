// Which of a project's earlier states are worth keeping.
import type { Project } from "../../src/project/project";
import type { SavedProject } from "./database";
import type { ProjectDraft } from "./journal";

const INTERVAL_MS = 60_000;
export const VERSIONS_KEPT = 60;

function size(project: Project): number {
  const texts = project.programs.flatMap(({ source, files = {} }) => [
    source,
    ...Object.values(files),
  ]);
  return texts.reduce((sum, { length }) => sum + length, 0);
}

/** Of those that can't be fetched again. Counted with the programs, they would hide a loss there. */
function packagesSize({ packages = {} }: Project): number {
  const texts = Object.values(packages).flatMap(({ files, from }) =>
    from ? [] : Object.values(files),
  );
  return texts.reduce((sum, { length }) => sum + length, 0);
}

/** Whether the saved state goes into the history before the draft replaces it. */
export function isWorthKeeping(
  saved: SavedProject,
  draft: ProjectDraft,
  lastKeptAt: number = 0,
): boolean {
  return (
    draft.checkpoint === true ||
    draft.revision.writer !== saved.revision.writer ||
    draft.savedAt - lastKeptAt >= INTERVAL_MS ||
    [size, packagesSize].some((measure) => measure(draft.project) < measure(saved.project) * 0.75)
  );
}

/**
 * The version whose loss leaves the smallest gap for its age, so that the history stays dense in
 * the last minutes and still reaches back to the start. `times` are in rising order.
 */
export function leastMissed(times: readonly number[], now: number): number {
  const gap = (i: number): number => (times[i + 1] - times[i - 1]) / (now - times[i] + 1);
  let least = 1;
  for (let i = 2; i < times.length - 1; i++) if (gap(i) < gap(least)) least = i;
  return times[least];
}
