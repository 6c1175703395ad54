import { PieceTree } from "../world/piece-tree";
import type { Marking, Stroke } from "../world/strokes";
import type { Bench } from "./bench";

/** The floor's lines and walls as they are just now. */
export class Drawings {
  lines: PieceTree;
  walls: PieceTree;
  /** Each hears that they have changed. */
  readonly listeners: (() => void)[] = [];

  constructor({ plan }: Bench) {
    this.lines = new PieceTree(plan.floor?.lines);
    this.walls = new PieceTree(plan.floor?.walls);
  }

  replace(marking: Marking, strokes: readonly Stroke[]): void {
    this[marking] = new PieceTree(strokes);
    for (const listener of this.listeners) listener();
  }
}
