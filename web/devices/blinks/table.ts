import { plus, sixths, type Cell } from "../../../runtime/world/grid";
import { say } from "../../../speech/reader";
import type { ProjectDevice } from "../../../src/project/project";
import { withPlaces } from "../places";
import type { Point } from "../../widgets/point";
import { Signal } from "../../widgets/signal";
import type { BenchPort } from "../picture";
import { Camera } from "./camera";
import { centreOf } from "./geometry";
import { beside, freePlaceNear, snap, withNewTiles } from "./placing";
import { Tiles, type ShownTile } from "./tiles";

/** Tiles that have been picked up. */
export interface Hand {
  readonly ids: ReadonlySet<string>;
  /** How far they have been carried. */
  shift: Point;
  /** The step to where they would land. */
  step: Cell;
}

/** What the player is doing on the table, and all that a pointer, a key or a button can do there. */
export class Table {
  /** Something other than the tiles' colours has changed. */
  readonly changed: Signal = new Signal();
  readonly camera: Camera = new Camera();
  readonly chosen: Set<string> = new Set();
  tiles: Tiles = new Tiles([]);
  /** The place that was last pressed, or that the arrow keys have reached. */
  cursor: Cell = [0, 0];
  hovered: Cell | undefined;
  hand: Hand | undefined;
  /** Whether a tap chooses a tile instead of pressing it. */
  choosing: boolean = false;
  /** Opposite corners of the box that is being drawn round tiles. */
  box: readonly [Point, Point] | undefined;

  constructor(readonly bench: BenchPort) {}

  /** The tile whose faces and variables are shown. */
  get inspected(): ShownTile | undefined {
    return (this.hovered && this.tiles.at(this.hovered)) ?? this.tiles.at(this.cursor);
  }

  /** What the buttons work on: the chosen tiles, or else the one at the cursor. */
  get targets(): ShownTile[] {
    if (this.chosen.size > 0) return this.tiles.all.filter(({ id }) => this.chosen.has(id));
    const tile = this.tiles.at(this.cursor);
    return tile ? [tile] : [];
  }

  setDevices(devices: readonly ProjectDevice[]): void {
    const before = this.tiles;
    this.tiles = new Tiles(devices);
    const isSameSet =
      devices.length === before.all.length && devices.every(({ id }) => before.byId.has(id));
    for (const tile of this.tiles.all) {
      // The run's views lag behind a move that has just been saved, and behind a new layout.
      this.tiles.read(tile, this.bench.viewOf(tile.id), true);
      const { cell, turn } = isSameSet ? before.byId.get(tile.id)! : tile;
      Object.assign(tile, { cell, turn });
    }
    if (isSameSet) return;
    this.chosen.clear();
    this.hand = undefined;
    if (!this.tiles.at(this.cursor)) this.cursor = this.tiles.all.at(0)?.cell ?? [0, 0];
    this.showAll();
  }

  showAll(): void {
    this.camera.fit(this.tiles.all.map(({ cell }) => cell));
    this.changed.emit();
  }

  zoom(factor: number, about?: Point): void {
    this.camera.zoom(factor, about);
    this.changed.emit();
  }

  pan(x: number, y: number): void {
    this.camera.pan(x, y);
    this.changed.emit();
  }

  set(change: Partial<Pick<Table, "cursor" | "hovered" | "box" | "choosing">>): void {
    Object.assign(this, change);
    if (change.choosing === false) this.chosen.clear();
    this.changed.emit();
  }

  toggleChosen({ id }: ShownTile): void {
    if (!this.chosen.delete(id)) this.chosen.add(id);
    this.changed.emit();
  }

  chooseInBox(): void {
    const [a, b] = this.box!;
    for (const { id, cell } of this.tiles.all) {
      const { x, y } = centreOf(cell);
      if ((x - a.x) * (x - b.x) <= 0 && (y - a.y) * (y - b.y) <= 0) this.chosen.add(id);
    }
    this.set({ box: undefined });
  }

  /** A chosen tile brings the other chosen ones with it. */
  pickUp({ id }: ShownTile): void {
    const ids = new Set(this.chosen.has(id) ? this.chosen : [id]);
    for (const each of ids) this.bench.act(each, "lift");
    this.hand = { ids, shift: { x: 0, y: 0 }, step: [0, 0] };
    this.set({ hovered: undefined });
  }

  carry(shift: Point): void {
    const { hand } = this;
    if (!hand) return;
    const isFree = (cell: Cell): boolean => {
      const tile = this.tiles.at(cell);
      return !tile || hand.ids.has(tile.id);
    };
    const cells = this.held.map(({ cell }) => cell);
    Object.assign(hand, { shift, step: snap(cells, shift, isFree) });
    this.changed.emit();
  }

  putDown(step: Cell | undefined = this.hand?.step): void {
    if (!this.hand || !step) return;
    for (const tile of this.held) {
      this.tiles.move(tile, plus(tile.cell, step));
      this.bench.act(tile.id, "move", ...tile.cell);
    }
    this.hand = undefined;
    this.cursor = plus(this.cursor, step);
    this.savePlaces();
  }

  turn(): void {
    for (const tile of this.targets) {
      tile.turn = sixths(tile.turn + 1);
      this.bench.act(tile.id, "turn", tile.turn);
    }
    this.savePlaces();
  }

  addTile(program: string): void {
    const cell = freePlaceNear(this.cursor, this.tiles.all.length, (at) => !this.tiles.at(at));
    this.edit((devices) => withNewTiles(devices, [cell], program));
  }

  addShape(shape: readonly Cell[], program: string, clearFirst: boolean): void {
    const taken = clearFirst ? [] : this.tiles.all.map(({ cell }) => cell);
    this.edit(
      (devices) => {
        const kept = devices.filter(({ id }) => !clearFirst || !this.tiles.byId.has(id));
        return withNewTiles(kept, beside(taken, shape), program);
      },
      clearFirst ? say("The old tiles were taken off the table.") : undefined,
    );
  }

  giveProgram(program: string): void {
    const ids = new Set(this.targets.map(({ id }) => id));
    this.edit((devices) => devices.map((each) => (ids.has(each.id) ? { ...each, program } : each)));
  }

  /** The last tile stays, since the table would go with it. */
  get canRemove(): boolean {
    const { length } = this.targets;
    return length > 0 && length < this.tiles.all.length;
  }

  remove(): void {
    const ids = new Set(this.targets.map(({ id }) => id));
    this.edit((devices) => devices.filter(({ id }) => !ids.has(id)), say("Taken off the table."));
  }

  private get held(): ShownTile[] {
    return [...(this.hand?.ids ?? [])].map((id) => this.tiles.byId.get(id)!);
  }

  /** What is saved is the table as it is shown, even if that is from a moment in the past. */
  private edit(change: (devices: ProjectDevice[]) => ProjectDevice[], toast?: string): void {
    const places = this.bench.isRecording ? new Map<string, ShownTile>() : this.tiles.byId;
    this.bench.editDevices((devices) => change(withPlaces(devices, places)), toast);
  }

  private savePlaces(): void {
    this.edit((devices) => devices);
    this.changed.emit();
  }
}
