import type { Update } from "../../runtime/session";
import { boxRound } from "../../runtime/world/box";
import { hallOf, type Hall } from "../../runtime/world/hall";
import type { Spot } from "../../runtime/world/spots";
import { hasArena, spotsOf, standersOf } from "../../src/project/floor-places";
import type { ProjectDevice } from "../../src/project/project";
import { isSameData } from "../../src/project/same-data";
import type { DeviceLayer, Picture, SharedPicture } from "../devices/picture";
import { contrastChanged } from "../settings";
import { inkOf, type Ink } from "../surface/brush";
import { Camera, type Framing } from "../surface/camera";
import { ORIGIN, sum, times } from "../surface/plane";
import { Surface } from "../surface/surface";
import type { Point } from "../widgets/point";
import type { Unsubscribe } from "../widgets/signal";
import type { Workbench } from "../workbench/workbench";
import { FIGURE, programColour, type Figure } from "./figure";
import { Figures, type Standing } from "./figures";
import { ground } from "./ground";
import { Measures } from "./measures";
import type { Box, FloorPort, Overlay } from "./overlay";
import { fromBoard, isRobot } from "./robot-figure";
import { Ruler } from "./ruler";
import { listenToSeats, seatOf } from "./seats";
import { Voices } from "./voices";

/** Pixels for each metre. Two boards on a desk are `fitted`, and robots `arena` at most. */
const SCALES = { least: 0.002, fitted: 560, arena: 900, most: 2000 } as const;

/** A drag to the edge widens the view to this many metres: well beyond any radio's range. */
const WIDEST_CARRY = 250;

/** Round the outermost tiles' centres, in their units. */
const TABLE_MARGIN: Point = { x: 0.6, y: 0.6 };

/** A device that has a picture. */
export interface Pictured {
  readonly device: ProjectDevice;
  readonly kind: string;
  readonly picture: Picture;
}

/** A kind that brings its own table. */
export interface Table {
  readonly picture: SharedPicture;
  readonly layer: DeviceLayer;
  devices: ProjectDevice[];
}

function haveSameMembers<T>(a: ReadonlySet<T>, b: ReadonlySet<T>): boolean {
  return a.size === b.size && [...a].every((each) => b.has(each));
}

/** A workbench's devices on one surface, kept in step with its project, its run and its selection. */
export class Floor implements FloorPort {
  readonly surface: Surface;
  readonly figures: Figures;
  readonly camera: Camera = new Camera(() => this.framing);
  readonly ruler: Ruler = new Ruler(this.camera);
  readonly tables: readonly Table[];
  ink: Ink = inkOf(document.documentElement);

  private readonly voices: Voices = new Voices();
  private readonly closing: AbortController = new AbortController();
  private readonly ownOverlays: readonly Overlay[];
  /** Several have new places in the project, which are to be shown once the run has them. */
  private awaitsSpots: boolean = false;
  private isShowing: boolean = false;
  /** The workbench's selection as the surface last had it. */
  private chosen: ReadonlySet<string> | undefined;

  constructor(
    readonly workbench: Workbench,
    shared: readonly SharedPicture[],
  ) {
    const { bench } = workbench;
    this.tables = shared.map((picture) => ({ picture, layer: picture.layer(bench), devices: [] }));
    this.figures = new Figures(bench, this.ruler, () => this.surface);
    const layers = [...this.tables.map(({ layer }) => layer), this.figures];
    this.surface = new Surface(layers, this.camera);
    this.ownOverlays = [
      ground(this, this.figures, this.ruler),
      new Measures(this, this.surface, this.figures, this.ruler),
    ];
    this.surface.overlays = this.ownOverlays;
    const { signal } = this.closing;
    const stops: Unsubscribe[] = [
      bench.updated.on((update) => this.take(update)),
      // Robots are back at their starts, however far the view has followed them.
      bench.restarted.on(
        () => (this.awaitsSpots ||= this.figures.staging.isArena && !this.camera.steered),
      ),
      contrastChanged.on(() => (this.ink = inkOf(document.documentElement))),
      this.surface.changed.on(() => this.passOnChoice()),
    ];
    for (const stop of stops) signal.addEventListener("abort", stop);
    listenToSeats(bench, () => this.seated, signal);
  }

