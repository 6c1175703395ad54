// A phone has room for one side of the workbench at a time. Wider screens show them all.
import { deviceKind } from "../../runtime/devices";
import type { Project } from "../../src/project/project";
import { DEBUG_PANEL } from "./debugging";

export type Side = "lesson" | "bench" | "editor" | "tools";

/** These panels are of no use without the side that they work on, so they share the screen with it. */
const COMPANIONS: Readonly<Partial<Record<string, Side>>> = {
  time: "bench",
  count: "bench",
  plot: "bench",
  [DEBUG_PANEL]: "editor",
};

export function sideWith(panel: string): Side {
  return COMPANIONS[panel] ?? "tools";
}

/** A game is there to be played, and a new project to be built. */
export function firstSide({ lesson, programs }: Project): Side {
  if (lesson) return "lesson";
  const isNew = programs.every(({ source, device }) => source === deviceKind(device).starter);
  return isNew ? "editor" : "bench";
}
