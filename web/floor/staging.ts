import { ROBOT_RADIUS } from "../../runtime/world/robot-models";
import { difference, distance, ORIGIN, sum, times } from "../surface/plane";
import type { Point } from "../widgets/point";
import type { Carrying } from "./carrying";
import { FIGURE, nearestTo, type Figure } from "./figure";
import { DETAILED_WIDTH } from "./figure-painting";
import { jostle, spanOf } from "./jostle";
import { isRobot } from "./robot-figure";
import type { Ruler } from "./ruler";

/** In pixels. A few figures are `few` wide at least, and a class's `many`, if the screen has room. */
const WIDTH = { many: 54, inArena: 64, few: 80, most: 150, least: 5 } as const;

/** In pixels. A robot is true to scale, so that it fits its track, unless it would be smaller than this. */
const LEAST_ROBOT = 36;

/** Of a board among a few robots. It is their remote control, so a finger must find its buttons. */
const ARENA_METRES = 0.16;

/** To be wider than `few`, a figure may cover no more of the floor than this. */
const WIDEST_METRES = 1;

/** The share of the screen that figures may cover: to be `many` wide, and to be wider. */
const COVER = { most: 0.32, roomy: 0.22 } as const;

/** So many that stand still shrink to this width rather than break up their rows or their circle. */
const ORDER = { count: 10, width: 36 } as const;

/** A figure grows to this share of the usual gap between neighbours. */
const SHARE_OF_GAP = { standing: 0.89, walking: 0.55 } as const;
const LEAST_GAP_METRES = 0.1;
const GAPS_MEASURED = 40;

/** More than these in view stay where they are, even on each other. */
const MOST_JOSTLED = 150;

/** Of jostling. It ends `toRest` steps after the last move, even if a tight crowd still quivers. */
const STEPS = { everyMs: 8, atOnce: 40, toRest: 80 } as const;

/** Those that stand still are hardly moved by passers-by, so that a finger can find them. */
const GIVE_AT_REST = 0.1;

/** Stepping aside covers about two thirds of the way in this time. */
const EASING_MS = 70;
const LONGEST_FRAME_MS = 50;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Decides how large the figures are drawn, and where, so that all can be read. */
export class Staging {
  /** Of a figure, in pixels. */
  width: number = WIDTH.many;
  robotWidth: number = LEAST_ROBOT;
  /** Beside robots and their track, boards are kept small. */
  isArena: boolean = false;
  /** The usual distance between neighbours, in metres. */
  gap: number = 1;
  inView: readonly Figure[] = [];
  wanderers: ReadonlySet<string> = new Set();

  /** At which they keep their order when all are in view, if they can. */
  private orderlyWidth: number = Infinity;
  private slip: Point = ORIGIN;
  private lastTime: number = 0;
  private lastView: string = "";
  /** A sum that changes when any figure's spot on the screen does. */
  private lastHomes: number = 0;
  private stepsLeft: number = 0;

  constructor(private readonly ruler: Ruler) {}

  leastWidth(count: number): number {
    const { width, height } = this.ruler.camera;
    const covering = (share: number): number => Math.sqrt((share * width * height) / count);
    const widest = this.isArena ? WIDTH.inArena : WIDTH.few;
    const wanted = Math.min(Math.max(covering(COVER.roomy), WIDTH.many), widest);
    return Math.max(Math.min(wanted, covering(COVER.most)), WIDTH.least);
  }

  measureGap(figures: readonly Figure[]): void {
    const every = Math.ceil(figures.length / GAPS_MEASURED);
    const gapAt = (figure: Figure): number => {
      const [[x, y], [otherX, otherY]] = [figure.spot, (nearestTo(figure, figures) ?? figure).spot];
      return spanOf(x - otherX, y - otherY);
    };
    const gaps = figures.filter((_, index) => index % every === 0).map(gapAt);
    this.gap = Math.max(gaps.sort((a, b) => a - b)[gaps.length >> 2] ?? 0, LEAST_GAP_METRES);
  }

