import { metresBetween, type Spot } from "../../world/spots";
import { nearestOn, type Piece } from "../../world/strokes";
import { BEAM_SPREAD } from "./view";

const APEX: Spot = [0, 0];
const EDGE_LENGTH = Math.sqrt(1 + BEAM_SPREAD * BEAM_SPREAD);

/** The wedge that a sonar hears from. Each distance is to the nearest point inside it, or infinite. */
export class Beam {
  constructor(
    private readonly apex: Spot,
    private readonly direction: Spot,
  ) {}

  toPiece(piece: Piece): number {
    let [from, to] = [this.own(piece[0]), this.own(piece[1])];
    for (const side of [-1, 1]) {
      const a = from[0] * BEAM_SPREAD + side * from[1];
      const b = to[0] * BEAM_SPREAD + side * to[1];
      if (a < 0 && b < 0) return Infinity;
      if (a >= 0 && b >= 0) continue;
      const share = a / (a - b);
      const cut: Spot = [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
      if (a < 0) from = cut;
      else to = cut;
    }
    return metresBetween(APEX, nearestOn([from, to], APEX));
  }

  toDisc(middle: Spot, radius: number): number {
    const [ahead, right] = this.own(middle);
    const aside = Math.abs(right);
    if (aside <= ahead * BEAM_SPREAD) {
      return Math.max(0, metresBetween(APEX, [ahead, aside]) - radius);
    }
    const along = (ahead + aside * BEAM_SPREAD) / EDGE_LENGTH;
    const off = (aside - ahead * BEAM_SPREAD) / EDGE_LENGTH;
    if (along < 0 || off > radius) return Infinity;
    return Math.max(0, along - Math.sqrt(radius * radius - off * off));
  }

  /** As metres ahead and to the right. */
  private own([x, y]: Spot): Spot {
    const { apex, direction } = this;
    const [dx, dy] = [x - apex[0], y - apex[1]];
    return [dx * direction[0] + dy * direction[1], dy * direction[0] - dx * direction[1]];
  }
}
