// What tells of distances: radios' ranges, where figures really stand, who touches whom, and a tape.
import { metresBetween } from "../../runtime/world/spots";
import { fillDisc } from "../devices/small-picture";
import { distance, ORIGIN } from "../surface/plane";
import type { Surface } from "../surface/surface";
import type { Point } from "../widgets/point";
import { nearestTo, type Figure } from "./figure";
import { DETAILED_WIDTH } from "./figure-painting";
import type { Figures } from "./figures";
import { paintLabel } from "./labels";
import { distanceText, TOUCHING_METRES } from "./lengths";
import type { FloorPort, Overlay } from "./overlay";
import { isRobot } from "./robot-figure";
import type { Ruler } from "./ruler";

const RANGE_COLOUR = "#5fe0d6";

/** More rings than these would only be a tangle. */
const MOST_RANGES = 8;

/** From a figure's edge to the middle of a label, in pixels. */
const LABEL_GAP = 18;

function addLine(pen: CanvasRenderingContext2D, from: Point, to: Point): void {
  pen.moveTo(from.x, from.y);
  pen.lineTo(to.x, to.y);
}

export class Measures implements Overlay {
  constructor(
    private readonly floor: FloorPort,
    private readonly surface: Surface,
    private readonly figures: Figures,
    private readonly ruler: Ruler,
  ) {}

  paintBeneath(pen: CanvasRenderingContext2D): void {
    const { carrying, staging } = this.figures;
    const ringed = carrying?.single ? [carrying.single] : this.chosen;
    if (ringed.length <= MOST_RANGES)
      for (const figure of ringed) this.paintRange(pen, figure, ringed.length);
    pen.lineCap = "round";
    if (staging.width >= DETAILED_WIDTH) {
      this.paintTouches(pen);
      this.paintTethers(pen);
    }
    const { pair } = this;
    if (!pair) return;
    pen.globalAlpha = 1;
    pen.strokeStyle = this.floor.ink.chosen;
    pen.lineWidth = 2.5;
    pen.setLineDash([1, 7]);
    pen.beginPath();
    addLine(pen, pair[0].at, pair[1].at);
    pen.stroke();
  }

  paintAbove(pen: CanvasRenderingContext2D): void {
    const { pair } = this;
    if (!pair) return;
    const { font, paper, text, chosen } = this.floor.ink;
    const metres = metresBetween(pair[0].spot, pair[1].spot);
    const look = { font, paper: metres < TOUCHING_METRES ? chosen : text, text: paper };
    paintLabel(pen, distanceText(metres), this.labelPlace(pair[0].at, pair[1].at), look);
  }

  private get chosen(): Figure[] {
    return [...this.surface.chosen].flatMap((id) => this.figures.byId.get(id) ?? []);
  }

  /** The two whose distance is of interest just now. */
  private get pair(): readonly [Figure, Figure] | undefined {
    const { carrying, things, byId } = this.figures;
    const held = carrying?.single;
    if (held && isRobot(held)) return undefined;
    const { chosen } = this;
    const hovered = byId.get(this.surface.hovered?.thing.id ?? "");
    const candidates = [
      held ? [held, carrying.partner ?? nearestTo(held, things)] : [],
      chosen,
      [...chosen, hovered],
      things.some(isRobot) ? [] : things,
    ];
    const [a, b] = candidates.find(([a, b, c]) => a && b && a !== b && !c) ?? [];
    return a && b && [a, b];
  }

  /** Between the two if there is room, and else above them, where no finger covers it. */
  private labelPlace(a: Point, b: Point): Point {
    const { width } = this.figures.staging;
    const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
    if (Math.abs(a.x - b.x) > width + 80 || Math.abs(a.y - b.y) > width + 40) return middle;
    const above = Math.min(a.y, b.y) - width / 2 - LABEL_GAP;
    return { ...middle, y: above > 0 ? above : Math.max(a.y, b.y) + width / 2 + LABEL_GAP };
  }

  private paintRange(
    pen: CanvasRenderingContext2D,
    { picture, view, spot }: Figure,
    count: number,
  ): void {
    const metres = picture.range?.(view);
    if (!metres) return;
    const { x, y } = this.ruler.toScreen(spot);
    pen.fillStyle = pen.strokeStyle = RANGE_COLOUR;
    pen.beginPath();
    pen.arc(x, y, metres * this.ruler.pixelsPerMetre, 0, 2 * Math.PI);
    pen.globalAlpha = 0.1 / Math.sqrt(count);
    pen.fill();
    pen.globalAlpha = 0.9;
    pen.lineWidth = 2;
    pen.stroke();
  }

  /** A bond, which shows in the gap between the two. */
  private paintTouches(pen: CanvasRenderingContext2D): void {
    const { width } = this.figures.staging;
    const inView = this.figures.staging.inView.filter((figure) => !isRobot(figure));
    pen.beginPath();
    for (const figure of inView) {
      const other = nearestTo(figure, inView);
      if (!other || metresBetween(other.spot, figure.spot) >= TOUCHING_METRES) continue;
      addLine(pen, figure.at, other.at);
    }
    pen.globalAlpha = 0.9;
    pen.strokeStyle = this.floor.ink.chosen;
    pen.lineWidth = width / 5;
    pen.stroke();
  }

  /** From a figure that has stepped aside to where it really is. */
  private paintTethers(pen: CanvasRenderingContext2D): void {
    const { inView, width } = this.figures.staging;
    pen.globalAlpha = 0.6;
    pen.lineWidth = 1.5;
    for (const { at, aside, spot, colour } of inView) {
      if (distance(aside, ORIGIN) < width / 2) continue;
      const home = this.ruler.toScreen(spot);
      pen.strokeStyle = colour;
      pen.beginPath();
      addLine(pen, at, home);
      pen.stroke();
      fillDisc(pen, home, 3, colour);
    }
  }
}
