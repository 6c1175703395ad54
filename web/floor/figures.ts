import type { Update } from "../../runtime/session";
import { boxRound, onBothAxes, type Box } from "../../runtime/world/box";
import type { Hall } from "../../runtime/world/hall";
import type { Spot } from "../../runtime/world/spots";
import type { ProjectDevice } from "../../src/project/project";
import { ownView, type SmallButton, type SmallPicture } from "../devices/small-picture";
import type { BenchController } from "../running/bench-controller";
import type { Brush } from "../surface/brush";
import type { Carrier, Landing, Layer, Press } from "../surface/layer";
import { anywhere, type Placing } from "../surface/placing";
import { ORIGIN } from "../surface/plane";
import type { Shape } from "../surface/shape";
import type { Surface } from "../surface/surface";
import type { Point } from "../widgets/point";
import { Signal, type Unsubscribe } from "../widgets/signal";
import { Carrying, strideOn } from "./carrying";
import { describe, describeHeld } from "./describing";
import { FIGURE, nearestTo, type Figure, type State } from "./figure";
import { FigureParts } from "./figure-parts";
import { boardTransform, isRobot, robotButtonAt, robotShape } from "./robot-figure";
import type { Ruler } from "./ruler";
import { Sprites } from "./sprites";
import { Staging } from "./staging";

/** Units of a small picture from a figure's middle to the edge of its shape, a little outside it. */
const REACH = 59;

/** A square with round corners. */
const CORNERS: readonly Point[] = Array.from({ length: 16 }, (_, index) => {
  const quarter = Math.floor(index / 4);
  const angle = ((quarter + (index % 4) / 3) * Math.PI) / 2;
  const [x, y] = [quarter % 3 === 0 ? 1 : -1, quarter < 2 ? 1 : -1];
  return { x: 0.74 * x + 0.26 * Math.cos(angle), y: 0.74 * y + 0.26 * Math.sin(angle) };
});

/** In metres: the least of the floor that is shown round robots, and to spare round what is drawn. */
const ARENA = { least: [0.9, 0.55], spare: 0.03 } as const;

/** Where a key presses: the middle of the small picture. */
const CENTRE: Point = { x: 0, y: FIGURE.drop / REACH };

function buttonAt({ picture }: Figure, spot: Point): SmallButton | undefined {
  const [x, y] = [spot.x * REACH, spot.y * REACH - FIGURE.drop];
  return picture.buttons.find(
    ({ area: [left, top, width, height] }) =>
      x >= left && x <= left + width && y >= top && y <= top + height,
  );
}

export interface Standing {
  readonly device: ProjectDevice;
  readonly kind: string;
  readonly picture: SmallPicture;
  readonly colour: string;
}

/** The devices that have a place in metres, as a layer. They stand where the run has them. */
export class Figures implements Layer<Figure> {
  readonly placing: Placing = anywhere(
    () =>
      strideOn(this.ruler, [...(this.carrying?.starts.keys() ?? [])].some(isRobot)) /
      this.ruler.unit,
  );
  readonly staging: Staging;
  things: readonly Figure[] = [];
  byId: ReadonlyMap<string, Figure> = new Map();
  carrying: Carrying | undefined;
  hall: Hall | undefined;
  /** Round the floor's lines and walls. */
  markings: Box | undefined;
  /** The robot whose handle is being dragged. */
  turned: Figure | undefined;
  /** Set once the robots' pictures have been fetched. */
  paintRobot: ((pen: CanvasRenderingContext2D, figure: Figure) => void) | undefined;

  private starts: ReadonlyMap<string, Spot> = new Map();
  private readonly changed: Signal = new Signal();
  private readonly sprites: Sprites = new Sprites();
  private readonly parts: WeakMap<Figure, FigureParts> = new WeakMap();
  /** Those whose spots are to be read as soon as the run has caught up with them. */
  private readonly unread: Set<string> = new Set();

  constructor(
    private readonly bench: BenchController,
    private readonly ruler: Ruler,
    private readonly surfaceOf: () => Surface,
  ) {
    this.staging = new Staging(ruler);
  }

  get shape(): Shape {
    const size = (this.staging.width * REACH) / FIGURE.width / this.ruler.camera.scale;
    const box = { width: FIGURE.width / REACH, height: FIGURE.height / REACH };
    return { size, corners: CORNERS, box };
  }

  shapeOf(figure: Figure): Shape {
    if (!isRobot(figure)) return this.shape;
    return robotShape(this.staging.robotWidth / this.ruler.camera.scale);
  }

  /** The figures' spots, and the corners of the hall and of what is drawn. */
  get spots(): Spot[] {
    const { hall, markings } = this;
    const spots = this.things.map(({ spot }) => spot);
    if (markings) spots.push(markings.low, markings.high);
    return hall ? [...spots, [hall.left, hall.top], [hall.right, hall.bottom]] : spots;
  }

  /** Without a hall, there is half a gap to spare all round, for figures that fill their gaps. */
  get extent(): Point[] {
    this.staging.measureGap(this.things);
    if (this.staging.isArena) return this.arena.map((spot) => this.ruler.toSurface(spot));
    const spare = this.hall ? 0 : this.staging.gap / 4;
    return this.spots.flatMap(([x, y]) =>
      [-spare, spare].map((off) => this.ruler.toSurface([x + off, y + off])),
    );
  }

