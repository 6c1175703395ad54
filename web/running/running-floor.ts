import type { Update } from "../../runtime/session";
import type { Pose } from "../../runtime/world/poses";
import type { Act } from "../../runtime/world/positions";
import type { Spot } from "../../runtime/world/spots";
import { markingsOf, type Markings } from "../../runtime/world/strokes";
import { withWandering } from "../../src/project/edits";
import { keptHeading, withHeadings, withSpots } from "../../src/project/floor-places";
import type { Project } from "../../src/project/project";
import { Signal } from "../widgets/signal";
import { FloorHand, rounded } from "./floor-hand";
import { markingsAfter } from "./markings";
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
  private readonly headings: Map<string, number> = new Map();

  constructor(private readonly owner: FloorOwner) {}

  spotOf(device: string): Spot | undefined {
    return this.spots.get(device);
  }

  /** Only for a robot. */
  headingOf(device: string): number | undefined {
    return this.headings.get(device);
  }

  /** Where a robot is, or where a hand has just put it if the run has yet to tell of that. */
  poseOf(device: string): Pose | undefined {
    const run = this.owner.run();
    const coming = run && run.time >= run.length ? run.moves.slice(run.inputs.length) : [];
    const isMoved = coming.some((input) => input.device === device && input.action === "move");
    const [spot, heading] = [this.spotOf(device), this.headingOf(device)];
    if (!isMoved && spot && heading !== undefined) return { spot, heading };
    const stance = this.stances.get(device);
    return stance?.heading === undefined ? undefined : { ...stance, heading: stance.heading };
  }

  /** Those that walk about just now, or will as soon as they are put down. */
  get wanderers(): ReadonlySet<string> {
    const stances = [...this.stances, ...this.hand.held];
    return new Set(stances.filter(([, { wanders }]) => wanders).map(([id]) => id));
  }

  /** Those of the moment that the bench shows. At the run's end, they are the project's. */
  get markings(): Markings {
    const run = this.owner.run();
    if (run && run.time < run.length) return markingsAfter(run.plan, run.inputs);
    return markingsOf(this.owner.project().floor);
  }

  take({ spots }: Update): void {
    for (const [device, spot, heading] of spots) {
      this.spots.set(device, spot);
      if (heading !== undefined) this.headings.set(device, heading);
    }
    if (spots.length > 0) this.moved.emit();
  }

  forgetSpots(): void {
    this.spots.clear();
    this.headings.clear();
  }

  /** Moves devices in the run. Nothing is saved until `place`. */
  carry(spots: ReadonlyMap<string, Spot>): void {
    this.hand.carry(rounded(spots));
  }

  /**
   * Ends a drag, or stands for one. Places in a row with the same `group` are one step to undo. A
   * robot starts from there in future, facing as in `turned` or else as it does now.
   */
  place(
    spots: ReadonlyMap<string, Spot>,
    group?: string,
    turned?: ReadonlyMap<string, number>,
  ): void {
    const places = rounded(spots);
    const headings = this.headingsFor(places, turned);
    this.hand.putDown(places, headings);
    const placed = (project: Project): Project => ({
      ...project,
      devices: withHeadings(withSpots(project, places), headings),
    });
    this.owner.save(placed, group);
  }

  /** Gives up a drag. A robot drives on from where it was, and keeps its start. */
  putBack(): void {
    this.place(this.hand.giveUp());
  }

  setWandering(ids: ReadonlySet<string>, wanders: boolean): void {
    for (const [id, stance] of this.stances) {
      if (ids.has(id) && stance.wanders !== wanders) this.owner.act(wanderOrStand(id, wanders));
    }
    this.owner.save((project) => withWandering(project, ids, wanders));
    this.owner.wanderersChanged();
  }

  private headingsFor(
    spots: ReadonlyMap<string, Spot>,
    turned: ReadonlyMap<string, number> | undefined,
  ): Map<string, number> {
    const robots = this.owner.project().devices.filter(({ id, robot }) => robot && spots.has(id));
    return new Map(
      robots.map(({ id, heading = 0 }) => [
        id,
        keptHeading(turned?.get(id) ?? this.poseOf(id)?.heading ?? heading),
      ]),
    );
  }

  private get stances(): Stances {
    const run = this.owner.run();
    if (!run) return stancesAfter(this.owner.project());
    return stancesAfter(run.plan, run.time < run.length ? run.inputs : run.moves);
  }
}
