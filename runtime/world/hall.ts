// The part of the floor that wanderers keep to.
import { boxRound } from "./box";
import { firstSpots, toMillimetre, type Spot } from "./spots";

/** In metres. */
export interface Hall {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Round those that stand furthest out, in a hall of no stated size. */
const MARGIN = 1;
/** Such a hall has a square with this side for each device, and four of them at least. */
const ELBOW_ROOM = 2;

/** A floor's `size`, or else room to walk round where the things begin. Give it no tiles. */
export function hallOf(
  things: readonly { readonly id: string; readonly at?: Spot }[],
  size?: readonly [width: number, depth: number],
): Hall {
  if (size) return { left: 0, top: 0, right: size[0], bottom: size[1] };
  const spots: Spot[] = things.length > 0 ? [...firstSpots(things).values()] : [[0, 0]];
  const leastSide = ELBOW_ROOM * Math.sqrt(Math.max(4, things.length));
  const { low, high } = boxRound(spots);
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const margin = Math.max(MARGIN, (leastSide - (high[axis] - low[axis])) / 2);
    return [toMillimetre(low[axis] - margin), toMillimetre(high[axis] + margin)];
  });
  return { left, top, right, bottom };
}

/** The spot itself, if it is inside. */
export function nearestIn({ left, top, right, bottom }: Hall, [x, y]: Spot): Spot {
  return [Math.min(Math.max(x, left), right), Math.min(Math.max(y, top), bottom)];
}
