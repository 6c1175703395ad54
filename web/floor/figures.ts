import type { Update } from "../../runtime/session";
import type { Hall } from "../../runtime/world/hall";
import type { Spot } from "../../runtime/world/spots";
import type { ProjectDevice } from "../../src/project/project";
import { ownView, type SmallPicture } from "../devices/small-picture";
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

export interface Standing {
  readonly device: ProjectDevice;
  readonly kind: string;
  readonly picture: SmallPicture;
  readonly colour: string;
}

/** The devices that have a place in metres, as a layer. They stand where the run has them. */
export class Figures implements Layer<Figure> {
  readonly placing: Placing = anywhere(() => strideOn(this.ruler) / this.ruler.unit);
  readonly staging: Staging;
  things: readonly Figure[] = [];
  byId: ReadonlyMap<string, Figure> = new Map();
  carrying: Carrying | undefined;
  hall: Hall | undefined;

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

  /** The figures' spots, and the hall's corners. */
  get spots(): Spot[] {
    const { hall } = this;
    const spots = this.things.map(({ spot }) => spot);
    return hall ? [...spots, [hall.left, hall.top], [hall.right, hall.bottom]] : spots;
  }

  /** Without a hall, there is half a gap to spare all round, for figures that fill their gaps. */
  get extent(): Point[] {
    this.staging.measureGap(this.things);
    const spare = this.hall ? 0 : this.staging.gap / 4;
    return this.spots.flatMap(([x, y]) =>
      [-spare, spare].map((off) => this.ruler.toSurface([x + off, y + off])),
    );
  }

  /** `first` has the project's spots, for those that the run knows nothing of. */
  show(standing: readonly Standing[], first: ReadonlyMap<string, Spot>): void {
    const { bench } = this;
    this.things = standing.map(({ device, kind, picture, colour }): Figure => {
      const { id } = device;
      const known = this.byId.get(id);
      const isRunning = bench.run?.has(id) ?? false;
      if (known?.picture === picture) {
        return Object.assign(known, { device, colour }, !isRunning && { spot: first.get(id) });
      }
      const spot = bench.floor.spotOf(id) ?? first.get(id)!;
      const view = ownView(bench.viewOf(id), picture.switchedOff);
      const [at, centre] = [this.ruler.toScreen(spot), this.ruler.toSurface(spot)];
      const place = { spot, at, centre, aside: ORIGIN, wantedAside: ORIGIN };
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
      if (figure && (bench.lagsBehind(id) || this.carrying?.starts.has(figure))) continue;
      if (figure) figure.spot = bench.floor.spotOf(id) ?? figure.spot;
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
    return parts.root;
  }

  paint(figure: Figure, { pen, ink }: Brush): void {
    this.sprites.paint(pen, figure, this.staging.width, ink);
  }

  /** A press beside the buttons chooses the device alone, or lets go of it again. */
  press({ id, picture }: Figure, how: Press, spot?: Point): void {
    const [x, y] = spot ? [spot.x * REACH, spot.y * REACH - FIGURE.drop] : [0, 0];
    const button = picture.buttons.find(
      ({ area: [left, top, width, height] }) =>
        x >= left && x <= left + width && y >= top && y <= top + height,
    );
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