  /** Two corners. A robot that has driven off gets room to go on, or the view would change all the time. */
  private get arena(): Spot[] {
    if (this.things.length === 0) return this.spots;
    const starts = this.things.map(({ id, spot }) => this.starts.get(id) ?? spot);
    const home = boxRound([
      ...starts,
      ...(this.markings ? [this.markings.low, this.markings.high] : []),
    ]);
    const { low, high } = boxRound([...this.spots, ...starts]);
    return [-1, 1].map((side) =>
      onBothAxes((axis) => {
        const span = high[axis] - low[axis];
        const edge = side < 0 ? low[axis] : high[axis];
        const strayed = Math.abs(edge - (side < 0 ? home.low : home.high)[axis]);
        const room = Math.max(ARENA.spare, (ARENA.least[axis] - span) / 2, strayed);
        return edge + side * room;
      }),
    );
  }

  /** `first` has the project's spots, for those that the run knows nothing of. */
  show(standing: readonly Standing[], first: ReadonlyMap<string, Spot>): void {
    const { bench } = this;
    this.starts = first;
    this.things = standing.map(({ device, kind, picture, colour }): Figure => {
      const { id } = device;
      const known = this.byId.get(id);
      const isRunning = bench.run?.has(id) ?? false;
      const start = { spot: first.get(id), heading: device.heading ?? 0 };
      if (known?.picture === picture) {
        return Object.assign(known, { device, colour }, !isRunning && start);
      }
      const spot = bench.floor.spotOf(id) ?? first.get(id)!;
      const view = ownView(bench.viewOf(id), picture.switchedOff);
      const [at, centre] = [this.ruler.toScreen(spot), this.ruler.toSurface(spot)];
      const heading = bench.floor.headingOf(id) ?? start.heading;
      const place = { spot, heading, at, centre, aside: ORIGIN, wantedAside: ORIGIN };
      return { id, kind, picture, device, colour, view, state: "on", ...place };
    });
    this.byId = new Map(this.things.map((figure) => [figure.id, figure]));
    this.takeStates();
  }

  take({ views, spots }: Update): void {
    const { bench, byId, unread } = this;
    for (const [id, view] of views) {
      const figure = byId.get(id);
      if (!figure) continue;
      figure.view = ownView(view, figure.picture.switchedOff);
      this.parts.get(figure)?.showLights();
    }
    for (const [id] of spots) unread.add(id);
    if (views.length > 0) this.takeStates();
    if (views.length > 0 || unread.size > 0) this.changed.emit();
    for (const id of unread) {
      const figure = byId.get(id);
      const isHeld = figure && (figure === this.turned || this.carrying?.starts.has(figure));
      if (figure && (bench.lagsBehind(id) || isHeld)) continue;
      if (figure) {
        figure.spot = bench.floor.spotOf(id) ?? figure.spot;
        figure.heading = bench.floor.headingOf(id) ?? figure.heading;
      }
      unread.delete(id);
    }
  }

  watch(listener: (changed: readonly Figure[], haveMoved: boolean) => void): Unsubscribe {
    return this.changed.on(() => listener(this.things, false));
  }

  repaint(): void {
    this.changed.emit();
  }

  arrange(): boolean {
    return this.staging.arrange(this.things, this.carrying);
  }

  describe(figure: Figure): string {
    const { id } = figure;
    return describe(figure, this.surfaceOf().chosen.has(id), this.staging.wanderers.has(id));
  }

  describeHeld(): string {
    const [figure] = this.carrying?.starts.keys() ?? [];
    return figure
      ? describeHeld(figure, this.carrying?.single && nearestTo(figure, this.things))
      : "";
  }

  partsOf(figure: Figure): Node {
    const parts =
      this.parts.get(figure) ??
      new FigureParts(figure, (button) => this.bench.act(figure.id, "click", button));
    this.parts.set(figure, parts);
    parts.showWords();
    parts.root.style.transform = isRobot(figure) ? boardTransform(figure) : "";
    return parts.root;
  }

  paint(figure: Figure, { pen, ink }: Brush): void {
    if (isRobot(figure)) this.paintRobot?.(pen, figure);
    else this.sprites.paint(pen, figure, this.staging.width, ink);
  }

  /** A press beside the buttons chooses the device alone, or lets go of it again. */
  press(figure: Figure, how: Press, spot?: Point): void {
    const { id } = figure;
    const button = (isRobot(figure) ? robotButtonAt : buttonAt)(figure, spot ?? CENTRE);
    if (button) return this.bench.act(id, how === "dragged" ? "up" : how, button.name);
    if (how !== "click" && how !== "up") return;
    const surface = this.surfaceOf();
    surface.choose(surface.chosen.size === 1 && surface.chosen.has(id) ? [] : [id]);
  }

  lift(figures: readonly Figure[]): void {
    this.carrying = new Carrying(figures, this.ruler, this.bench);
  }

  carry(landings: readonly Landing<Figure>[], by: Carrier): void {
    this.carrying?.take(landings, by);
    this.carrying?.follow(this.things, this.staging.width);
  }

  putDown(_landings: readonly Landing<Figure>[], isGivenUp: boolean): void {
    const { carrying } = this;
    if (!carrying) return;
    for (const { id } of carrying.starts.keys()) this.unread.add(id);
    if (isGivenUp) carrying.giveUp();
    else carrying.putDown();
    this.carrying = undefined;
  }

  private takeStates(): void {
    const { run, problems } = this.bench;
    const off = new Set(run?.faults.switchedOff);
    const errors = problems.filter(({ severity }) => severity === "error");
    const crashed = new Set(errors.map(({ device }) => device));
    const stateOf = ({ id, picture, view }: Figure): State => {
      if (off.has(id) || (run && !run.has(id))) return "off";
      if (crashed.has(id)) return "crashed";
      return picture.isWaiting?.(view) ? "waiting" : "on";
    };
    for (const figure of this.things) figure.state = stateOf(figure);
  }
}
