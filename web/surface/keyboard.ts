import type { Point } from "../widgets/point";
import type { Hand } from "./hand";
import { difference, ORIGIN, sum } from "./plane";
import { ZOOM_STEP, type Surface } from "./surface";
import type { Piece } from "./things";

/** By `KeyboardEvent.key`, with letters in lower case. */
export type Commands = Readonly<Partial<Record<string, () => unknown>>>;

const DIRECTIONS: Readonly<Partial<Record<string, Point>>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** A surface's keys. They work on the thing at the cursor. */
export class Keyboard {
  private pressed: Piece | undefined;

  constructor(private readonly surface: Surface) {}

  /** The `extra` commands work while nothing is in the hand. */
  down(event: KeyboardEvent, extra: Commands): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const command = this.commandFor(key, extra);
    if (!command) return;
    event.preventDefault();
    if (!event.repeat || DIRECTIONS[key]) command();
  }

  up({ key }: KeyboardEvent): void {
    if (key === "Enter" || key === " ") this.release();
  }

  release(): void {
    this.pressed?.layer.press(this.pressed.thing, "up");
    this.pressed = undefined;
  }

  private commandFor(key: string, extra: Commands): (() => unknown) | undefined {
    const { surface } = this;
    const { hand } = surface;
    const direction = DIRECTIONS[key];
    if (direction) return () => (hand ? this.carry(hand, direction) : this.go(direction));
    const thing = surface.atCursor?.thing;
    const putDown = (): void => surface.putDown();
    const commands: Commands = hand
      ? { Enter: putDown, " ": putDown, m: putDown, Escape: (): void => surface.putDown(ORIGIN) }
      : {
          ...extra,
          Enter: (): void => this.press(),
          " ": (): void => this.press(),
          m: (): void => thing && surface.pickUp(thing.id),
          x: (): void => thing && surface.toggleChosen(thing.id),
          Escape: (): void => surface.setChoosing(false),
          "+": (): void => surface.zoom(ZOOM_STEP),
          "-": (): void => surface.zoom(1 / ZOOM_STEP),
          "0": (): void => surface.showAll(),
        };
    return commands[key];
  }

  /** On a grid from cell to cell, and otherwise from thing to thing. */
  private go(direction: Point): void {
    const { surface } = this;
    const { grid, cursor, things } = surface;
    if (grid) {
      surface.pointAt(grid.placing.next(cursor, direction));
    } else {
      const next = things.nextFrom(cursor, direction);
      if (next) surface.pointAtThing(next.thing.id);
    }
    surface.hover(undefined);
    this.reveal(surface.cursor);
  }

  private carry({ placing, shift }: Hand, direction: Point): void {
    const { cursor } = this.surface;
    const from = placing.nearest(sum(cursor, shift));
    const step = placing.nearest(sum(shift, difference(placing.next(from, direction), from)));
    this.reveal(sum(cursor, step));
    this.surface.carry(step);
  }

  private reveal(point: Point): void {
    const { camera, grid, atCursor } = this.surface;
    camera.reveal(point, (atCursor?.layer ?? grid)?.shape.size ?? 0);
  }

  private press(): void {
    this.release();
    this.pressed = this.surface.atCursor;
    this.pressed?.layer.press(this.pressed.thing, "down");
  }
}
