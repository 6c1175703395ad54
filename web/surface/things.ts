import type { Point } from "../widgets/point";
import { shapeOf, type Layer, type Thing } from "./layer";
import { difference, distance } from "./plane";
import { contains, spotOn } from "./shape";

/** A thing, with the layer that answers for it. */
export interface Piece {
  readonly thing: Thing;
  readonly layer: Layer;
  /** Of two that overlap, the higher is on top. */
  readonly height: number;
}

/** A layer's pieces, sorted into squares as wide as the largest of them. */
interface Squares {
  readonly width: number;
  readonly pieces: ReadonlyMap<number, readonly Piece[]>;
}

/** Squares that share a key cost a comparison more, and do no other harm. */
function keyOf(column: number, row: number): number {
  return ((column & 0x7fff) << 15) | (row & 0x7fff);
}

/** Finds the things of all layers: by id, and by place in a time that doesn't grow with their number. */
export class Things {
  readonly all: readonly Piece[];
  readonly byId: ReadonlyMap<string, Piece>;
  private readonly squares: Map<Layer, Squares> = new Map();

  constructor(private readonly layers: readonly Layer[]) {
    let height = 0;
    this.all = layers.flatMap((layer) =>
      layer.things.map((thing) => ({ thing, layer, height: height++ })),
    );
    this.byId = new Map(this.all.map((piece) => [piece.thing.id, piece]));
  }

  haveMoved(layer: Layer): void {
    this.squares.delete(layer);
  }

  /** The topmost. */
  at(point: Point): Piece | undefined {
    let found: Piece | undefined;
    for (const layer of this.layers) found = this.inLayerAt(layer, point) ?? found;
    return found;
  }

  /** A thing on a grid has the whole of its cell. */
  inLayerAt(layer: Layer, point: Point): Piece | undefined {
    const place = layer.placing.nearest(point);
    const { width, pieces } = this.squaresOf(layer);
    const column = Math.floor(place.x / width - 0.5);
    const row = Math.floor(place.y / width - 0.5);
    let top: Piece | undefined;
    for (let corner = 0; corner < 4; corner++) {
      for (const piece of pieces.get(keyOf(column + (corner & 1), row + (corner >> 1))) ?? []) {
        if (top && top.height > piece.height) continue;
        const shape = shapeOf(layer, piece.thing);
        if (contains(shape, spotOn(shape, piece.thing.centre, place))) top = piece;
      }
    }
    return top;
  }

  /** Those whose centres are in the box with these opposite corners. */
  within(a: Point, b: Point): Piece[] {
    return this.all.filter(({ thing }) => {
      const { x, y } = thing.centre;
      return (x - a.x) * (x - b.x) <= 0 && (y - a.y) * (y - b.y) <= 0;
    });
  }

  /** The nearest that lies in a direction. One straight ahead goes before one off to the side. */
  nextFrom(point: Point, direction: Point): Piece | undefined {
    let best: { piece?: Piece; cost: number } = { cost: Infinity };
    for (const piece of this.all) {
      const { x, y } = difference(piece.thing.centre, point);
      const ahead = x * direction.x + y * direction.y;
      const cost = distance(piece.thing.centre, point) ** 2 / ahead;
      if (ahead > 0 && cost < best.cost) best = { piece, cost };
    }
    return best.piece;
  }

  private squaresOf(layer: Layer): Squares {
    const known = this.squares.get(layer);
    if (known) return known;
    const pieces = new Map<number, Piece[]>();
    const sizes = layer.shapeOf ? layer.things.map((thing) => shapeOf(layer, thing).size) : [];
    const width = 2 * Math.max(layer.shape.size, ...sizes);
    for (const piece of this.all) {
      if (piece.layer !== layer) continue;
      const { x, y } = piece.thing.centre;
      const key = keyOf(Math.floor(x / width), Math.floor(y / width));
      if (!pieces.get(key)?.push(piece)) pieces.set(key, [piece]);
    }
    const squares = { width, pieces };
    this.squares.set(layer, squares);
    return squares;
  }
}
