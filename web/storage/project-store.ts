import type { StoredPackage } from "../../runtime/api/package";
import type { Project } from "../../src/project/project";
import { isSameData } from "../../src/project/same-data";
import { Steps } from "../../src/project/steps";
import { withoutChange, type Change } from "../../src/project/take-back";
import { Signal } from "../widgets/signal";
import { newId, type Background, type Revision, type SavedProject } from "./database";
import { packagesIn } from "./filed-packages";
import { dropDraft, writeDraft, type ProjectDraft } from "./journal";
import { findProject, recoverDrafts, sameRevision, saveDraft } from "./library";

/** An `untouched` project, such as an example, is not one of "my projects" until it is edited. */
export type SaveState = "untouched" | "saving" | "saved" | "full" | "forbidden";

export interface EditOptions {
  /** The state before the edit is sure to be among the saved versions. */
  readonly checkpoint?: boolean;
  /** Edits in a row with the same group are one step to undo. */
  readonly group?: string;
  /** Saved, but no step to undo: how far a pupil has got, say. */
  readonly isProgress?: boolean;
  /** Such progress as is not reason enough to make it one of "my projects". */
  readonly isOnlyLooking?: boolean;
}

/** The stores with edits that the database lacks. They outlive their workbench. */
export const unsavedStores: Set<ProjectStore> = new Set();
export const unsavedStoresChanged: Signal = new Signal();

let askedToPersist = false;

/** Without this a browser may clear the projects when space is short. Not all can be asked. */
function askToPersist(): void {
  if (!askedToPersist) navigator.storage?.persist?.().catch(console.warn);
  askedToPersist = true;
}

function apartFromProgress({ lesson, ...rest }: Project): object {
  return { ...rest, lesson: { ...lesson, progress: undefined } };
}

/** Owns an open project and the steps that led to it, and saves each edit at once. */
export class ProjectStore {
  /** The project or the state of its saving. */
  readonly changed: Signal = new Signal();
  /** Another tab saved first, so this store has gone on in a copy. */
  readonly forked: Signal = new Signal();
  /** Edits that are still held elsewhere must be made now, because the steps are about to move. */
  readonly settling: Signal = new Signal();
  /** A step has been undone or redone. */
  readonly stepped: Signal<Change> = new Signal();
  readonly steps: Steps = new Steps();
  saveState: SaveState;
  /** Whether opening `id` after a reload would find all of the edits. */
  durable: boolean;
  /** Someone else's work: progress through its lesson doesn't make it one of "my projects". */
  isOnlyLookedAt: boolean = false;

  private readonly writer: string = newId();
  private edits: number = 0;
  private pending: ProjectDraft | undefined;
  private writing: boolean = false;
  /** The packages that the saved state has, and each state since: no save can delete them. */
  private filed: readonly StoredPackage[];

  constructor(
    public project: Project,
    readonly background: Background = {},
    public id: string = newId(),
    private base?: Revision,
  ) {
    this.saveState = base ? "saved" : "untouched";
    this.durable = base !== undefined;
    this.filed = base ? packagesIn(project) : [];
  }

  /** One of "my projects", with the edits that haven't reached the database. */
  static async open(id: string): Promise<ProjectStore | undefined> {
    const unsaved = [...unsavedStores].find((store) => store.id === id);
    if (unsaved) return unsaved;
    const draft = (await recoverDrafts()).findLast((each) => each.id === id);
    if (draft) return ProjectStore.resume(draft);
    const saved = await findProject(id);
    return saved && new ProjectStore(saved.project, saved.background, id, saved.revision);
  }

  /** Takes over a draft that the database has no room for. */
  static resume(draft: ProjectDraft): ProjectStore {
    const store = new ProjectStore(draft.project, draft.background, draft.id, draft.base);
    store.filed = draft.filed ?? [];
    store.save();
    if (store.durable) dropDraft(draft.revision);
    return store;
  }

  get failed(): boolean {
    return this.saveState === "full" || this.saveState === "forbidden";
  }

