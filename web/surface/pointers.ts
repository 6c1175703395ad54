import type { Point } from "../widgets/point";
import { shapeOf, type Press } from "./layer";
import type { Grip } from "./overlay";
import { difference, distance, times } from "./plane";
import { spotOn } from "./shape";
import type { Surface } from "./surface";
import type { Piece } from "./things";

/** A pointer that has moved this many pixels is dragging. */
const SLOP = 8;

/** A press waits this long before it goes down, since the touch may turn into a drag. */
const HOLD_MS = 300;

const LONGEST_FRAME_MS = 50;

const WHEEL_PIXELS_TO_DOUBLE = 400;

/** Off a grid, fingers that land within this time of each other pinch, whatever they land on. */
const TOGETHER_MS = 200;

interface Pointer {
  at: Point;
  grip: Grip;
  readonly since: number;
}

/** Fingers and the mouse. Several fingers can press several things, and two beside them pinch. */
export class Pointers {
  private readonly active: Map<number, Pointer> = new Map();
  private readonly panning: Set<number> = new Set();

  /** What an overlay has asked for. */
  cursor: string | undefined;

  constructor(private readonly surface: Surface) {}

  down(event: PointerEvent): void {
    if (event.button > 1) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const at = pointOf(event);
    this.surface.isKeyed = false;
    this.active.set(event.pointerId, { at, grip: this.gripFor(event, at), since: event.timeStamp });
  }

  move(event: PointerEvent): void {
    const at = pointOf(event);
    const pointer = this.active.get(event.pointerId);
    if (pointer) {
      pointer.grip.move(at);
      pointer.at = at;
      return;
    }
    this.hover(at);
  }

  hover(at: Point | undefined): void {
    const { surface } = this;
    const cursor = surface.overlays.map((overlay) => overlay.hover?.(at)).findLast(Boolean);
    const isOther = cursor !== this.cursor;
    this.cursor = cursor;
    surface.hover(at && surface.camera.toSurface(at));
    if (isOther) surface.changed.emit();
  }

  up(event: PointerEvent): void {
    this.active.get(event.pointerId)?.grip.end(event.type === "pointercancel");
    this.active.delete(event.pointerId);
  }

  wheel(event: WheelEvent): void {
    event.preventDefault();
    this.surface.zoom(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), pointOf(event));
  }

  private gripFor(event: PointerEvent, at: Point): Grip {
    const { surface } = this;
    if (event.button !== 0) return this.pan(event.pointerId, at);
    for (const overlay of [...surface.overlays].reverse()) {
      const grip = overlay.grab?.(at, event);
      if (grip) return grip;
    }
    const start = surface.camera.toSurface(at);
    const piece = surface.things.at(start);
    const choosing = surface.choosing || event.shiftKey;
    if (piece) return this.onThing(event.pointerId, piece, at, choosing);
    return choosing ? this.drawBox(start) : this.pan(event.pointerId, at);
  }

  /** A crowded floor may have no two free places for fingers to land on. */
  private isPinching(id: number): boolean {
    const { since } = this.active.get(id)!;
    const isPartner = ([other, pointer]: [number, Pointer]): boolean =>
      other !== id && Math.abs(pointer.since - since) < TOGETHER_MS;
    return !this.surface.grid && [...this.active].some(isPartner);
  }

  private onThing(id: number, piece: Piece, start: Point, choosing: boolean): Grip {
    const { surface } = this;
    const { thing, layer } = piece;
    const grabbed = surface.camera.toSurface(start);
    const spot = spotOn(shapeOf(layer, thing), thing.centre, grabbed);
    const press = (how: Press): void => layer.press(thing, how, spot);
    let state: "touched" | "held" | "pulled" = "touched";
    const timer = setTimeout(() => {
      if (choosing || state !== "touched") return;
      state = "held";
      press("down");
    }, HOLD_MS);
    if (!surface.hand) surface.pointAtThing(thing.id);
    return {
      move: (to): void => {
        if (surface.hand || distance(start, to) < SLOP) return;
        if (state === "held") press("dragged");
        state = "pulled";
        const grip = this.isPinching(id) ? this.pan(id, start) : this.carry(piece, spot, start);
        this.active.get(id)!.grip = grip;
        grip.move(to);
      },
      end: (cancelled): void => {
        clearTimeout(timer);
        if (state === "held") press("up");
        else if (!cancelled && choosing) surface.toggleChosen(thing.id);
        else if (!cancelled) press("click");
      },
    };
  }

  /** The `spot` of the thing stays under the pointer, however the view and its size change. */
  private carry({ thing, layer }: Piece, spot: Point, start: Point): Grip {
    const { surface } = this;
    const { camera } = surface;
    surface.pickUp(thing.id);
    const { hand } = surface;
    let at = start;
    const follow = (): void => {
      if (!hand || surface.hand !== hand) return;
      const centre = difference(camera.toSurface(at), times(spot, shapeOf(layer, thing).size));
      surface.carry(difference(centre, hand.startOf(thing)), "pointer");
    };
    let before = performance.now();
    const watchEdge = (): void => {
      if (!hand || surface.hand !== hand) return;
      const now = performance.now();
      if (camera.giveWayTo(at, Math.min(now - before, LONGEST_FRAME_MS))) follow();
      before = now;
      requestAnimationFrame(watchEdge);
    };
    requestAnimationFrame(watchEdge);
    return {
      move: (to): void => {
        at = to;
        follow();
      },
      end: (cancelled): void => surface.putDown(cancelled),
    };
  }

  private drawBox(start: Point): Grip {
    const { surface } = this;
    return {
      move: (to): void => surface.drawBox(start, surface.camera.toSurface(to)),
      end: (): void => surface.chooseInBox(),
    };
  }

  private pan(id: number, start: Point): Grip {
    const { surface, panning } = this;
    let moved = false;
    panning.add(id);
    return {
      move: (to): void => {
        const from = this.active.get(id)!.at;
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
