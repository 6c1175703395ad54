import type { Point } from "../widgets/point";
import { Signal } from "../widgets/signal";
import type { Camera } from "./camera";
import { Hand } from "./hand";
import type { Carrier, Layer } from "./layer";
import type { Overlay } from "./overlay";
import { ORIGIN, sum } from "./plane";
import { Things, type Piece } from "./things";

export const ZOOM_STEP = 1.4;

/** By `KeyboardEvent.key`, with letters in lower case. */
export type Commands = Readonly<Partial<Record<string, () => unknown>>>;

/** What the player is doing on a surface, and all that a pointer, a key or a button can do there. */
export class Surface {
  /** Something other than the things' looks has changed. */
  readonly changed: Signal = new Signal();
  readonly chosen: Set<string> = new Set();
  /** The layer whose empty cells can be pointed at. There is none where anything lies freely. */
  readonly grid: Layer | undefined;
  /** Painted in this order. */
  overlays: readonly Overlay[] = [];
  /** Keys that a kind adds to the surface's own. */
  commands: Commands = {};
  /** Whether the keys were used after the pointer. */
  isKeyed: boolean = false;
  things: Things = new Things([]);
  /** Things to draw attention to. */
  marked: ReadonlySet<string> = new Set();
  hand: Hand | undefined;
  /** Whether a tap chooses a thing instead of pressing it. */
  choosing: boolean = false;
  /** Opposite corners of the box that is being drawn round things. */
  box: readonly [Point, Point] | undefined;

  private cursorPlace: Point = ORIGIN;
  /** Off a grid, the cursor stays with its thing: that may wander, or lie under another. */
  private followed: string | undefined;
  private hoveredPoint: Point | undefined;

  constructor(
    readonly layers: readonly Layer[],
    readonly camera: Camera,
  ) {
    this.grid = layers.every(({ placing }) => placing.hasCells) ? layers.at(0) : undefined;
    this.takeThings();
  }

  /** The place that was last pressed, or that the arrow keys have reached. */
  get cursor(): Point {
    return this.followedPiece?.thing.centre ?? this.cursorPlace;
  }

  get atCursor(): Piece | undefined {
    return this.followedPiece ?? this.things.at(this.cursorPlace);
  }

  get hovered(): Piece | undefined {
    return this.hoveredPoint && this.things.at(this.hoveredPoint);
  }

  /** The thing that the player wants to know about. */
  get inspected(): Piece | undefined {
    return this.hovered ?? this.atCursor;
  }

  /** What commands work on: the chosen things, or else the one at the cursor. */
  get targets(): Piece[] {
    if (this.chosen.size === 0) return [this.atCursor ?? []].flat();
    return this.things.all.filter(({ thing }) => this.chosen.has(thing.id));
  }

  /** For when a layer has replaced its things. If any has come or gone, the surface starts afresh. */
  takeThings(): void {
    const before = this.things;
    this.things = new Things(this.layers);
    const { all } = this.things;
    if (all.length === before.all.length && all.every(({ thing }) => before.byId.has(thing.id))) {
      return this.changed.emit();
    }
    this.chosen.clear();
    this.hand = undefined;
    const piece = (this.grid ? this.atCursor : this.followedPiece) ?? all.at(0);
    if (piece) this.pointAtThing(piece.thing.id);
    else this.pointAt(ORIGIN);
    this.showAll();
  }

  mark(ids: ReadonlySet<string>): void {
    if (ids === this.marked) return;
    this.marked = ids;
    this.changed.emit();
  }

  showAll(): void {
    const { layers, camera } = this;
    camera.fit(layers.flatMap((layer) => layer.extent ?? layer.things.map(({ centre }) => centre)));
    this.changed.emit();
  }

  /** Before each painting. Says whether anything is still on its way. */
  arrange(): boolean {
    let isMoving = false;
    for (const layer of this.layers) {
      if (!layer.arrange) continue;
      if (layer.arrange()) isMoving = true;
      this.things.haveMoved(layer);
    }
    return isMoving;
  }

  revealChosen(): void {
    for (const { thing, layer } of this.targets) this.camera.reveal(thing.centre, layer.shape.size);
  }

  zoom(factor: number, about?: Point): void {
    this.camera.zoom(factor, about);
    this.changed.emit();
  }

  pan(x: number, y: number): void {
    this.camera.pan(x, y);
    this.changed.emit();
  }

  hover(point: Point | undefined): void {
    const before = this.hovered;
    this.hoveredPoint = point;
    if (this.hovered !== before) this.changed.emit();
  }

  pointAt(point: Point): void {
    this.cursorPlace = this.grid?.placing.nearest(point) ?? point;
    this.followed = undefined;
    this.changed.emit();
  }

  pointAtThing(id: string): void {
    const piece = this.things.byId.get(id);
    if (!piece) return;
    this.cursorPlace = piece.thing.centre;
    this.followed = this.grid ? undefined : id;
    this.changed.emit();
  }

  setChoosing(choosing: boolean): void {
    this.choosing = choosing;
    if (!choosing) this.chosen.clear();
    this.changed.emit();
  }

  choose(ids: Iterable<string>): void {
    const known = [...ids].filter((id) => this.things.byId.has(id));
    this.chosen.clear();
    for (const id of known) this.chosen.add(id);
    this.changed.emit();
  }

  chooseAll(): void {
    this.choose(this.things.byId.keys());
  }

  toggleChosen(id: string): void {
    if (!this.chosen.delete(id) && this.things.byId.has(id)) this.chosen.add(id);
    this.changed.emit();
  }

  drawBox(from: Point, to: Point): void {
    this.box = [from, to];
    this.changed.emit();
  }

  chooseInBox(): void {
    if (!this.box) return;
    for (const { thing } of this.things.within(...this.box)) this.chosen.add(thing.id);
    this.box = undefined;
    this.changed.emit();
  }

  /** A chosen thing brings the other chosen ones with it. */
  pickUp(id: string): void {
    if (!this.things.byId.has(id)) return;
    this.hand = new Hand(new Set(this.chosen.has(id) ? this.chosen : [id]), () => this.things);
    for (const [layer, held] of this.hand.landings(ORIGIN)) {
      layer.lift(held.map(({ thing }) => thing));
    }
    this.hoveredPoint = undefined;
    this.pointAtThing(id);
  }

  carry(shift: Point, by: Carrier): void {
    if (!this.hand) return;
    this.hand.carry(shift);
    for (const [layer, held] of this.hand.landings(this.hand.step)) layer.carry?.(held, by);
    this.changed.emit();
  }

  /** If the move is given up, all go back to where they were. */
  putDown(isGivenUp: boolean = false): void {
    if (!this.hand) return;
    const step = isGivenUp ? ORIGIN : this.hand.step;
    const landings = this.hand.landings(step);
    this.cursorPlace = this.hand.placing.nearest(sum(this.cursor, step));
    this.hand = undefined;
    for (const [layer, landed] of landings) {
      layer.putDown(landed, isGivenUp);
      this.things.haveMoved(layer);
    }
    this.changed.emit();
  }

  private get followedPiece(): Piece | undefined {
    return this.followed === undefined ? undefined : this.things.byId.get(this.followed);
  }
}
