import { metresBetween, type Spot } from "../../runtime/world/spots";
import { keptOnFloor } from "../../src/project/floor-places";
import type { BenchController } from "../running/bench-controller";
import type { Carrier, Landing } from "../surface/layer";
import { difference, distance, ORIGIN, sum, times } from "../surface/plane";
import type { Point } from "../widgets/point";
import { FIGURE, nearestTo, type Figure } from "./figure";
import { roundLength, TOUCHING_METRES } from "./lengths";
import { isRobot } from "./robot-figure";
import type { Ruler } from "./ruler";

/** A figure that is pulled onto another comes this close to it: well within touching. */
const DOCKED_METRES = TOUCHING_METRES / 2;

/** It is on the other when their middles are within this share of a figure's width. */
const DOCKING_REACH = { share: 0.6, mostPixels: 36 } as const;

/** One device's moves are this far apart at least. With so many in the hand, twice as far. */
const MOVES = { everyMs: 80, crowd: 10 } as const;

const STRIDE_PIXELS = { usual: 12, fine: 3 } as const;

/** How far an arrow key carries. A robot needs a fine stride to get onto a line. */
export function strideOn({ pixelsPerMetre }: Ruler, isFine: boolean = false): number {
  return roundLength(STRIDE_PIXELS[isFine ? "fine" : "usual"] / pixelsPerMetre);
}

function shifted([x, y]: Spot, shift: Point): Spot {
  return keptOnFloor([x + shift.x, y + shift.y]);
}

/** Left, right, up or down. */
function sideOf({ x, y }: Point): Point {
  return Math.abs(x) >= Math.abs(y) ? { x: x < 0 ? -1 : 1, y: 0 } : { x: 0, y: Math.sign(y) };
}

type Start = Pick<Figure, "spot" | "centre" | "aside">;

/** Figures in the hand, from their lifting until they are put down. The run follows as they go. */
export class Carrying {
  readonly starts: ReadonlyMap<Figure, Start>;
  by: Carrier = "keys";
  /** The figure that a single one has been brought up to. */
  partner: Figure | undefined;
  /** Pixels from where the pointer has the figure to its place beside its partner. */
  slip: Point = ORIGIN;

  /** How far they have been carried, on the surface. */
  private shift: Point = ORIGIN;
  private sent: Spot;
  private rest: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly held: readonly Figure[],
    private readonly ruler: Ruler,
    private readonly bench: BenchController,
  ) {
    const startOf = ({ spot, centre, aside }: Figure): Start => ({ spot, centre, aside });
    this.starts = new Map(held.map((figure) => [figure, startOf(figure)]));
    this.sent = held[0].spot;
  }

  get single(): Figure | undefined {
    return this.held.length === 1 ? this.held[0] : undefined;
  }

  /** Where the pointer has a figure, on the screen. */
  aimOf(figure: Figure): Point {
    return this.ruler.camera.toScreen(sum(this.starts.get(figure)!.centre, this.shift));
  }

  take([{ thing, centre }]: readonly Landing<Figure>[], by: Carrier): void {
    this.shift = difference(centre, this.starts.get(thing)!.centre);
    this.by = by;
  }

  /** Works out their spots anew, since the others may have walked on. `width` is a figure's. */
  follow(all: readonly Figure[], width: number): void {
    const { single } = this;
    const shift = this.shiftInMetres(width);
    for (const [figure, { spot }] of this.starts) figure.spot = shifted(spot, shift);
    this.partner = undefined;
    this.slip = ORIGIN;
    if (single && !isRobot(single) && distance(this.shift, ORIGIN) > 0) {
      const boards = all.filter((figure) => !isRobot(figure));
      if (this.by === "pointer") this.dockByPointer(single, boards, width);
      else this.dockByKeys(single, boards);
    }
    this.send();
  }

  putDown(): void {
    this.stop();
    const headings = this.held.filter(isRobot).map(({ id, heading }) => [id, heading] as const);
    this.bench.floor.place(this.spots, undefined, new Map(headings));
  }

  giveUp(): void {
    this.stop();
    for (const [figure, { spot }] of this.starts) figure.spot = spot;
    this.bench.floor.putBack();
  }

  private stop(): void {
    clearTimeout(this.rest);
  }

  private get spots(): Map<string, Spot> {
    return new Map(this.held.map(({ id, spot }) => [id, spot]));
  }

  /** No finer than can be seen. One that stood aside is soon really where the pointer has it. */
  private shiftInMetres(width: number): Point {
    const { ruler, single } = this;
    const shift = times(this.shift, ruler.unit);
    if (this.by === "keys") return shift;
    if (this.held.some(isRobot)) return shift;
    const grain = roundLength(0.5 / ruler.pixelsPerMetre);
    const rounded = ({ x, y }: Point): Point => ({
      x: Math.round(x / grain) * grain,
      y: Math.round(y / grain) * grain,
    });
    if (!single) return rounded(shift);
    const { aside } = this.starts.get(single)!;
    const share = Math.min((distance(shift, ORIGIN) * ruler.pixelsPerMetre) / width, 1);
    const lag = difference(this.aimOf(single), times(aside, 1 - share));
    const [[x, y], [fromX, fromY]] = [ruler.spotAt(lag), this.starts.get(single)!.spot];
    return rounded({ x: x - fromX, y: y - fromY });
  }

  private dockByPointer(figure: Figure, all: readonly Figure[], width: number): void {
    const aim = this.aimOf(figure);
    const away = (other: Figure): number => distance(other.at, aim);
    const reach = Math.min(DOCKING_REACH.share * width, DOCKING_REACH.mostPixels);
    const under = all.filter((other) => other !== figure && away(other) < reach);
    const other = under.sort((a, b) => away(a) - away(b)).at(0);
    if (!other) return;
    const side = sideOf(difference(aim, other.at));
    this.dock(figure, other, side);
    this.slip = difference(sum(other.at, times(side, (width * FIGURE.pitch) / FIGURE.width)), aim);
  }

  /** A stride may be too long ever to land within touching. */
  private dockByKeys(figure: Figure, all: readonly Figure[]): void {
    const other = nearestTo(figure, all);
    if (!other || metresBetween(figure.spot, other.spot) > 0.75 * strideOn(this.ruler)) return;
    const [[x, y], [otherX, otherY]] = [figure.spot, other.spot];
    this.dock(figure, other, sideOf({ x: x - otherX, y: y - otherY }));
  }

  private dock(figure: Figure, other: Figure, side: Point): void {
    this.partner = other;
    figure.spot = shifted(other.spot, times(side, DOCKED_METRES));
  }

  private send(): void {
    const [{ spot }] = this.held;
    if (this.rest !== undefined || metresBetween(spot, this.sent) === 0) return;
    this.sent = spot;
    this.bench.floor.carry(this.spots);
    const again = (): void => {
      this.rest = undefined;
      this.send();
    };
    this.rest = setTimeout(again, MOVES.everyMs * (1 + (this.held.length - 1) / MOVES.crowd));
  }
}
