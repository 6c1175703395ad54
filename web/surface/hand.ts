import type { Point } from "../widgets/point";
import type { Landing, Layer, Thing } from "./layer";
import type { Placing } from "./placing";
import { distance, ORIGIN, sum } from "./plane";
import type { Piece, Things } from "./things";

/** Things that have been picked up. They move as one. */
export class Hand {
  /** How far they have been carried. */
  shift: Point = ORIGIN;
  /** The step to where they would land. */
  step: Point = ORIGIN;
  /** A grid's, if any of them needs one. */
  readonly placing: Placing;
  /** Of those whose layers move them as they are carried. */
  private readonly starts: ReadonlyMap<string, Point>;

  /** `things` is asked each time, since a layer may replace its things while they are carried. */
  constructor(
    readonly ids: ReadonlySet<string>,
    private readonly things: () => Things,
  ) {
    const placings = this.held.map(({ layer }) => layer.placing);
    this.placing = placings.find(({ hasCells }) => hasCells) ?? placings[0];
    const moving = this.held.filter(({ layer }) => layer.carry);
    this.starts = new Map(moving.map(({ thing }) => [thing.id, thing.centre]));
  }

  /** Where a thing was picked up. */
  startOf({ id, centre }: Thing): Point {
    return this.starts.get(id) ?? centre;
  }

  /** Takes the step nearest to `shift` that leaves room for all, or else no step at all. */
  carry(shift: Point): void {
    const things = this.things();
    const inCells = this.held.filter(({ layer }) => layer.placing.hasCells);
    const hasRoom = (step: Point): boolean =>
      inCells.every(({ thing, layer }) => {
        const other = things.inLayerAt(layer, sum(thing.centre, step));
        return !other || this.ids.has(other.thing.id);
      });
    const steps = [...this.placing.around(shift)];
    steps.sort((a, b) => distance(a, shift) - distance(b, shift));
    this.shift = shift;
    this.step = steps.find(hasRoom) ?? ORIGIN;
  }

  /** Where a step takes them, by layer. */
  landings(step: Point): Map<Layer, Landing[]> {
    const landings = new Map<Layer, Landing[]>();
    for (const { thing, layer } of this.held) {
      if (!landings.has(layer)) landings.set(layer, []);
      const centre = layer.placing.nearest(sum(this.startOf(thing), step));
      landings.get(layer)!.push({ thing, centre });
    }
    return landings;
  }

  private get held(): Piece[] {
    const { byId } = this.things();
    return [...this.ids].map((id) => byId.get(id)!);
  }
}
