// A tab can close before the database has answered. So each edit is first written to localStorage,
// which is synchronous, and stays there until the database has it.
import type { StoredPackage } from "../../runtime/api/package";
import type { Revision, SavedProject, Slim } from "./database";
import { slim } from "./filed-packages";

/** A state that is on its way to the database. */
export interface ProjectDraft extends SavedProject {
  /** The saved state that the edits were made on, if there is one. */
  readonly base?: Revision;
  /** The state that it replaces must go into the history, however young that is. */
  readonly checkpoint?: boolean;
  /** Those of its packages that the database is sure to have. The journal leaves them out. */
  readonly filed?: readonly StoredPackage[];
}

const PREFIX = "glowbench-draft:";

/** Returns whether it worked. If not, the database is still tried. */
export function writeDraft({ filed = [], ...draft }: ProjectDraft): boolean {
  try {
    localStorage.setItem(PREFIX + draft.revision.writer, JSON.stringify(slim(draft, filed)));
    return true;
  } catch {
    return false;
  }
}

/** Oldest first. There are none where storage is forbidden. */
export function readDrafts(): Slim<ProjectDraft>[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .flatMap((key) => (JSON.parse(localStorage.getItem(key)!) as ProjectDraft | null) ?? [])
      .sort((a, b) => a.savedAt - b.savedAt);
  } catch {
    return [];
  }
}

/** Leaves a newer draft by the same writer alone. */
export function dropDraft({ writer, count }: Revision): void {
  const outdated = ({ revision }: ProjectDraft): boolean =>
    revision.writer === writer && revision.count <= count;
  if (readDrafts().some(outdated)) localStorage.removeItem(PREFIX + writer);
}
