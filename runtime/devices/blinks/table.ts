import type { Bench } from "../../kernel/bench";
import { deafTiles } from "../../kernel/faults";
import type { MissReason } from "../../kernel/records";
import { NO_FACE, type Face } from "./faces";
import { cellKey, faceTowards, plus, STEPS, type Cell } from "../../world/grid";
import type { Tile } from "./tile";

function keyOf(cell: Cell, lifted: boolean): string {
  return lifted ? `hand ${cellKey(cell)}` : cellKey(cell);
}

/** Where the tiles of a bench lie, and so which faces touch. */
export class Table {
  /**
   * Only the bottom tile of a pile touches others. Piles let a group be moved one tile after
   * another, in any order, through places that the group itself is about to leave.
   */
  private readonly piles: Map<string, Tile[]> = new Map();

  private readonly deaf: ReadonlyMap<string, ReadonlySet<string>>;

  constructor(bench: Bench) {
    this.deaf = deafTiles(bench.faults);
  }

  put(tile: Tile): void {
    const key = keyOf(tile.position.cell, tile.position.lifted);
    const pile = [...(this.piles.get(key) ?? []), tile];
    this.piles.set(key, pile);
    if (pile.length === 1) this.join(tile);
  }

  take(tile: Tile): void {
    const { peer } = tile.faces;
    for (let face = tile.firstFace; face <= tile.lastFace; face++) {
      if (peer[face] !== NO_FACE) peer[peer[face]] = NO_FACE;
      peer[face] = NO_FACE;
    }
    const key = keyOf(tile.position.cell, tile.position.lifted);
    const rest = this.piles.get(key)!.filter((other) => other !== tile);
    if (rest.length === 0) {
      this.piles.delete(key);
    } else {
      this.piles.set(key, rest);
      this.join(rest[0]);
    }
  }

  /** The tile at the bottom of this one's pile: itself, if it has its place to itself. */
  bottomOf({ position }: Tile): Tile | undefined {
    return this.piles.get(keyOf(position.cell, position.lifted))?.[0];
  }

  /** Every packet between two faces that touch passes here. Says why, if it can't cross. */
  stops(from: Tile, to: Face): MissReason | undefined {
    const { faces } = from;
    if (this.deaf.size > 0 && this.deaf.get(from.id)?.has(faces.tileOf(to).id)) return "dead-link";
    if (faces.isAlert[to]) return undefined;
    const { error, powered } = faces.tileOf(to);
    return error || !powered ? "switched-off" : undefined;
  }

  private join(tile: Tile): void {
    const { cell, turn, lifted } = tile.position;
    STEPS.forEach((step, direction) => {
      const other = this.piles.get(keyOf(plus(cell, step), lifted))?.[0];
      if (!other) return;
      const near = tile.firstFace + faceTowards(direction, turn);
      const far = other.firstFace + faceTowards(direction + 3, other.position.turn);
      tile.faces.peer[near] = far;
      tile.faces.peer[far] = near;
    });
  }
}
