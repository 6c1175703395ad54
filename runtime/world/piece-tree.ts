import type { Spot } from "./spots";
import { piecesOf, type Piece, type Stroke } from "./strokes";

interface Branch {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly halves?: readonly [Branch, Branch];
  readonly piece?: Piece;
}

/** Pieces that follow each other lie close together, so halving their list halves the floor too. */
function branchOf(pieces: readonly Piece[]): Branch {
  if (pieces.length === 1) {
    const [[[x1, y1], [x2, y2]]] = pieces;
    const [left, right] = [Math.min(x1, x2), Math.max(x1, x2)];
    return { left, top: Math.min(y1, y2), right, bottom: Math.max(y1, y2), piece: pieces[0] };
  }
  const middle = pieces.length >> 1;
  const [a, b] = [branchOf(pieces.slice(0, middle)), branchOf(pieces.slice(middle))];
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
    halves: [a, b],
  };
}

function collect(branch: Branch, x: number, y: number, metres: number, found: Piece[]): void {
  if (x < branch.left - metres || x > branch.right + metres) return;
  if (y < branch.top - metres || y > branch.bottom + metres) return;
  if (!branch.halves) return void found.push(branch.piece!);
  collect(branch.halves[0], x, y, metres, found);
  collect(branch.halves[1], x, y, metres, found);
}

/** Finds the pieces of strokes near a spot without asking all, however long any of them is. */
export class PieceTree {
  private readonly root: Branch | undefined;

  constructor(strokes: readonly Stroke[] = []) {
    const pieces = strokes.flatMap(piecesOf);
    this.root = pieces.length > 0 ? branchOf(pieces) : undefined;
  }

  /** All that come within `metres` of the spot, and some that are further. */
  around(spot: Spot, metres: number): Piece[] {
    const found: Piece[] = [];
    if (this.root) collect(this.root, spot[0], spot[1], metres, found);
    return found;
  }
}
