import { HANDLING, positionsAfter } from "../../runtime/world/positions";
import { say } from "../../speech/reader";
import { withDevices } from "../../src/project/edits";
import type { Project, ProjectDevice } from "../../src/project/project";
import { editWithUndoToast } from "../storage/undo-toast";
import type { ProjectStore } from "../storage/project-store";
import {
  allLieAt,
  removals,
  tidying,
  withoutPiles,
  withPlaces,
  type Move,
} from "../devices/places";
import type { Run } from "./run";

export type DeviceEdit = (devices: readonly ProjectDevice[]) => readonly ProjectDevice[];

export function editDevices(store: ProjectStore, edit: DeviceEdit, toast?: string): void {
  const change = (project: Project): Project => {
    const devices = withoutPiles({ ...project, devices: edit(project.devices) });
    const isSame =
      devices.length === project.devices.length &&
      devices.every((device, i) => device === project.devices[i]);
    return isSame ? project : withDevices(project, devices);
  };
  if (toast === undefined) store.edit(change);
  else editWithUndoToast(store, toast, change);
}

interface BenchState {
  readonly paused: boolean;
  readonly isRecording: boolean;
}

/**
 * Keeps the running table and the project's the same. Watching a replay never changes the project:
 * at its end, the tiles go to where the project has them. But once the player makes a move of her
 * own, the table is hers as it lies, and is saved.
 */
export class TableKeeper {
  /** Whether a replay has tiles elsewhere than the project, just now. */
  isFromReplay: boolean = false;

  private isSettled: boolean = false;
  private isWatching: boolean = true;
  private movesCompared: number | undefined;

  constructor(private readonly store: ProjectStore) {}

  /** The two may have come apart. With `keepProject`, it is the run that has to give way. */
  unsettle(keepProject: boolean): void {
    this.isSettled = false;
    this.movesCompared = undefined;
    this.isWatching ||= keepProject;
  }

  played(action: string): void {
    this.isWatching = false;
    if (HANDLING.includes(action)) this.isSettled = false;
  }

  /** After each update. Says whether `isFromReplay` has changed. */
  follow(run: Run, { paused, isRecording }: BenchState): boolean {
    const isOver = !run.isReplaying && !(this.isWatching && paused);
    if (isOver && !this.isSettled && !isRecording) this.settle(run);
    const before = this.isFromReplay;
    const { devices } = this.store.project;
    // It stands through a drag, or the bench's note would go and shift the table under the finger.
    if (this.isSettled) {
      this.isFromReplay = false;
    } else if (this.isWatching && run.inputs.length !== this.movesCompared) {
      this.movesCompared = run.inputs.length;
      this.isFromReplay = !allLieAt(devices, positionsAfter(run.plan.devices, run.inputs));
    }
    return this.isFromReplay !== before;
  }

  private settle(run: Run): void {
    const { plan, moves } = run;
    const { devices } = this.store.project;
    const positions = positionsAfter(plan.devices, moves);
    // A drag saves the table itself when it ends, so that it is one step.
    if (!this.isWatching && [...positions.values()].some(({ lifted }) => lifted)) return;
    const make = ({ device, action, args }: Move): boolean => run.act(device, action, args);
    this.isSettled = true;
    removals(plan, moves, devices).forEach(make);
    if (this.isWatching) {
      tidying(positions, devices).forEach(make);
    } else {
      const toast = say("The tiles stay where they lie now.");
      editDevices(this.store, (all) => withPlaces(all, positions), toast);
    }
  }
}
