// "My projects": all that this browser keeps.
import { say } from "../../speech/reader";
import type { Film } from "../../src/project/film";
import type { Project } from "../../src/project/project";
import { Signal } from "../widgets/signal";
import {
  database,
  historyRange,
  newId,
  STORES,
  upToDate,
  type Background,
  type Revision,
  type SavedProject,
  type Schema,
  type Slim,
  type Version,
} from "./database";
import { filePackages, PackageReader, packagesIn, releasePackages, slim } from "./filed-packages";
import { isWorthKeeping, leastMissed, VERSIONS_KEPT } from "./history";
import { dropDraft, readDrafts, type ProjectDraft } from "./journal";

/** Gives the id of a project that has changed, in this tab or another. */
export const libraryChanged: Signal<string> = new Signal();

const otherTabs = new BroadcastChannel("glowbench-library");
otherTabs.onmessage = ({ data }: MessageEvent<string>): void => libraryChanged.emit(data);

function announce(id: string): void {
  otherTabs.postMessage(id);
  libraryChanged.emit(id);
}

export function sameRevision(a: Revision | undefined, b: Revision | undefined): boolean {
  return a?.writer === b?.writer && a?.count === b?.count;
}

/** Where a draft goes if another tab has saved first. Its id is the same on a second attempt. */
function asCopy(draft: ProjectDraft): ProjectDraft {
  const name = say("{name} (from another tab)", { name: draft.project.name });
  const id = `${draft.id}-${draft.revision.writer}`;
  return { ...draft, id, project: { ...draft.project, name } };
}

/** Reads and writes in one transaction, so that no other tab can come between the two. */
async function writeUnlessStale(draft: ProjectDraft): Promise<SavedProject | undefined> {
  const { id, project, revision, background } = draft;
  const transaction = (await database()).transaction(STORES, "readwrite");
  const projects = transaction.objectStore("projects");
  const history = transaction.objectStore("history");
  const packages = packagesIn(project);
  const write = async (): Promise<SavedProject | undefined> => {
    const record = await projects.get(id);
    const old = record && (await new PackageReader(transaction, packages).whole(record));
    if (old?.revision.writer === revision.writer) {
      if (old.revision.count >= revision.count) return upToDate(old);
    } else if (old && !sameRevision(old.revision, draft.base)) return undefined;

    const savedAt = Math.max(draft.savedAt, (old?.savedAt ?? 0) + 1);
    const times = (await history.getAllKeys(historyRange(id))).map(([, time]) => time);
    let thinnedOut: Slim<Version> | undefined;
    if (old && isWorthKeeping(old, draft, times.at(-1))) {
      const { packageIds } = record;
      await history.put({ id, savedAt: old.savedAt, project: record.project, packageIds });
      if (times.length >= VERSIONS_KEPT) {
        const key: [string, number] = [id, leastMissed(times, savedAt)];
        [thinnedOut] = await Promise.all([history.get(key), history.delete(key)]);
      }
    }
    const film = old?.film ?? draft.film;
    const saved: SavedProject = { id, savedAt, project, revision, background, film };
    await Promise.all([projects.put(slim(saved, packages)), filePackages(transaction, packages)]);
    await releasePackages(transaction, [record, thinnedOut]);
    return saved;
  };
  const [saved] = await Promise.all([write(), transaction.done]);
  return saved;
}

/** Never overwrites what the draft's writer hasn't seen: the result then has another id. */
export async function saveDraft(draft: ProjectDraft): Promise<SavedProject> {
  const saved = await writeUnlessStale(draft);
  if (!saved) return saveDraft(asCopy(draft));
  dropDraft(draft.revision);
  announce(saved.id);
  return saved;
}

/** Another tab may have changed a package since, and its version then stands in. */
async function completed(draft: Slim<ProjectDraft>): Promise<ProjectDraft> {
  const { packageIds } = draft;
  if (!packageIds) return draft;
  const saved = await findProject(draft.id);
  const reader = new PackageReader((await database()).transaction(STORES));
  const whole = await reader.whole(draft, saved?.project);
  const notes = packagesIn(draft.project);
  return { ...whole, filed: packagesIn(whole.project).filter((each) => !notes.includes(each)) };
}

/** Saves what closed tabs have left in the journal. Returns the drafts that still don't fit. */
export async function recoverDrafts(): Promise<ProjectDraft[]> {
  const stuck: ProjectDraft[] = [];
  for (const written of readDrafts()) {
    // One whose packages can't be read now stays in the journal.
    const draft = await completed(written).then(upToDate, () => undefined);
    if (draft) await saveDraft(draft).catch(() => stuck.push(draft));
  }
  return stuck;
}

export function addProject(
  project: Project,
  background: Background = {},
  film?: Film,
): Promise<SavedProject> {
  const revision = { writer: newId(), count: 1 };
  return saveDraft({ id: newId(), savedAt: Date.now(), project, revision, background, film });
}

export function renameProject(saved: SavedProject, name: string): Promise<SavedProject> {
  return saveDraft({
    ...saved,
    project: { ...saved.project, name },
    savedAt: Date.now(),
    base: saved.revision,
    revision: { writer: newId(), count: 1 },
  });
}

async function statesIn<Name extends "projects" | "history">(
  name: Name,
  range?: IDBKeyRange,
): Promise<Schema[Name]["value"][]> {
  const transaction = (await database()).transaction(STORES);
  const reader = new PackageReader(transaction);
  const records = await transaction.objectStore(name).getAll(range);
  return Promise.all(records.map(async (each) => upToDate(await reader.whole(each))));
}

export async function findProject(id: string): Promise<SavedProject | undefined> {
  return (await statesIn("projects", IDBKeyRange.only(id))).at(0);
}

/** Newest first, with those in the bin. */
export async function allProjects(): Promise<SavedProject[]> {
  return (await statesIn("projects")).sort((a, b) => b.savedAt - a.savedAt);
}

/** Newest first. */
export async function historyOf(id: string): Promise<Version[]> {
  return (await statesIn("history", historyRange(id))).reverse();
}

export async function setBinned(id: string, binned: boolean): Promise<void> {
  const { store, done } = (await database()).transaction("projects", "readwrite");
  const saved = await store.get(id);
  const binnedAt = binned ? Date.now() : undefined;
  await Promise.all([saved && store.put({ ...saved, binnedAt }), done]);
  announce(id);
}

/** This is no edit: the project keeps its revision and its time. */
export async function setFilm(id: string, film: Film): Promise<void> {
  const { store, done } = (await database()).transaction("projects", "readwrite");
  const saved = await store.get(id);
  await Promise.all([saved && store.put({ ...saved, film }), done]);
  if (saved) announce(id);
}

/** Deletes a project and its history for good, unless another tab has taken it out of the bin. */
export async function destroyBinned(id: string): Promise<void> {
  const transaction = (await database()).transaction(STORES, "readwrite");
  const projects = transaction.objectStore("projects");
  const saved = await projects.get(id);
  if (saved?.binnedAt === undefined) return;
  const history = transaction.objectStore("history");
  const destroy = async (): Promise<void> => {
    const versions = await history.getAll(historyRange(id));
    await Promise.all([projects.delete(id), history.delete(historyRange(id))]);
    await releasePackages(transaction, [saved, ...versions]);
  };
  await Promise.all([destroy(), transaction.done]);
  announce(id);
}