  /** Says whether any figure is still on its way. */
  arrange(figures: readonly Figure[], carrying: Carrying | undefined): boolean {
    const { ruler } = this;
    this.chooseWidth(figures.length);
    const { steps, share } = this.pace(figures);
    let isMoving = false;
    const eased = (from: Point, to: Point): Point => {
      if (share === 1 || distance(from, to) < 0.5) return to;
      isMoving = true;
      return sum(from, times(difference(to, from), share));
    };
    const pulled = carrying?.by === "pointer" ? carrying : undefined;
    const standing = figures.filter((figure) => !pulled?.starts.has(figure));
    // One in the hand shoves none aside until it has a partner, or nobody could be caught.
    const pair = pulled?.partner ? [pulled.partner, pulled.single!] : [];
    const boards = standing.filter((figure) => !isRobot(figure));
    if (this.makeRoom([...boards, ...pair.slice(1)], pair, steps)) isMoving = true;
    for (const figure of standing) if (isRobot(figure)) figure.aside = figure.wantedAside = ORIGIN;
    for (const figure of standing) this.put(figure, eased(figure.aside, figure.wantedAside));
    pulled?.follow(figures, this.width);
    this.slip = pulled ? eased(this.slip, pulled.slip) : ORIGIN;
    for (const figure of pulled?.starts.keys() ?? []) {
      const at = sum(pulled!.aimOf(figure), this.slip);
      figure.wantedAside = difference(at, ruler.toScreen(figure.spot));
      this.put(figure, figure.wantedAside);
    }
    this.inView = figures.filter(({ at }) => ruler.camera.sees(at, this.width));
    return isMoving;
  }

  private chooseWidth(count: number): void {
    const { camera, pixelsPerMetre } = this.ruler;
    const least = Math.min(LEAST_ROBOT, this.leastWidth(count));
    this.robotWidth = Math.max(2 * ROBOT_RADIUS * pixelsPerMetre, least);
    const share = SHARE_OF_GAP[this.wanderers.size > 0 ? "walking" : "standing"];
    const most = Math.min(Math.max(WIDEST_METRES * pixelsPerMetre, WIDTH.few), WIDTH.most);
    const inArena = count < ORDER.count ? ARENA_METRES : 0;
    const natural = Math.min((this.isArena ? inArena : share * this.gap) * pixelsPerMetre, most);
    const keepsOrder = count >= ORDER.count && natural >= ORDER.width && this.wanderers.size === 0;
    if (!camera.steered) this.orderlyWidth = keepsOrder ? natural : Infinity;
    this.width = Math.floor(Math.max(natural, Math.min(this.leastWidth(count), this.orderlyWidth)));
  }

  /** How far this frame gets. When the whole view changes, all are in their new places at once. */
  private pace(figures: readonly Figure[]): { steps: number; share: number } {
    const { width, height, scale } = this.ruler.camera;
    const [time, view] = [performance.now(), [width, height, scale, figures.length].join()];
    const ms = Math.min(time - this.lastTime, LONGEST_FRAME_MS);
    const isAtOnce = view !== this.lastView || reducedMotion.matches;
    [this.lastTime, this.lastView] = [time, view];
    if (isAtOnce) return { steps: STEPS.atOnce, share: 1 };
    return { steps: Math.ceil(ms / STEPS.everyMs), share: 1 - Math.exp(-ms / EASING_MS) };
  }

  /** Says whether there is more to do. */
  private makeRoom(figures: readonly Figure[], fixed: readonly Figure[], steps: number): boolean {
    const { ruler, width } = this;
    const { camera } = ruler;
    const bodies = figures.flatMap((figure) => {
      const home = ruler.toScreen(figure.spot);
      const give = fixed.includes(figure) ? 0 : this.wanderers.has(figure.id) ? 1 : GIVE_AT_REST;
      const { x, y } = sum(home, figure.wantedAside);
      if (camera.sees(home, 2 * width)) return { x, y, home, give, figure };
      figure.wantedAside = ORIGIN;
      return [];
    });
    if (bodies.length > MOST_JOSTLED || width < DETAILED_WIDTH) {
      for (const figure of figures) figure.wantedAside = ORIGIN;
      return false;
    }
    const homes = bodies.reduce((all, { home, give }) => all + home.x + 3 * home.y + give, width);
    if (homes !== this.lastHomes) this.stepsLeft = STEPS.toRest;
    this.lastHomes = homes;
    if (this.stepsLeft <= 0) return false;
    const pitch = (width * FIGURE.pitch) / FIGURE.width;
    jostle(bodies, { width: camera.width, height: camera.height, pitch }, steps);
    for (const { figure, home, x, y } of bodies) figure.wantedAside = difference({ x, y }, home);
    const isClear = bodies.every(({ figure }) => distance(figure.wantedAside, ORIGIN) === 0);
    this.stepsLeft = isClear ? 0 : this.stepsLeft - steps;
    return this.stepsLeft > 0;
  }

  private put(figure: Figure, aside: Point): void {
    figure.aside = aside;
    figure.at = sum(this.ruler.toScreen(figure.spot), aside);
    figure.centre = this.ruler.camera.toSurface(figure.at);
  }
}
