import type { Placed } from "./positions";
import { firstSpots, type Spot } from "./spots";

/** Where the things that are no tiles stand. */
export class Floor {
  private readonly spots: Map<string, Spot>;
  private readonly moved: Set<string>;

  constructor(things: readonly Placed[]) {
    this.spots = firstSpots(things);
    this.moved = new Set(this.spots.keys());
  }

  spotOf(id: string): Spot | undefined {
    return this.spots.get(id);
  }

  move(id: string, spot: Spot): void {
    this.spots.set(id, spot);
    this.moved.add(id);
  }

  /** Those that have moved since the last call. At the first, that is all of them. */
  takeMoved(): [id: string, spot: Spot][] {
    const moved = [...this.moved].map((id): [string, Spot] => [id, this.spots.get(id)!]);
    this.moved.clear();
    return moved;
  }
}