  edit(change: (project: Project) => Project, options: EditOptions = {}): void {
    const [before, after] = [this.project, change(this.project)];
    if (isSameData(before, after)) return;
    if (options.checkpoint && this.saveState === "untouched") this.save();
    if (!options.isProgress) this.steps.record({ before, after }, options.group);
    this.project = after;
    const isLooking = options.isProgress && (options.isOnlyLooking || this.isOnlyLookedAt);
    if (isLooking && this.saveState === "untouched") this.changed.emit();
    else this.save(options.checkpoint);
  }

  undo(): void {
    this.step((now) => this.steps.undo(now));
  }

  redo(): void {
    this.step((now) => this.steps.redo(now));
  }

  canTakeBack(step: Change): boolean {
    const without = this.steps.isDone(step) && withoutChange(this.project, step);
    return !!without && !isSameData(without, this.project);
  }

  /** Undoes one step, and keeps those that came after it. */
  takeBack(step: Change): void {
    this.settling.emit();
    if (step === this.steps.latest) this.undo();
    else this.edit((now) => withoutChange(now, step) ?? now);
  }

  save(checkpoint: boolean = false): void {
    const { id, project, background, base, writer } = this;
    const revision = { writer, count: ++this.edits };
    checkpoint ||= this.pending?.checkpoint ?? false;
    this.pending = { id, project, background, base, revision, checkpoint, savedAt: Date.now() };
    this.noteFiled(this.filed);
    this.durable = writeDraft({ ...this.pending, filed: this.filed });
    // A failure stays on show until a save has worked.
    this.setSaveState(this.failed ? this.saveState : "saving");
    if (!this.writing) void this.writePending();
  }

  /** Takes on what another tab has saved, unless that would drop edits of our own. */
  async catchUp(): Promise<void> {
    if (this.saveState !== "saved") return;
    const editsBefore = this.edits;
    const saved = await findProject(this.id).catch(() => undefined);
    if (!saved || this.edits !== editsBefore || sameRevision(saved.revision, this.base)) return;
    const [before, after] = [this.project, saved.project];
    if (!isSameData(apartFromProgress(before), apartFromProgress(after))) {
      this.steps.record({ before, after }, `tab ${saved.revision.writer}`);
    }
    this.project = after;
    this.base = saved.revision;
    this.noteFiled(packagesIn(after));
    this.changed.emit();
  }

  private step(move: (now: Project) => Project): void {
    this.settling.emit();
    const [before, after] = [this.project, move(this.project)];
    if (after === before) return;
    this.project = after;
    this.save();
    this.stepped.emit({ before, after });
  }

  private async writePending(): Promise<void> {
    this.writing = true;
    try {
      for (let draft = this.pending; draft; draft = this.pending) {
        this.pending = undefined;
        this.accept(await this.write(draft));
      }
      this.durable = true;
      this.setSaveState("saved");
      askToPersist();
    } catch (error) {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      this.setSaveState(full ? "full" : "forbidden");
    } finally {
      this.writing = false;
    }
  }

  /** If that fails, the next save takes over the draft's checkpoint. */
  private async write(draft: ProjectDraft): Promise<SavedProject> {
    try {
      return await saveDraft({ ...draft, base: this.base });
    } catch (error) {
      if (draft.checkpoint) this.pending = { ...(this.pending ?? draft), checkpoint: true };
      throw error;
    }
  }

  private accept(saved: SavedProject): void {
    this.base = saved.revision;
    this.noteFiled(packagesIn(saved.project));
    if (saved.id === this.id) return;
    this.id = saved.id;
    this.project = { ...this.project, name: saved.project.name };
    if (this.pending) this.save();
    this.forked.emit();
  }

  private noteFiled(packages: readonly StoredPackage[]): void {
    this.filed = packagesIn(this.project).filter((each) => packages.includes(each));
  }

  private setSaveState(state: SaveState): void {
    this.saveState = state;
    if (state === "saved") unsavedStores.delete(this);
    else unsavedStores.add(this);
    this.changed.emit();
    unsavedStoresChanged.emit();
  }
}
