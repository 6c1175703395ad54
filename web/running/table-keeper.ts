import type { Input } from "../../runtime/kernel/plan";
import { HANDLING, positionsAfter, type Act, type Position } from "../../runtime/world/positions";
import { markingsOf } from "../../runtime/world/strokes";
import { say } from "../../speech/reader";
import { withDevices } from "../../src/project/edits";
import { spotsOf, tilesOf, withHeadings, withSpots } from "../../src/project/floor-places";
import type { Project, ProjectDevice } from "../../src/project/project";
import { editWithUndoToast } from "../storage/undo-toast";
import type { ProjectStore } from "../storage/project-store";
import { allLieAt, removals, tidying, withoutPiles, withPlaces } from "../devices/places";
import { drawingActs } from "./markings";
import type { Run } from "./run";
import { actsBetween, headingsIn, moveTo, spotsIn, stancesAfter } from "./stances";

export type DeviceEdit = (devices: readonly ProjectDevice[]) => readonly ProjectDevice[];

function edited(project: Project, edit: DeviceEdit): Project {
  const devices = withoutPiles({ ...project, devices: edit(project.devices) });
  const isSame =
    devices.length === project.devices.length &&
    devices.every((device, i) => device === project.devices[i]);
  return isSame ? project : withDevices(project, devices);
}

export function editDevices(store: ProjectStore, edit: DeviceEdit, toast?: string): void {
  const change = (project: Project): Project => edited(project, edit);
  if (toast === undefined) store.edit(change);
  else editWithUndoToast(store, toast, change);
}

function tilesAfter({ plan }: Run, inputs: readonly Input[]): Map<string, Position> {
  return positionsAfter(tilesOf(plan), inputs);
}

function make(run: Run, acts: readonly Act[]): void {
  for (const { device, action, args } of acts) run.act(device, action, args);
}

interface BenchState {
  readonly paused: boolean;
  readonly isRecording: boolean;
}

/**
 * Keeps the places of a run and of the project the same, on the table and on the floor. Watching a
 * replay never changes the project: at its end, all go to where the project has them. But once the
 * player makes a move of her own, the bench is hers as it lies, and is saved.
 */
export class TableKeeper {
  /** Whether a replay has devices elsewhere than the project, just now. */
  isFromReplay: boolean = false;

  private isSettled: boolean = false;
  private isWatching: boolean = true;
  private movesCompared: number | undefined;

  constructor(
    private readonly store: ProjectStore,
    /** The devices that are being carried over the floor. */
    private readonly held: ReadonlyMap<string, unknown>,
  ) {}

  /** The two may have come apart. With `keepProject`, it is the run that has to give way. */
  unsettle(keepProject: boolean): void {
    this.isSettled = false;
    this.movesCompared = undefined;
    this.isWatching ||= keepProject;
  }

  /** With no action, the player has done something that saves itself. */
  played(action?: string): void {
    this.isWatching = false;
    if (action !== undefined && HANDLING.includes(action)) this.isSettled = false;
  }

  /** Saves what the player has done on the floor. In the past, the rest is saved with it as it lies. */
  save(run: Run | undefined, edit: (project: Project) => Project, group?: string): void {
    const isHers = run !== undefined && !this.isSettled && !this.isWatching;
    const asItLies = (project: Project): Project =>
      isHers ? edited(project, () => this.placedAs(run)) : project;
    this.store.edit((project) => edit(asItLies(project)), { group });
  }

  /** What the run lacks for its floor to be the project's. */
  owedOnFloor(run: Run): Act[] {
    const { project } = this.store;
    const acts = actsBetween(stancesAfter(run.plan, run.moves), stancesAfter(project));
    return [
      ...drawingActs(run.plan, run.moves, markingsOf(project.floor)),
      ...acts.filter(({ device }) => !this.held.has(device)),
    ];
  }

  /** Whether inputs can be added to the run without cutting a replay short. */
  get canCatchUp(): boolean {
    return this.isSettled || !this.isWatching;
  }

  /** After an edit that the run has outlived. One that is not settled catches up when it is. */
  catchUp(run: Run): void {
    if (this.isSettled) make(run, this.owedOnFloor(run));
    else this.movesCompared = undefined;
  }

  /** After each update. Says whether `isFromReplay` has changed. */
  follow(run: Run, { paused, isRecording }: BenchState): boolean {
    const isOver = !run.isReplaying && !(this.isWatching && paused);
    if (isOver && !this.isSettled && !isRecording) this.settle(run);
    const before = this.isFromReplay;
    // It stands through a drag, or the bench's note would go and shift the table under the finger.
    if (this.isSettled) {
      this.isFromReplay = false;
    } else if (this.isWatching && run.inputs.length !== this.movesCompared) {
      this.movesCompared = run.inputs.length;
      this.isFromReplay = !this.liesAsSaved(run, run.inputs);
    }
    return this.isFromReplay !== before;
  }

  private liesAsSaved(run: Run, inputs: readonly Input[]): boolean {
    const { project } = this.store;
    return (
      allLieAt(project.devices, tilesAfter(run, inputs)) &&
      this.standingAfter(run, inputs) === project.devices
    );
  }

  /** The project's devices, with those on the floor where these inputs leave them. */
  private standingAfter({ plan }: Run, inputs: readonly Input[]): readonly ProjectDevice[] {
    const stances = stancesAfter(plan, inputs);
    return withHeadings(withSpots(this.store.project, spotsIn(stances)), headingsIn(stances));
  }

  /** The project's devices, where the run has them. */
  private placedAs(run: Run): readonly ProjectDevice[] {
    return withPlaces(this.standingAfter(run, run.moves), tilesAfter(run, run.moves));
  }

  private settle(run: Run): void {
    const { plan, moves } = run;
    const { devices } = this.store.project;
    const tiles = tilesAfter(run, moves);
    // A drag saves the bench itself when it ends, so that it is one step.
    const isDragging = this.held.size > 0 || [...tiles.values()].some(({ lifted }) => lifted);
    if (!this.isWatching && isDragging) return;
    this.isSettled = true;
    make(run, removals(plan, moves, devices));
    if (this.isWatching) {
      make(run, tidying(tiles, devices));
    } else {
      const toast = say("The devices stay where they are now.");
      editDevices(this.store, () => this.placedAs(run), toast);
    }
    // Who wanders is the project's to say: in the past, a wanderer may just have been in the hand.
    const owed = this.owedOnFloor(run);
    make(run, owed);
    if (this.isWatching) make(run, this.waysBack(owed));
  }

  /** One that is told to stand has walked off from where it was last put down. */
  private waysBack(acts: readonly Act[]): Act[] {
    const spots = spotsOf(this.store.project);
    const stopped = acts.filter(({ action }) => action === "stand");
    return stopped.map(({ device }) => moveTo(device, spots.get(device)!));
  }
}
