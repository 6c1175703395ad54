import type { Cell } from "../../../runtime/world/grid";
import { say } from "../../../speech/reader";
import { withNewDevices } from "../../../src/project/edits";
import type { Surface } from "../../surface/surface";
import type { BenchPort } from "../picture";
import { freePlaceNear } from "../places";
import { cellAt, centreOf } from "./geometry";
import { beside } from "./placing";
import type { ShownTile } from "./shown-tile";
import type { Tiles } from "./tiles";

/** What can be done to the tiles on a surface, beyond pressing and moving them. */
export class Table {
  readonly bench: BenchPort;

  constructor(
    readonly surface: Surface,
    readonly tiles: Tiles,
  ) {
    this.bench = tiles.bench;
  }

  /** The tile whose faces and variables are shown. */
  get inspected(): ShownTile | undefined {
    const { inspected } = this.surface;
    return inspected && this.tiles.byId.get(inspected.thing.id);
  }

  /** What the buttons work on. */
  get targets(): ShownTile[] {
    return this.surface.targets.flatMap(({ thing }) => this.tiles.byId.get(thing.id) ?? []);
  }

  turn(): void {
    this.tiles.turn(this.targets);
    this.surface.changed.emit();
  }

  addTile(program: string): void {
    const { surface, tiles } = this;
    const isFree = (cell: Cell): boolean => !surface.things.inLayerAt(tiles, centreOf(cell));
    const cell = freePlaceNear(cellAt(surface.cursor), tiles.things.length, isFree);
    tiles.save((devices) => withNewDevices(devices, [cell], program));
  }

  addShape(shape: readonly Cell[], program: string, clearFirst: boolean): void {
    const taken = clearFirst ? [] : this.tiles.things.map(({ cell }) => cell);
    this.tiles.save(
      (devices) => {
        const kept = devices.filter(({ id }) => !clearFirst || !this.tiles.byId.has(id));
        return withNewDevices(kept, beside(taken, shape), program);
      },
      clearFirst ? say("The old tiles were taken off the table.") : undefined,
    );
  }

  giveProgram(program: string): void {
    const ids = new Set(this.targets.map(({ id }) => id));
    this.tiles.save((devices) =>
      devices.map((each) => (ids.has(each.id) ? { ...each, program } : each)),
    );
  }

  /** The last tile stays, since the table would go with it. */
  get canRemove(): boolean {
    const { length } = this.targets;
    return length > 0 && length < this.tiles.things.length;
  }

  remove(): void {
    const ids = new Set(this.targets.map(({ id }) => id));
    this.tiles.save(
      (devices) => devices.filter(({ id }) => !ids.has(id)),
      say("Taken off the table."),
    );
  }
}
