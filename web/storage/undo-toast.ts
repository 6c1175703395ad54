import type { Project } from "../../src/project/project";
import type { ProjectStore } from "./project-store";
import { openToast } from "../widgets/toast";

/**
 * Makes a change that takes something away, and offers to bring it back. The offer stands while that
 * can be done without losing what was done since.
 */
export function editWithUndoToast(
  store: ProjectStore,
  text: string,
  change: (project: Project) => Project,
): void {
  const before = store.steps.latest;
  store.edit(change, { checkpoint: true });
  const step = store.steps.latest;
  if (!step || step === before) return;
  const toast = openToast(text, () => store.takeBack(step));
  toast.hidden.on(store.changed.on(() => store.canTakeBack(step) || toast.hide()));
}
