import { cellKey, FACE_COUNT, faceTowards, plus, STEPS, type Cell } from "./grid";
import { firstPosition, type Placed, type Position } from "./positions";

/** One side of a thing on the table: that thing's first face, plus the side's own number. */
export type Face = number;

export const NO_FACE: Face = -1;

interface Piece {
  readonly id: string;
  readonly firstFace: Face;
  position: Position;
}

function keyOf(cell: Cell, lifted: boolean): string {
  return lifted ? `hand ${cellKey(cell)}` : cellKey(cell);
}

/** Where things lie on the hexagonal grid, and so which of their faces touch. */
export class Table {
  /** For each face, the one that it touches, or `NO_FACE`. Only the table writes to it. */
  readonly touching: Int32Array;

  private readonly pieces: readonly Piece[];
  private readonly byId: ReadonlyMap<string, Piece>;
  /**
   * Only the bottom piece of a pile touches others. Piles let a group be moved one piece after
   * another, in any order, through places that the group itself is about to leave.
   */
  private readonly piles: Map<string, Piece[]> = new Map();

  constructor(things: readonly Placed[]) {
    this.touching = new Int32Array(things.length * FACE_COUNT).fill(NO_FACE);
    this.pieces = things.map((thing, index) => ({
      id: thing.id,
      firstFace: index * FACE_COUNT,
      position: firstPosition(thing),
    }));
    this.byId = new Map(this.pieces.map((piece) => [piece.id, piece]));
    for (const piece of this.pieces) this.put(piece);
  }

  has(id: string): boolean {
    return this.byId.has(id);
  }

  positionOf(id: string): Position {
    return this.byId.get(id)!.position;
  }

  firstFaceOf(id: string): Face {
    return this.byId.get(id)!.firstFace;
  }

  ownerOf(face: Face): string {
    return this.pieces[Math.floor(face / FACE_COUNT)].id;
  }

  /** The thing at the bottom of this one's pile: itself, if it has its place to itself. */
  bottomOf(id: string): string {
    const { cell, lifted } = this.positionOf(id);
    return this.piles.get(keyOf(cell, lifted))![0].id;
  }

  move(id: string, position: Position): void {
    const piece = this.byId.get(id)!;
    this.take(piece);
    piece.position = position;
    this.put(piece);
  }

  private put(piece: Piece): void {
    const key = keyOf(piece.position.cell, piece.position.lifted);
    const pile = [...(this.piles.get(key) ?? []), piece];
    this.piles.set(key, pile);
    if (pile.length === 1) this.touchNeighbours(piece);
  }

  private take(piece: Piece): void {
    const { touching } = this;
    for (let face = piece.firstFace; face < piece.firstFace + FACE_COUNT; face++) {
      if (touching[face] !== NO_FACE) touching[touching[face]] = NO_FACE;
      touching[face] = NO_FACE;
    }
    const key = keyOf(piece.position.cell, piece.position.lifted);
    const rest = this.piles.get(key)!.filter((other) => other !== piece);
    if (rest.length === 0) {
      this.piles.delete(key);
    } else {
      this.piles.set(key, rest);
      this.touchNeighbours(rest[0]);
    }
  }

  private touchNeighbours(piece: Piece): void {
    const { cell, turn, lifted } = piece.position;
    STEPS.forEach((step, direction) => {
      const other = this.piles.get(keyOf(plus(cell, step), lifted))?.[0];
      if (!other) return;
      const near = piece.firstFace + faceTowards(direction, turn);
      const far = other.firstFace + faceTowards(direction + 3, other.position.turn);
      this.touching[near] = far;
      this.touching[far] = near;
    });
  }
}
