import type { Point } from "../widgets/point";
import type { Hand } from "./hand";
import { difference, sum } from "./plane";
import { ZOOM_STEP, type Commands, type Surface } from "./surface";
import type { Piece } from "./things";

export const DIRECTIONS: Readonly<Partial<Record<string, Point>>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** A surface's keys. They work on the thing at the cursor. */
export class Keyboard {
  private pressed: Piece | undefined;
  /** Whether what is in the hand stays there for as long as Shift is down. */
  private isShifting: boolean = false;

  constructor(private readonly surface: Surface) {}

  /** The `extra` commands work while nothing is in the hand. */
  down(event: KeyboardEvent, extra: Commands): void {
    const { surface } = this;
    const isFree = !event.ctrlKey && !event.metaKey && !event.altKey && !surface.hand;
    if (isFree && surface.overlays.some((overlay) => overlay.key?.(event))) {
      surface.isKeyed = true;
      return event.preventDefault();
    }
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const withControl: Commands = { a: (): void => surface.chooseAll() };
    const command = event.ctrlKey || event.metaKey ? withControl[key] : this.commandFor(key, extra);
    if (!command || event.altKey) return;
    event.preventDefault();
    surface.isKeyed = true;
    if (event.shiftKey && DIRECTIONS[key] && !surface.hand) return this.shift(DIRECTIONS[key]);
    if (!event.repeat || DIRECTIONS[key]) command();
  }

  up({ key }: KeyboardEvent): void {
    if (key === "Enter" || key === " ") this.release();
    if (key === "Shift") this.endShifting();
  }

  leave(): void {
    this.release();
    this.endShifting();
  }

  private shift(direction: Point): void {
    const { surface } = this;
    if (surface.atCursor) surface.pickUp(surface.atCursor.thing.id);
    this.isShifting = !!surface.hand;
    if (surface.hand) this.carry(surface.hand, direction);
  }

  private endShifting(): void {
    if (this.isShifting) this.surface.putDown();
    this.isShifting = false;
  }

  private release(): void {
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
      ? { Enter: putDown, " ": putDown, m: putDown, Escape: (): void => surface.putDown(true) }
      : {
          ...surface.commands,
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

  private carry(hand: Hand, direction: Point): void {
    const { placing, shift } = hand;
    const { atCursor } = this.surface;
    const cursor = atCursor ? hand.startOf(atCursor.thing) : this.surface.cursor;
    const from = placing.nearest(sum(cursor, shift));
    const step = placing.nearest(sum(shift, difference(placing.next(from, direction), from)));
    this.reveal(sum(cursor, step));
    this.surface.carry(step, "keys");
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
