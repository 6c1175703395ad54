import { press } from "../../../runtime/devices/blinks/firmware";
import type { Json } from "../../../runtime/json";
import { FACE_COUNT, sixths, type Cell } from "../../../runtime/world/grid";
import type { ProjectDevice } from "../../../src/project/project";
import type { Brush } from "../../surface/brush";
import type { Landing, Press } from "../../surface/layer";
import type { Placing } from "../../surface/placing";
import type { Shape } from "../../surface/shape";
import type { Unsubscribe } from "../../widgets/signal";
import type { BenchPort, DeviceLayer } from "../picture";
import { withPlaces } from "../places";
import { cellAt, centreOf, HEXAGON, HEXAGONAL_GRID } from "./geometry";
import { describe } from "./light";
import { numberFaces, paintHalo, paintTile } from "./painting";
import type { ShownTile } from "./shown-tile";
import { paintBrokenLinks, paintTileFaults } from "./tile-faults";

/** Up to this many tiles light the table round them. */
const MOST_HALOS = 40;

const DARK: readonly number[] = Array.from({ length: FACE_COUNT }, () => 0);

function isTileView(view: Json | undefined): view is number[] {
  return Array.isArray(view) && view.length === 4 + FACE_COUNT && view.every(Number.isSafeInteger);
}

function move(tile: ShownTile, cell: Cell): void {
  tile.cell = cell;
  tile.centre = centreOf(cell);
}

/** Takes in a tile's view, and says whether the tile has moved. A late view moves nothing. */
function read(tile: ShownTile, view: Json | undefined, isLate: boolean): boolean {
  if (!isTileView(view)) return false;
  const [q, r, turn, flags] = view;
  Object.assign(tile, { flags, faces: view.slice(4) });
  if (isLate) return false;
  tile.turn = turn;
  const moved = q !== tile.cell[0] || r !== tile.cell[1];
  if (moved) move(tile, [q, r]);
  return moved;
}

/** The tiles on a surface. They lie where the run has them, which a rewind can change. */
export class Tiles implements DeviceLayer<ShownTile> {
  readonly shape: Shape = HEXAGON;
  readonly placing: Placing = HEXAGONAL_GRID;
  things: readonly ShownTile[] = [];
  byId: ReadonlyMap<string, ShownTile> = new Map();
  private namesPrograms: boolean = false;

  constructor(readonly bench: BenchPort) {}

  get spills(): boolean {
    return this.things.length <= MOST_HALOS;
  }

  show(devices: readonly ProjectDevice[]): void {
    const before = this.byId;
    const isSameSet = devices.length === before.size && devices.every(({ id }) => before.has(id));
    this.things = devices.map(({ id, program, at = [0, 0], turn: saved = 0 }) => {
      // The run's views lag behind a move that has just been saved, and behind a new layout.
      const { cell, turn } = isSameSet ? before.get(id)! : { cell: at, turn: sixths(saved) };
      const tile = { id, program, cell, centre: centreOf(cell), turn, flags: 0, faces: DARK };
      read(tile, this.bench.viewOf(id), true);
      return tile;
    });
    this.byId = new Map(this.things.map((tile) => [tile.id, tile]));
    this.namesPrograms = devices.some(({ program }) => program !== devices[0].program);
  }

  watch(listener: (changed: readonly ShownTile[], haveMoved: boolean) => void): Unsubscribe {
    const { bench } = this;
    const readViews = (ids: Iterable<string>): void => {
      const changed: ShownTile[] = [];
      let haveMoved = false;
      for (const id of ids) {
        const tile = this.byId.get(id);
        if (!tile) continue;
        changed.push(tile);
        if (read(tile, bench.viewOf(id), bench.lagsBehind(id))) haveMoved = true;
      }
      listener(changed, haveMoved);
    };
    readViews(this.byId.keys());
    return bench.onViews(readViews);
  }

  describe(tile: ShownTile): string {
    return describe(tile);
  }

  paint(tile: ShownTile, brush: Brush): void {
    paintTile(tile, brush, this.namesPrograms);
    if (this.bench.faults) paintTileFaults(tile, brush.pen, this.bench.faults, this.byId);
  }

  paintBeneath(tiles: readonly ShownTile[], brush: Brush): void {
    if (this.spills) for (const tile of tiles) paintHalo(tile, brush);
  }

  paintInspected(tile: ShownTile, brush: Brush): void {
    // The ring round it has been drawn across its links' signs.
    if (this.bench.faults) paintBrokenLinks(tile, brush.pen, this.bench.faults, this.byId);
    numberFaces(tile, brush);
  }

  press({ id }: ShownTile, how: Press): void {
    // A press that outlasts the firmware's window is no click.
    if (how === "dragged") setTimeout(() => this.bench.act(id, "up"), press.clickWindow);
    else this.bench.act(id, how);
  }

  lift(tiles: readonly ShownTile[]): void {
    for (const { id } of tiles) this.bench.act(id, "lift");
  }

  putDown(landings: readonly Landing<ShownTile>[]): void {
    for (const { thing: tile, centre } of landings) {
      move(tile, cellAt(centre));
      this.bench.act(tile.id, "move", ...tile.cell);
    }
    this.save();
  }

  turn(tiles: readonly ShownTile[]): void {
    for (const tile of tiles) {
      tile.turn = sixths(tile.turn + 1);
      this.bench.act(tile.id, "turn", tile.turn);
    }
    this.save();
  }

  /** What is saved is the table as it is shown, even if that is from a moment in the past. */
  save(change?: (devices: ProjectDevice[]) => ProjectDevice[], toast?: string): void {
    const places = this.bench.isRecording ? new Map<string, ShownTile>() : this.byId;
    this.bench.editDevices((devices) => {
      const placed = withPlaces(devices, places);
      return change?.(placed) ?? placed;
    }, toast);
  }
}
