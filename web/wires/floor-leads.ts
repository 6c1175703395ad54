import type { Terminal } from "../../runtime/world/wires";
import type { FloorPort, Overlay } from "../floor/overlay";
import type { Grip } from "../surface/overlay";
import { distance } from "../surface/plane";
import type { Point } from "../widgets/point";
import { mayChangeLeads } from "./applies";
import { clippingOf } from "./clipping";
import { bootOf, cableShapes, clipShapes, sparkShapes, type Shape } from "./drawing";
import { pinAt } from "./drawn-pins";
import { followPointer } from "./follow-pointer";
import { colourOf, letGo, routedLeads, stateOf } from "./leads";
import type { Pull, RoutedLead } from "./leads";
import { open } from "./leads-dialog";
import { fanOf, fanPinAt, paintFan, type FanPin } from "./pin-fan";
import { routeToHand, type Anchor } from "./route";

/** A pointer that moves less than this has tapped. */
const LEAST_PULL = 10;
/** Of a small clip. More would take the board's own presses and drags. */
const REACH = 9;

/** The leads on the floor. Cables run under the boards, and so hide nothing. */
class FloorLeads implements Overlay {
  private routed: readonly RoutedLead[] = [];
  private pull: Pull | undefined;
  private hand: Point | undefined;
  /** The device whose pins are fanned out. */
  private fanned: string | undefined;
  private canvas: HTMLCanvasElement | undefined;
  private readonly listeners: AbortController = new AbortController();

  constructor(private readonly floor: FloorPort) {
    const { signal } = this.listeners;
    const stop = clippingOf(floor.workbench).changed.on(() => this.drop());
    signal.addEventListener("abort", stop);
    addEventListener("pointerdown", (event) => this.pullFromCard(event), { signal });
    addEventListener("keydown", ({ key }) => key === "Escape" && this.drop(), { signal });
  }

  close(): void {
    this.listeners.abort();
  }

  paintBeneath(pen: CanvasRenderingContext2D): void {
    const { workbench } = this.floor;
    this.canvas = pen.canvas;
    this.routed = routedLeads(workbench.project, (end) => this.anchorOf(end), this.pull);
    for (const { lead, route } of this.routed) {
      paint(pen, cableShapes(route, lead.colour, stateOf(workbench, lead)));
    }
  }

  paintAbove(pen: CanvasRenderingContext2D): void {
    const { floor, pull, hand } = this;
    for (const { lead, route } of this.routed) {
      const state = stateOf(floor.workbench, lead);
      for (const clip of route.clips) paint(pen, clipShapes(clip, lead.colour, state));
      if (state.isShorted) paint(pen, sparkShapes(route));
    }
    const anchor = pull && this.anchorOf(pull.from);
    if (anchor && hand) {
      const route = routeToHand(anchor, hand);
      const colour = colourOf(floor.workbench.project, pull);
      paint(pen, [
        ...cableShapes(route, colour),
        ...route.clips.flatMap((clip) => clipShapes(clip, colour)),
      ]);
    }
    paintFan(pen, floor, this.fan, hand && this.terminalAt(hand));
  }

  hover(at: Point | undefined): string | undefined {
    if (!at || !mayChangeLeads(this.floor.workbench)) return undefined;
    if (this.pull ?? this.isClipping) this.moveHand(at);
    if (this.pull) return "grabbing";
    if (this.clipAt(at) ?? this.terminalAt(at)) return "grab";
    return this.isClipping && this.boardAt(at) ? "pointer" : undefined;
  }

  grab(at: Point): Grip | undefined {
    if (!mayChangeLeads(this.floor.workbench)) return undefined;
    if (this.pull) {
      if (this.terminalAt(at) ?? this.boardAt(at)) return this.carry(at, true);
      this.drop();
      return undefined;
    }
    const from = this.terminalAt(at);
    this.pull = from ? { from } : this.clipAt(at);
    if (this.pull) return this.carry(at, false);
    this.fanned = this.isClipping ? this.boardAt(at) : undefined;
    this.floor.repaint();
    return this.fanned === undefined ? undefined : this.reachForPin();
  }

  private get isClipping(): boolean {
    return clippingOf(this.floor.workbench).isOn;
  }

  private get fan(): FanPin[] {
    const { fanned, canvas } = this;
    if (fanned === undefined || !canvas) return [];
    return fanOf(this.floor, fanned, { x: canvas.clientWidth, y: canvas.clientHeight });
  }

