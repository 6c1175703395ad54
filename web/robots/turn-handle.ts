// Turns a robot with the pointer. Like carrying one, that sets where it starts.
import { keptHeading } from "../../src/project/floor-places";
import { fillDisc } from "../devices/small-picture";
import type { Figure } from "../floor/figure";
import type { FloorPort } from "../floor/overlay";
import { isRobot } from "../floor/robot-figure";
import type { Grip } from "../surface/overlay";
import { difference, distance, sum } from "../surface/plane";
import type { Point } from "../widgets/point";

/** In pixels. A finger needs more room than the knob takes. */
const KNOB = { radius: 10, gap: 26, reach: 20 } as const;
const ARROW = new Path2D("M4.5-2.5A5 5 0 1 0 5 1.5M5.5-6.5v4.5H1");
const SNAP_DEGREES = 5;

/** The knob in front of the chosen robot. */
export class TurnHandle {
  constructor(private readonly floor: FloorPort) {}

  hover(at: Point | undefined): string | undefined {
    return at && this.figureAt(at) && "grab";
  }

  grab(at: Point): Grip | undefined {
    const figure = this.figureAt(at);
    if (!figure) return undefined;
    const { figures, workbench } = this.floor;
    const [spots, before] = [new Map([[figure.id, figure.spot]]), figure.heading];
    return {
      move: (to): void => {
        if (!figures.turned) workbench.bench.floor.carry(spots);
        figures.turned = figure;
        const { x, y } = difference(to, figure.at);
        const degrees = (Math.atan2(y, x) * 180) / Math.PI;
        figure.heading = keptHeading(Math.round(degrees / SNAP_DEGREES) * SNAP_DEGREES);
        this.floor.repaint();
      },
      end: (cancelled): void => {
        if (figures.turned !== figure) return;
        figures.turned = undefined;
        if (cancelled) figure.heading = before;
        if (cancelled) workbench.bench.floor.putBack();
        else workbench.bench.floor.place(spots, undefined, new Map([[figure.id, figure.heading]]));
      },
    };
  }

  paint(pen: CanvasRenderingContext2D): void {
    const { figure } = this;
    if (!figure) return;
    const { ink, figures } = this.floor;
    const [foot, knob] = [this.ahead(figure, 4), this.ahead(figure, KNOB.gap)];
    pen.strokeStyle = ink.chosen;
    pen.lineWidth = 3;
    pen.beginPath();
    pen.moveTo(foot.x, foot.y);
    pen.lineTo(knob.x, knob.y);
    pen.stroke();
    fillDisc(pen, knob, KNOB.radius + 1.5, ink.paper);
    fillDisc(pen, knob, KNOB.radius, figures.turned ? ink.text : ink.chosen);
    pen.translate(knob.x, knob.y);
    pen.strokeStyle = ink.paper;
    pen.lineWidth = 2;
    pen.lineCap = pen.lineJoin = "round";
    pen.stroke(ARROW);
    pen.translate(-knob.x, -knob.y);
  }

  private get figure(): Figure | undefined {
    const { surface, figures } = this.floor;
    const chosen = surface.chosen.size === 1 ? figures.byId.get([...surface.chosen][0]) : undefined;
    return chosen && isRobot(chosen) && !surface.hand ? chosen : undefined;
  }

  private figureAt(at: Point): Figure | undefined {
    const { figure } = this;
    return figure && distance(at, this.ahead(figure, KNOB.gap)) <= KNOB.reach ? figure : undefined;
  }

  /** So many pixels in front of its nose. */
  private ahead({ at, heading }: Figure, pixels: number): Point {
    const length = this.floor.figures.staging.robotWidth / 2 + pixels;
    const radians = (heading * Math.PI) / 180;
    return sum(at, { x: length * Math.cos(radians), y: length * Math.sin(radians) });
  }
}
