import { devicesNamedBy, faultInputsBetween, faultsAfter } from "../../runtime/kernel/fault-inputs";
import { unknownFaults, type Faults } from "../../runtime/kernel/faults";
import type { Act } from "../../runtime/world/positions";
import { say } from "../../speech/reader";
import { withFaults } from "../../src/project/edits";
import type { Project } from "../../src/project/project";
import { isSameData } from "../../src/project/same-data";
import type { ProjectStore } from "../storage/project-store";
import { editWithUndoToast } from "../storage/undo-toast";
import type { Run } from "./run";

/** With the inputs that are on their way to the sandbox. */
function holdingIn(run: Run): Faults {
  return run.time < run.length ? run.faults : faultsAfter(run.plan.faults ?? {}, run.moves);
}

/** The project with the faults of a run. A device that only one of the two has keeps its own. */
function withFaultsOf(project: Project, run: Run): Project {
  const { faults = {}, devices } = project;
  const isInBoth = (act: Act): boolean =>
    run.takes(act) && devicesNamedBy(act).every((id) => devices.some((each) => each.id === id));
  const acts = faultInputsBetween(faults, holdingIn(run)).filter(isInBoth);
  return acts.length === 0 ? project : withFaults(project, faultsAfter(faults, acts));
}

/**
 * Keeps the faults of a run and of the project the same. The project has those that the next run
 * begins with. Watching a replay never changes them, and at its end they hold again. But once the
 * player makes a move of her own, the faults of that moment are hers, and are saved.
 */
export class FaultKeeper {
  /** Those that hold at the moment that the bench shows. */
  shown: Faults;

  private isSettled: boolean = false;
  private seen: readonly [ofRun: Faults, ofProject: Faults | undefined] | undefined;

  constructor(private readonly store: ProjectStore) {
    this.shown = store.project.faults ?? {};
  }

  /** The two may have come apart. */
  unsettle(): void {
    this.isSettled = false;
    this.seen = undefined;
  }

  /** What a run needs for this change. */
  inputsFor(change: Faults, run: Run): Act[] {
    const now = holdingIn(run);
    return faultInputsBetween(now, { ...now, ...change }).filter((act) => run.takes(act));
  }

  /** Saves what is shown, with a change. A `toast` offers to take that back. */
  save(change: Faults, toast?: string): void {
    const edit = (project: Project): Project => {
      const changed = withFaults({ ...project, faults: this.shown }, change);
      return isSameData(changed.faults, project.faults) ? project : changed;
    };
    if (toast === undefined) this.store.edit(edit);
    else editWithUndoToast(this.store, toast, edit);
  }

  /** After any other move of the player's. */
  played(run: Run): void {
    if (this.isSettled) return;
    this.isSettled = true;
    const saved = withFaultsOf(this.store.project, run);
    if (saved === this.store.project) return;
    editWithUndoToast(this.store, say("The faults stay as they are now."), () => saved);
  }

  /** Whether a run that began with `before` can get the project's faults without a restart. */
  canFollow(run: Run, before: Project): boolean {
    // No input takes away the warning about a misspelt key.
    if (unknownFaults(before.faults ?? {}).length > 0) return false;
    return this.isSettled || this.owedTo(run).length === 0;
  }

  /** After an edit that the run has outlived. */
  catchUp(run: Run): void {
    if (this.isSettled) this.giveOwed(run);
  }

  /** For a run that is no replay, or no longer one. */
  settle(run: Run): void {
    if (!this.isSettled) this.giveOwed(run);
  }

  /** Says whether `shown` has changed. It is cheap enough for every frame. */
  follow(run: Run): boolean {
    const { faults } = this.store.project;
    if (this.seen?.[0] === run.faults && this.seen[1] === faults) return false;
    this.seen = [run.faults, faults];
    return this.look(run);
  }

  /** Says whether `shown` has changed. */
  look(run: Run): boolean {
    const { faults = {} } = withFaultsOf(this.store.project, run);
    if (isSameData(faults, this.shown)) return false;
    this.shown = faults;
    return true;
  }

  private owedTo(run: Run): Act[] {
    const last = faultsAfter(run.plan.faults ?? {}, run.moves);
    return faultInputsBetween(last, this.store.project.faults ?? {}).filter((act) =>
      run.takes(act),
    );
  }

  private giveOwed(run: Run): void {
    this.isSettled = this.owedTo(run).every(({ device, action, args }) =>
      run.act(device, action, args),
    );
  }
}
