import type { Update } from "../../runtime/session";
import type { Act } from "../../runtime/world/positions";
import type { Spot } from "../../runtime/world/spots";
import { withWandering } from "../../src/project/edits";
import { withSpots } from "../../src/project/floor-places";
import type { Project } from "../../src/project/project";
import { Signal } from "../widgets/signal";
import { FloorHand, rounded } from "./floor-hand";
import type { Run } from "./run";
import { stancesAfter, wanderOrStand, type Stances } from "./stances";

export interface FloorOwner {
  project(): Project;
  run(): Run | undefined;
  /** Says whether the run has taken the input. */
  act(act: Act): boolean;
  save(edit: (project: Project) => Project, group?: string): void;
  wanderersChanged(): void;
}

/** Where the devices of a run stand, and what the player does to that. */
export class RunningFloor {
  /** At most once a frame. */
  readonly moved: Signal = new Signal();
  readonly hand: FloorHand = new FloorHand({
    stances: (): Stances => this.stances,
    spotOf: (id): Spot | undefined =>
      this.owner.run()?.actedOn.has(id) ? undefined : this.spotOf(id),
    act: (act): boolean => this.owner.act(act),
  });

  private readonly spots: Map<string, Spot> = new Map();

  constructor(private readonly owner: FloorOwner) {}

  spotOf(device: string): Spot | undefined {
    return this.spots.get(device);
  }

  /** Those that walk about just now, or will as soon as they are put down. */
  get wanderers(): ReadonlySet<string> {
    const stances = [...this.stances, ...this.hand.held];
    return new Set(stances.filter(([, { wanders }]) => wanders).map(([id]) => id));
  }

  take({ spots }: Update): void {
    for (const [device, spot] of spots) this.spots.set(device, spot);
    if (spots.length > 0) this.moved.emit();
  }

  forgetSpots(): void {
    this.spots.clear();
  }

  /** Moves devices in the run. Nothing is saved until `place`. */
  carry(spots: ReadonlyMap<string, Spot>): void {
    this.hand.carry(rounded(spots));
  }

  /** Ends a drag, or stands for one. Places in a row with the same `group` are one step to undo. */
  place(spots: ReadonlyMap<string, Spot>, group?: string): void {
    const places = rounded(spots);
    this.hand.putDown(places);
    this.owner.save((project) => ({ ...project, devices: withSpots(project, places) }), group);
  }

  /** Gives up a drag. */
  putBack(): void {
    this.place(this.hand.origins);
  }

  setWandering(ids: ReadonlySet<string>, wanders: boolean): void {
    for (const [id, stance] of this.stances) {
      if (ids.has(id) && stance.wanders !== wanders) this.owner.act(wanderOrStand(id, wanders));
    }
    this.owner.save((project) => withWandering(project, ids, wanders));
    this.owner.wanderersChanged();
  }

  private get stances(): Stances {
    const run = this.owner.run();
    if (!run) return stancesAfter(this.owner.project());
    return stancesAfter(run.plan, run.time < run.length ? run.inputs : run.moves);
  }
}
