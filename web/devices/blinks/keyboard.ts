import { plus, type Cell } from "../../../runtime/world/grid";
import { cellAt, centreOf, stepFor } from "./geometry";
import type { Table } from "./table";

export const ZOOM_STEP = 1.4;

/** The table's keys. They work on the tile at the cursor. */
export class Keyboard {
  private pressed: string | undefined;

  constructor(
    private readonly table: Table,
    private readonly commands: Readonly<Record<"add" | "remove", () => void>>,
  ) {}

  down(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const command = this.commandFor(event.key.length === 1 ? event.key.toLowerCase() : event.key);
    if (!command) return;
    event.preventDefault();
    if (!event.repeat || event.key.startsWith("Arrow")) command();
  }

  up({ key }: KeyboardEvent): void {
    if (key === "Enter" || key === " ") this.release();
  }

  release(): void {
    if (this.pressed !== undefined) this.table.bench.act(this.pressed, "up");
    this.pressed = undefined;
  }

  private commandFor(key: string): (() => unknown) | undefined {
    const { table } = this;
    const { hand } = table;
    const carried: Cell = hand ? cellAt(hand.shift) : [0, 0];
    const step = stepFor(key, plus(table.cursor, carried));
    if (step) return () => this.go(plus(carried, step));
    const tile = table.tiles.at(table.cursor);
    const putDown = (): void => table.putDown();
    const commands: Partial<Record<string, () => unknown>> = hand
      ? { Enter: putDown, " ": putDown, m: putDown, Escape: (): void => table.putDown([0, 0]) }
      : {
          Enter: (): void => this.press(),
          " ": (): void => this.press(),
          m: (): void => tile && table.pickUp(tile),
          x: (): void => tile && table.toggleChosen(tile),
          t: (): void => table.turn(),
          n: this.commands.add,
          Delete: this.commands.remove,
          Escape: (): void => table.set({ choosing: false }),
          "+": (): void => table.zoom(ZOOM_STEP),
          "-": (): void => table.zoom(1 / ZOOM_STEP),
          "0": (): void => table.showAll(),
        };
    return commands[key];
  }

  private go(step: Cell): void {
    const { table } = this;
    const cursor = plus(table.cursor, step);
    table.camera.reveal(cursor);
    if (table.hand) table.carry(centreOf(step));
    else table.set({ cursor, hovered: undefined });
  }

  private press(): void {
    this.release();
    this.pressed = this.table.tiles.at(this.table.cursor)?.id;
    if (this.pressed !== undefined) this.table.bench.act(this.pressed, "down");
  }
}
