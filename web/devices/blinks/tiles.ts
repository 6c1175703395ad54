import { cellKey, FACE_COUNT, sixths, type Cell } from "../../../runtime/world/grid";
import type { Json } from "../../../runtime/json";
import type { ProjectDevice } from "../../../src/project/project";

/** A tile as the table shows it. */
export interface ShownTile {
  readonly id: string;
  readonly program: string;
  cell: Cell;
  turn: number;
  flags: number;
  /** As `packFace` made them. */
  faces: readonly number[];
}

const DARK: readonly number[] = Array.from({ length: FACE_COUNT }, () => 0);

function isTileView(view: Json | undefined): view is number[] {
  return Array.isArray(view) && view.length === 4 + FACE_COUNT && view.every(Number.isSafeInteger);
}

/** The tiles on the table. They lie where the run has them, which a rewind can change. */
export class Tiles {
  readonly byId: ReadonlyMap<string, ShownTile>;
  readonly all: readonly ShownTile[];
  private byCell: Map<string, ShownTile> | undefined;

  constructor(devices: readonly ProjectDevice[]) {
    this.all = devices.map(({ id, program, at = [0, 0], turn = 0 }) => ({
      id,
      program,
      cell: at,
      turn: sixths(turn),
      flags: 0,
      faces: DARK,
    }));
    this.byId = new Map(this.all.map((tile) => [tile.id, tile]));
  }

  at(cell: Cell): ShownTile | undefined {
    this.byCell ??= new Map(this.all.map((tile) => [cellKey(tile.cell), tile]));
    return this.byCell.get(cellKey(cell));
  }

  move(tile: ShownTile, cell: Cell): void {
    tile.cell = cell;
    this.byCell = undefined;
  }

  /** Takes in a tile's view, and says whether the tile has moved. A late view moves nothing. */
  read(tile: ShownTile, view: Json | undefined, isLate: boolean): boolean {
    if (!isTileView(view)) return false;
    const [q, r, turn, flags] = view;
    Object.assign(tile, { flags, faces: view.slice(4) });
    if (isLate) return false;
    tile.turn = turn;
    const moved = q !== tile.cell[0] || r !== tile.cell[1];
    if (moved) this.move(tile, [q, r]);
    return moved;
  }
}