  /** The chosen board's card stands beside the floor, and its pins are large enough as they are. */
  private pullFromCard(event: PointerEvent): void {
    const from = pinAt(event);
    if (!from || !this.canvas || event.button !== 0 || !mayChangeLeads(this.floor.workbench))
      return;
    const { x, y } = this.canvas.getBoundingClientRect();
    const onFloor = (point: Point): Point => ({ x: point.x - x, y: point.y - y });
    const start = { x: event.clientX, y: event.clientY };
    let grip: Grip | undefined;
    followPointer(event, {
      move: (to) => {
        // Until it has left the pin, the finger only touches that.
        if (!grip && distance(to, start) > 2 * LEAST_PULL) {
          this.pull = { from };
          grip = this.carry(onFloor(start), false);
        }
        grip?.move(onFloor(to));
      },
      end: (cancelled) => grip?.end(cancelled),
    });
  }

  /** From a board to one of its fanned pins, and on with the lead, all in one drag. */
  private reachForPin(): Grip {
    let over: FanPin | undefined;
    let grip: Grip | undefined;
    return {
      move: (to): void => {
        const now = fanPinAt(this.fan, to);
        if (!grip && over && !now) {
          this.pull = { from: over.terminal };
          grip = this.carry(over.at, false);
        }
        over = now;
        if (grip) return grip.move(to);
        this.hand = to;
        this.floor.repaint();
      },
      end: (cancelled): void => {
        if (grip) return grip.end(cancelled);
        if (over && !cancelled) this.pull = { from: over.terminal };
        this.floor.repaint();
      },
    };
  }

  /** A clip that is let go over a board stays in the hand, for a tap on one of the fanned pins. */
  private carry(start: Point, wasWaiting: boolean): Grip {
    let hasMoved = false;
    this.moveHand(start);
    return {
      move: (to): void => {
        hasMoved ||= distance(to, start) > LEAST_PULL;
        this.moveHand(to);
      },
      end: (cancelled): void => {
        const { pull, hand, floor } = this;
        if (!pull || !hand || cancelled) return this.drop();
        const isFirstTap = !hasMoved && !wasWaiting;
        const to = this.terminalAt(hand);
        const waits = isFirstTap ? this.isClipping && !pull.lead : !to && this.boardAt(hand);
        if (isFirstTap) this.fanned = undefined;
        if (waits) return floor.repaint();
        this.drop();
        if (!isFirstTap) letGo(floor.workbench, pull, to);
        else if (pull.lead) void open(floor.workbench, pull.lead);
      },
    };
  }

  private moveHand(to: Point): void {
    this.hand = to;
    if (!fanPinAt(this.fan, to)) this.fanned = this.boardAt(to);
    this.floor.repaint();
  }

  private drop(): void {
    this.pull = this.hand = this.fanned = undefined;
    this.floor.repaint();
  }

  private boardAt(at: Point): string | undefined {
    const device = this.floor.deviceAt(at);
    return device !== undefined && this.floor.pinsOf(device).size > 0 ? device : undefined;
  }

  private terminalAt(at: Point): Terminal | undefined {
    return fanPinAt(this.fan, at)?.terminal;
  }

  private clipAt(at: Point): Pull | undefined {
    for (const { lead, route } of this.routed.toReversed()) {
      const reach = (end: number): number => REACH * Math.max(1, 2 * route.clips[end].scale);
      const end = route.clips.findIndex((clip, i) => distance(bootOf(clip), at) <= reach(i));
      if (end >= 0) return { from: lead.ends[1 - end], lead };
    }
    return undefined;
  }

  /** A lead on one of the small pins hangs from the middle of the board's edge. */
  private anchorOf({ device, pin }: Terminal): Anchor | undefined {
    const box = this.floor.boxOf(device);
    if (!box) return undefined;
    const small = { x: box.x + box.width / 10, y: box.y + box.height * 0.38 };
    return { box, at: this.floor.pinsOf(device).get(pin) ?? small };
  }
}

function paint(pen: CanvasRenderingContext2D, shapes: readonly Shape[]): void {
  for (const { path, matrix, fill, stroke, width = 1, dashes = [], opacity = 1 } of shapes) {
    const outline = new Path2D(path);
    pen.save();
    if (matrix) pen.transform(...matrix);
    pen.globalAlpha = opacity;
    pen.lineCap = pen.lineJoin = "round";
    pen.lineWidth = width;
    pen.setLineDash(dashes);
    if (fill) {
      pen.fillStyle = fill;
      pen.fill(outline);
    }
    if (stroke) {
      pen.strokeStyle = stroke;
      pen.stroke(outline);
    }
    pen.restore();
  }
}

export function overlay(floor: FloorPort): Overlay {
  return new FloorLeads(floor);
}
