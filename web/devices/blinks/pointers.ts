import { press } from "../../../runtime/devices/blinks/firmware";
import { cellKey } from "../../../runtime/world/grid";
import type { Point } from "../../widgets/point";
import { cellAt, distance } from "./geometry";
import type { Table } from "./table";
import type { ShownTile } from "./tiles";

/** A pointer that has moved this many pixels is dragging. */
const SLOP = 8;

/** A tile's button waits this long before it goes down, since the touch may turn into a drag. */
const HOLD_MS = 300;

const WHEEL_PIXELS_TO_DOUBLE = 400;

/** What one finger, or the mouse, is doing. */
interface Gesture {
  move(from: Point, to: Point): void;
  end(cancelled: boolean): void;
}

/** Fingers and the mouse. Several fingers can press several tiles, and two on the table pinch it. */
export class Pointers {
  private readonly active: Map<number, { at: Point; gesture: Gesture }> = new Map();
  private readonly panning: Set<number> = new Set();

  constructor(private readonly table: Table) {}

  down(event: PointerEvent): void {
    if (event.button > 1) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const at = pointOf(event);
    const start = this.table.camera.toTable(at);
    const tile = event.button === 0 ? this.table.tiles.at(cellAt(start)) : undefined;
    const choosing = this.table.choosing || event.shiftKey;
    let gesture: Gesture;
    if (tile) gesture = this.onTile(tile, at, choosing);
    else gesture = choosing ? this.drawBox(start) : this.pan(event.pointerId, at);
    this.active.set(event.pointerId, { at, gesture });
  }

  move(event: PointerEvent): void {
    const { table } = this;
    const at = pointOf(event);
    const pointer = this.active.get(event.pointerId);
    if (pointer) {
      pointer.gesture.move(pointer.at, at);
      pointer.at = at;
      return;
    }
    const hovered = cellAt(table.camera.toTable(at));
    if (!table.hovered || cellKey(hovered) !== cellKey(table.hovered)) table.set({ hovered });
  }

  up(event: PointerEvent): void {
    this.active.get(event.pointerId)?.gesture.end(event.type === "pointercancel");
    this.active.delete(event.pointerId);
  }

  wheel(event: WheelEvent): void {
    event.preventDefault();
    this.table.zoom(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), pointOf(event));
  }

  private onTile(tile: ShownTile, start: Point, choosing: boolean): Gesture {
    const { table } = this;
    const act = (action: string): void => table.bench.act(tile.id, action);
    const grabbed = table.camera.toTable(start);
    let state: "touched" | "held" | "carried" = "touched";
    const timer = setTimeout(() => {
      if (choosing || state !== "touched") return;
      state = "held";
      act("down");
    }, HOLD_MS);
    if (!table.hand) table.set({ cursor: tile.cell });
    return {
      move: (_, to): void => {
        if (state !== "carried") {
          if (table.hand || distance(start, to) < SLOP) return;
          // A press that outlasts the firmware's window is no click.
          if (state === "held") setTimeout(() => act("up"), press.clickWindow);
          state = "carried";
          table.set({ cursor: tile.cell });
          table.pickUp(tile);
        }
        const { x, y } = table.camera.toTable(to);
        table.carry({ x: x - grabbed.x, y: y - grabbed.y });
      },
      end: (cancelled): void => {
        clearTimeout(timer);
        if (state === "carried") table.putDown(cancelled ? [0, 0] : undefined);
        else if (state === "held") act("up");
        else if (!cancelled && choosing) table.toggleChosen(tile);
        else if (!cancelled) act("click");
      },
    };
  }

  private drawBox(start: Point): Gesture {
    const { table } = this;
    return {
      move: (_, to): void => table.set({ box: [start, table.camera.toTable(to)] }),
      end: (): void => table.box && table.chooseInBox(),
    };
  }

  private pan(id: number, start: Point): Gesture {
    const { table, panning } = this;
    let moved = false;
    panning.add(id);
    return {
      move: (from, to): void => {
        moved ||= distance(start, to) >= SLOP;
        const other = [...panning].find((each) => each !== id);
        const pivot = other === undefined ? undefined : this.active.get(other)!.at;
        if (pivot) table.zoom(distance(pivot, to) / Math.max(distance(pivot, from), 1), pivot);
        else if (moved) table.pan(to.x - from.x, to.y - from.y);
      },
      end: (): void => {
        panning.delete(id);
        if (moved || table.hand) return;
        table.set({ cursor: cellAt(table.camera.toTable(start)), choosing: false });
      },
    };
  }
}

function pointOf(event: MouseEvent): Point {
  const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}
