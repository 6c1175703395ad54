import type { Point } from "../widgets/point";
import type { Press } from "./layer";
import { difference, distance, ORIGIN } from "./plane";
import { spotOn } from "./shape";
import type { Surface } from "./surface";
import type { Piece } from "./things";

/** A pointer that has moved this many pixels is dragging. */
const SLOP = 8;

/** A press waits this long before it goes down, since the touch may turn into a drag. */
const HOLD_MS = 300;

const WHEEL_PIXELS_TO_DOUBLE = 400;

/** What one finger, or the mouse, is doing. */
interface Gesture {
  move(from: Point, to: Point): void;
  end(cancelled: boolean): void;
}

/** Fingers and the mouse. Several fingers can press several things, and two beside them pinch. */
export class Pointers {
  private readonly active: Map<number, { at: Point; gesture: Gesture }> = new Map();
  private readonly panning: Set<number> = new Set();

  constructor(private readonly surface: Surface) {}

  down(event: PointerEvent): void {
    if (event.button > 1) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const at = pointOf(event);
    const start = this.surface.camera.toSurface(at);
    const piece = event.button === 0 ? this.surface.things.at(start) : undefined;
    const choosing = this.surface.choosing || event.shiftKey;
    let gesture: Gesture;
    if (piece) gesture = this.onThing(piece, at, choosing);
    else gesture = choosing ? this.drawBox(start) : this.pan(event.pointerId, at);
    this.active.set(event.pointerId, { at, gesture });
  }

  move(event: PointerEvent): void {
    const { surface } = this;
    const at = pointOf(event);
    const pointer = this.active.get(event.pointerId);
    if (pointer) {
      pointer.gesture.move(pointer.at, at);
      pointer.at = at;
      return;
    }
    surface.hover(surface.camera.toSurface(at));
  }

  up(event: PointerEvent): void {
    this.active.get(event.pointerId)?.gesture.end(event.type === "pointercancel");
    this.active.delete(event.pointerId);
  }

  wheel(event: WheelEvent): void {
    event.preventDefault();
    this.surface.zoom(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), pointOf(event));
  }

  private onThing({ thing, layer }: Piece, start: Point, choosing: boolean): Gesture {
    const { surface } = this;
    const grabbed = surface.camera.toSurface(start);
    const spot = spotOn(layer.shape, thing.centre, grabbed);
    const press = (how: Press): void => layer.press(thing, how, spot);
    let state: "touched" | "held" | "carried" = "touched";
    const timer = setTimeout(() => {
      if (choosing || state !== "touched") return;
      state = "held";
      press("down");
    }, HOLD_MS);
    if (!surface.hand) surface.pointAtThing(thing.id);
    return {
      move: (_, to): void => {
        if (state !== "carried") {
          if (surface.hand || distance(start, to) < SLOP) return;
          if (state === "held") press("dragged");
          state = "carried";
          surface.pickUp(thing.id);
        }
        surface.carry(difference(surface.camera.toSurface(to), grabbed));
      },
      end: (cancelled): void => {
        clearTimeout(timer);
        if (state === "carried") surface.putDown(cancelled ? ORIGIN : undefined);
        else if (state === "held") press("up");
        else if (!cancelled && choosing) surface.toggleChosen(thing.id);
        else if (!cancelled) press("click");
      },
    };
  }

  private drawBox(start: Point): Gesture {
    const { surface } = this;
    return {
      move: (_, to): void => surface.drawBox(start, surface.camera.toSurface(to)),
      end: (): void => surface.chooseInBox(),
    };
  }

  private pan(id: number, start: Point): Gesture {
    const { surface, panning } = this;
    let moved = false;
    panning.add(id);
    return {
      move: (from, to): void => {
        moved ||= distance(start, to) >= SLOP;
        const other = [...panning].find((each) => each !== id);
        const pivot = other === undefined ? undefined : this.active.get(other)!.at;
        if (pivot) surface.zoom(distance(pivot, to) / Math.max(distance(pivot, from), 1), pivot);
        else if (moved) surface.pan(to.x - from.x, to.y - from.y);
      },
      end: (): void => {
        panning.delete(id);
        if (moved || surface.hand) return;
        surface.pointAt(surface.camera.toSurface(start));
        surface.setChoosing(false);
      },
    };
  }
}

function pointOf(event: MouseEvent): Point {
  const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}