  close(): void {
    this.surface.putDown(true);
    this.closing.abort();
    this.voices.play([]);
    for (const overlay of this.surface.overlays) overlay.close?.();
  }

  /** The one whose full controls are on show. */
  get opened(): Figure | undefined {
    const { chosen, choosing } = this.surface;
    return chosen.size === 1 && !choosing ? this.figures.byId.get([...chosen][0]) : undefined;
  }

  seatOf(figure: Figure): number | undefined {
    return seatOf(figure, this.figures.things, this.surface.chosen);
  }

  /** For each change of the workbench. */
  show(pictured: readonly Pictured[]): void {
    const { surface, figures, workbench } = this;
    const { markedDevices, chosenDevices } = workbench.layout;
    this.isShowing = true;
    const before = surface.things.all.length;
    const isNewCast = this.showFigures(pictured);
    const isNewTable = this.showTables(pictured);
    if (isNewCast && this.tables.length > 0) {
      const tiles = this.tables.flatMap(({ layer }) => layer.things.map(({ centre }) => centre));
      figures.staging.measureGap(figures.things);
      this.ruler.layAbove(tiles, figures.spots, figures.staging.gap);
    }
    if (isNewCast || (isNewTable && before !== pictured.length)) surface.putDown(true);
    if (isNewCast || isNewTable) surface.takeThings();
    if (isNewCast || isNewTable || chosenDevices !== this.chosen) surface.choose(chosenDevices);
    this.chosen = chosenDevices;
    surface.mark(markedDevices);
    this.isShowing = false;
    this.sound();
    this.repaint();
  }

  /** On top of the floor's own. */
  setOverlays(overlays: readonly Overlay[]): void {
    this.surface.overlays = [...this.ownOverlays, ...overlays];
    this.repaint();
  }

  /** Brings all that a figure's radio reaches into view. */
  showRange({ spot: [x, y] }: Figure, metres: number): void {
    const { camera, changed } = this.surface;
    camera.fit([-metres, metres].map((off) => this.ruler.toSurface([x + off, y + off])));
    camera.steered = true;
    changed.emit();
  }

  boxOf(device: string): Box | undefined {
    const figure = this.figures.byId.get(device);
    const { width, robotWidth } = this.figures.staging;
    if (figure && isRobot(figure)) return { ...figure.at, width: robotWidth, height: robotWidth };
    return figure && { ...figure.at, width, height: (width * FIGURE.height) / FIGURE.width };
  }

  pinsOf(device: string): ReadonlyMap<string, Point> {
    const figure = this.figures.byId.get(device);
    if (!figure) return new Map();
    const { at, picture } = figure;
    const { width, robotWidth } = this.figures.staging;
    const offsetOf = (pin: Point): Point =>
      isRobot(figure)
        ? fromBoard(figure, pin, robotWidth)
        : times({ x: pin.x, y: pin.y + FIGURE.drop }, width / FIGURE.width);
    return new Map(
      Object.entries(picture.pins ?? {}).map(([name, pin]) => [name, sum(at, offsetOf(pin))]),
    );
  }

  rangeOf(device: string): number | undefined {
    const figure = this.figures.byId.get(device);
    const metres = figure?.picture.range?.(figure.view);
    return metres ? metres * this.ruler.pixelsPerMetre : undefined;
  }

  deviceAt(point: Point): string | undefined {
    return this.surface.things.at(this.surface.camera.toSurface(point))?.thing.id;
  }

  toScreen(spot: Spot): Point {
    return this.ruler.toScreen(spot);
  }

  repaint(): void {
    this.figures.repaint();
  }

  private get framing(): Framing {
    const { unit } = this.ruler;
    const { staging, things, hall } = this.figures;
    return {
      leastScale: SCALES.least * unit,
      fittedScale: (staging.isArena ? SCALES.arena : SCALES.fitted) * unit,
      mostScale: SCALES.most * unit,
      margin: this.tables.length > 0 ? TABLE_MARGIN : ORIGIN,
      padding: staging.leastWidth(things.length) * (hall ? 0.3 : 0.55) + 4,
      widestCarry: WIDEST_CARRY / unit,
    };
  }

