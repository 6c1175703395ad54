// Compares the table of a run with the table of the project, and brings one in line with the other.
import { cellKey, plus, type Cell } from "../../runtime/world/grid";
import {
  firstPosition,
  positionsAfter,
  type Act,
  type Position,
} from "../../runtime/world/positions";
import { REMOVE } from "../../runtime/kernel/inputs";
import type { BenchPlan, Input } from "../../runtime/kernel/plan";
import { tilesOf } from "../../src/project/floor-places";
import type { Project, ProjectDevice } from "../../src/project/project";
import { placesFor } from "../../src/project/shapes";

type Place = Pick<Position, "cell" | "turn">;

function liesAt(device: ProjectDevice, place: Place | undefined): boolean {
  const { cell, turn } = firstPosition(device);
  return !place || (cellKey(cell) === cellKey(place.cell) && turn === place.turn);
}

export function allLieAt(
  devices: readonly ProjectDevice[],
  places: ReadonlyMap<string, Place>,
): boolean {
  return devices.every((device) => liesAt(device, places.get(device.id)));
}

export function withPlaces(
  devices: readonly ProjectDevice[],
  places: ReadonlyMap<string, Place>,
): ProjectDevice[] {
  return devices.map((device) => {
    const place = places.get(device.id);
    if (!place || liesAt(device, place)) return device;
    return { ...device, at: place.cell, turn: place.turn || undefined };
  });
}

/** The first free place on a spiral out from a cell. */
export function freePlaceNear(cell: Cell, taken: number, isFree: (cell: Cell) => boolean): Cell {
  return placesFor("field", taken + 1)
    .map((step) => plus(cell, step))
    .find(isFree)!;
}

/** Old moves can put a tile on top of a newer one, and a project with such a pile wouldn't open. */
export function withoutPiles(project: Project): ProjectDevice[] {
  const tiles = new Set(tilesOf(project));
  const taken = new Set([...tiles].flatMap(({ at }) => (at ? cellKey(at) : [])));
  const seen = new Set<string>();
  return project.devices.map((tile) => {
    if (!tile.at || !tiles.has(tile)) return tile;
    const isPiled = seen.has(cellKey(tile.at));
    seen.add(cellKey(tile.at));
    if (!isPiled) return tile;
    const at = freePlaceNear(tile.at, taken.size, (cell) => !taken.has(cellKey(cell)));
    taken.add(cellKey(at));
    return { ...tile, at };
  });
}

function removed(moves: readonly Input[]): Set<string> {
  return new Set(moves.filter(({ action }) => action === REMOVE).map(({ device }) => device));
}

/** Whether the moves have left just these devices of a plan's, and its tiles at their places. */
export function leadTo(
  plan: BenchPlan,
  moves: readonly Input[],
  devices: readonly ProjectDevice[],
): boolean {
  const gone = removed(moves);
  const left = plan.devices.filter(({ id }) => !gone.has(id));
  return (
    left.length === devices.length &&
    left.every(({ id, program }, i) => id === devices[i].id && program === devices[i].program) &&
    allLieAt(devices, positionsAfter(tilesOf(plan), moves))
  );
}

/** Removes what still runs although the project no longer has it. */
export function removals(
  plan: BenchPlan,
  moves: readonly Input[],
  devices: readonly ProjectDevice[],
): Act[] {
  const dealtWith = new Set([...removed(moves), ...devices.map(({ id }) => id)]);
  return plan.devices
    .filter(({ id }) => !dealtWith.has(id))
    .map(({ id }) => ({ device: id, action: REMOVE, args: [] }));
}

/** The moves that put each tile where the project has it. */
export function tidying(
  positions: ReadonlyMap<string, Position>,
  devices: readonly ProjectDevice[],
): Act[] {
  return devices.flatMap((each) => {
    const [now, { cell, turn }] = [positions.get(each.id), firstPosition(each)];
    const moves: Act[] = [];
    if (now && (now.lifted || cellKey(now.cell) !== cellKey(cell)))
      moves.push({ device: each.id, action: "move", args: cell.map(String) });
    if (now && now.turn !== turn)
      moves.push({ device: each.id, action: "turn", args: [String(turn)] });
    return moves;
  });
}
