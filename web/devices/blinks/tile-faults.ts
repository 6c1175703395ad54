// Shows which tiles are switched off, and which can't hear their neighbours.
import { brokenLinks, type BrokenLink, type Faults } from "../../../runtime/kernel/faults";
import { distance } from "../../surface/plane";
import { polygon } from "../../surface/shape";
import { FAULT_COLOUR, paintFaultSign } from "../fault-signs";
import { HEXAGON } from "./geometry";
import type { ShownTile } from "./shown-tile";

const OUTLINE = polygon(HEXAGON.corners);
const TO_NEIGHBOUR = HEXAGON.box.width;
/** From a tile's middle to the middle of the gap, in which a tile is drawn a little small. */
const TO_GAP = 0.91;
const SIGN_RADIUS = 0.33;

const linksByTile = new WeakMap<Faults, ReadonlyMap<string, readonly BrokenLink[]>>();

/** Quick enough for each of a field's tiles in each frame. */
function linksOf(id: string, faults: Faults): readonly BrokenLink[] {
  if (!linksByTile.has(faults)) {
    const links = new Map<string, BrokenLink[]>();
    for (const link of brokenLinks(faults)) {
      for (const end of [link.from, link.to]) links.set(end, [...(links.get(end) ?? []), link]);
    }
    linksByTile.set(faults, links);
  }
  return linksByTile.get(faults)!.get(id) ?? [];
}

/** Each tile paints its own half of a link's sign, so that it can be painted again alone. */
export function paintTileFaults(
  tile: ShownTile,
  pen: CanvasRenderingContext2D,
  faults: Faults,
  tiles: ReadonlyMap<string, ShownTile>,
): void {
  for (const { from, to, isOneWay } of linksOf(tile.id, faults)) {
    const other = tiles.get(from === tile.id ? to : from);
    if (!other || distance(other.centre, tile.centre) > 1.1 * TO_NEIGHBOUR) continue;
    pen.save();
    pen.clip(OUTLINE);
    pen.rotate(Math.atan2(other.centre.y - tile.centre.y, other.centre.x - tile.centre.x));
    pen.translate(TO_GAP, 0);
    pen.fillStyle = FAULT_COLOUR;
    pen.fillRect(-0.13, -1, 0.13, 2);
    pen.scale(from === tile.id ? SIGN_RADIUS : -SIGN_RADIUS, SIGN_RADIUS);
    paintFaultSign(pen, isOneWay ? "oneWay" : "dead");
    pen.restore();
  }
  if (!faults.switchedOff?.includes(tile.id)) return;
  pen.save();
  pen.translate(0, -0.58);
  pen.scale(0.26, 0.26);
  paintFaultSign(pen, "off");
  pen.restore();
}