  /** The open card hears its own keys. */
  private get seated(): (readonly [Figure, number])[] {
    const { opened } = this;
    return this.figures.things.flatMap((figure) => {
      const seat = figure === opened ? undefined : this.seatOf(figure);
      return seat === undefined ? [] : [[figure, seat] as const];
    });
  }

  /** A stated size is always shown. Otherwise the hall only matters to those who walk in it. */
  private get hall(): Hall | undefined {
    const { project, bench } = this.workbench;
    const size = project.floor?.size;
    if (!size && this.figures.staging.wanderers.size === 0) return undefined;
    return hallOf(standersOf(bench.run?.plan ?? project), size);
  }

  private showHall(): void {
    const { figures, surface } = this;
    const before = figures.hall;
    figures.staging.wanderers = this.workbench.bench.floor.wanderers;
    figures.hall = this.hall;
    if (!isSameData(before, figures.hall) && !surface.hand) surface.showAll();
  }

  private showArena(): void {
    const { figures, surface, camera } = this;
    const { project } = this.workbench;
    const before = [figures.markings, figures.staging.isArena];
    const points = [...(project.floor?.lines ?? []), ...(project.floor?.walls ?? [])].flat();
    figures.markings = points.length > 0 ? boxRound(points) : undefined;
    figures.staging.isArena = hasArena(project);
    if (isSameData(before, [figures.markings, figures.staging.isArena])) return;
    if (before[1] !== figures.staging.isArena) camera.steered = false;
    if (camera.steered || surface.hand) return;
    this.awaitsSpots = true;
    surface.showAll();
  }

  /** Says whether any has come, gone or become another kind. */
  private showFigures(pictured: readonly Pictured[]): boolean {
    const { figures } = this;
    const { project } = this.workbench;
    const colourOf = (program: string): string =>
      programColour(project.programs.findIndex(({ id }) => id === program));
    const standing = pictured.flatMap(({ device, kind, picture }): Standing[] =>
      picture.layout === "one-each"
        ? [{ device, kind, picture: picture.small, colour: colourOf(device.program) }]
        : [],
    );
    const before = new Set(figures.things);
    const replaced = standing.filter(({ device: { id, at } }) => {
      const figure = figures.byId.get(id);
      return !isSameData(at, figure?.device.at) && !isSameData(at, figure?.spot);
    });
    figures.show(standing, spotsOf(project));
    const isNewCast = !haveSameMembers(before, new Set(figures.things));
    const isOutOfView = replaced.some(({ device: { at } }) => at && !this.sees(at));
    this.awaitsSpots ||= before.size > 0 && (isNewCast || replaced.length > 1 || isOutOfView);
    this.showHall();
    this.showArena();
    return isNewCast;
  }

  /** Says whether any of their devices has changed. */
  private showTables(pictured: readonly Pictured[]): boolean {
    let isNew = false;
    for (const table of this.tables) {
      const own = pictured.filter(({ picture }) => picture === table.picture);
      const devices = own.map(({ device }) => device);
      if (haveSameMembers(new Set(devices), new Set(table.devices))) continue;
      table.layer.show((table.devices = devices));
      isNew = true;
    }
    return isNew;
  }

  private take(update: Update): void {
    const { surface, figures } = this;
    figures.take(update);
    if (update.views.length > 0) this.sound();
    if (!surface.hand && update.inputs.some(({ action }) => action === "wander")) this.showHall();
    if (surface.hand) this.awaitsSpots = false;
    if (update.spots.length === 0 || surface.hand) return;
    const hasLeft = !surface.camera.steered && update.spots.some(([, spot]) => !this.sees(spot));
    if (this.awaitsSpots || hasLeft) surface.showAll();
    this.awaitsSpots &&= this.workbench.bench.isRestarting;
  }

  private sees(spot: Spot): boolean {
    return this.surface.camera.sees(this.toScreen(spot), 0);
  }

  private sound(): void {
    const { muted, paused } = this.workbench.bench;
    this.voices.play(muted || paused ? [] : this.figures.things);
  }

  private passOnChoice(): void {
    const { workbench, surface } = this;
    if (this.isShowing || !this.chosen || haveSameMembers(surface.chosen, this.chosen)) return;
    workbench.chooseDevices(surface.chosen);
    this.chosen = workbench.layout.chosenDevices;
  }
}
