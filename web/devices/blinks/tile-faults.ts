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
const SIGN_RADIUS = 0.26;
/** Along the edge, out of the way of the face's number. */
const ASIDE = 0.24;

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

/** The pen is in the tile's own plane. Half of each sign lies on the neighbour. */
export function paintBrokenLinks(
  tile: ShownTile,
  pen: CanvasRenderingContext2D,
  faults: Faults,
  tiles: ReadonlyMap<string, ShownTile>,
): void {
  for (const { from, to, isOneWay } of linksOf(tile.id, faults)) {
    const other = tiles.get(from === tile.id ? to : from);
    if (!other || distance(other.centre, tile.centre) > 1.1 * TO_NEIGHBOUR) continue;
    pen.save();
    pen.rotate(Math.atan2(other.centre.y - tile.centre.y, other.centre.x - tile.centre.x));
    pen.translate(TO_GAP, 0);
    if (to === tile.id) pen.rotate(Math.PI);
    pen.fillStyle = FAULT_COLOUR;
    pen.fillRect(-0.13, -0.5, 0.26, 1);
    pen.translate(0, ASIDE);
    pen.scale(SIGN_RADIUS, SIGN_RADIUS);
    paintFaultSign(pen, isOneWay ? "oneWay" : "dead");
    pen.restore();
  }
}

/** Nothing outside the tile is touched, so that it can be painted again alone. */
export function paintTileFaults(
  tile: ShownTile,
  pen: CanvasRenderingContext2D,
  faults: Faults,
  tiles: ReadonlyMap<string, ShownTile>,
): void {
  const isOff = faults.switchedOff?.includes(tile.id);
  if (!isOff && linksOf(tile.id, faults).length === 0) return;
  pen.save();
  pen.clip(OUTLINE);
  paintBrokenLinks(tile, pen, faults, tiles);
  pen.translate(0, -0.58);
  pen.scale(SIGN_RADIUS, SIGN_RADIUS);
  if (isOff) paintFaultSign(pen, "off");
  pen.restore();
}
