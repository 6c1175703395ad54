import { metresBetween } from "../../runtime/world/spots";
import { difference, distance, ORIGIN, sum, times } from "../surface/plane";
import type { Point } from "../widgets/point";
import type { Carrying } from "./carrying";
import { FIGURE, nearestTo, type Figure } from "./figure";
import { DETAILED_WIDTH } from "./figure-painting";
import type { Ruler } from "./ruler";
import { spread } from "./spread";

/** In pixels. A few figures are `few` wide at least, and a class's `many`, if the screen has room. */
const WIDTH = { many: 58, few: 100, most: 150, least: 5 } as const;

/** The share of the screen that figures may cover: to be `many` wide, and to be wider. */
const COVER = { most: 0.36, roomy: 0.16 } as const;

/** A figure grows to this share of the usual gap between neighbours. */
const SHARE_OF_GAP = 0.85;
const LEAST_GAP_METRES = 0.1;
const GAPS_MEASURED = 40;

/** More than these in view stay where they are, even on each other. */
const MOST_SPREAD = 200;

/** Stepping aside covers about two thirds of the way in this time. */
const EASING_MS = 70;
const LONGEST_FRAME_MS = 50;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

function isAside({ wantedAside }: Figure): boolean {
  return wantedAside.x !== 0 || wantedAside.y !== 0;
}

/** Decides how large the figures are drawn, and where, so that all can be read. */
export class Staging {
  /** Of a figure, in pixels. */
  width: number = WIDTH.many;
  /** The usual distance between neighbours, in metres. */
  gap: number = 1;
  inView: readonly Figure[] = [];
  /** These give way to all others. */
  newcomers: ReadonlySet<Figure> = new Set();

  private slip: Point = ORIGIN;
  private lastTime: number = 0;
  private lastView: string = "";

  constructor(private readonly ruler: Ruler) {}

  leastWidth(count: number): number {
    const { width, height } = this.ruler.camera;
    const covering = (share: number): number => Math.sqrt((share * width * height) / count);
    const wanted = Math.min(Math.max(covering(COVER.roomy), WIDTH.many), WIDTH.few);
    return Math.max(Math.min(wanted, covering(COVER.most)), WIDTH.least);
  }

  measureGap(figures: readonly Figure[]): void {
    const every = Math.ceil(figures.length / GAPS_MEASURED);
    const gaps = figures
      .filter((_, index) => index % every === 0)
      .map((figure) => metresBetween(figure.spot, (nearestTo(figure, figures) ?? figure).spot))
      .sort((a, b) => a - b);
    this.gap = Math.max(gaps[gaps.length >> 1] ?? 0, LEAST_GAP_METRES);
  }

  /** Says whether any figure is still on its way. */
  arrange(figures: readonly Figure[], carrying: Carrying | undefined): boolean {
    const { ruler } = this;
    const natural = Math.min(SHARE_OF_GAP * this.gap * ruler.pixelsPerMetre, WIDTH.most);
    this.width = Math.max(natural, this.leastWidth(figures.length));
    const share = this.shareOfWay();
    let isMoving = false;
    const eased = (from: Point, to: Point): Point => {
      if (share === 1 || distance(from, to) < 0.5) return to;
      isMoving = true;
      return sum(from, times(difference(to, from), share));
    };
    const pulled = carrying?.by === "pointer" ? carrying : undefined;
    const standing = figures.filter((figure) => !pulled?.starts.has(figure));
    this.makeRoom(standing);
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

  /** When the whole view changes, all are in their new places at once. */
  private shareOfWay(): number {
    const { width, height, scale } = this.ruler.camera;
    const [time, view] = [performance.now(), `${width} ${height} ${scale}`];
    const ms = Math.min(time - this.lastTime, LONGEST_FRAME_MS);
    const isAtOnce = view !== this.lastView || reducedMotion.matches;
    [this.lastTime, this.lastView] = [time, view];
    return isAtOnce ? 1 : 1 - Math.exp(-ms / EASING_MS);
  }

  private makeRoom(figures: readonly Figure[]): void {
    const { ruler, width, newcomers } = this;
    const rank = (figure: Figure): number => (newcomers.has(figure) ? 2 : Number(isAside(figure)));
    const claims = figures
      .map((figure) => ({ figure, home: ruler.toScreen(figure.spot), before: figure.wantedAside }))
      .filter(({ home }) => ruler.camera.sees(home, 2 * width))
      .sort((a, b) => rank(a.figure) - rank(b.figure));
    this.newcomers = new Set();
    for (const figure of figures) figure.wantedAside = ORIGIN;
    if (claims.length > MOST_SPREAD || width < DETAILED_WIDTH) return;
    const pitch = (width * FIGURE.pitch) / FIGURE.width;
    spread(claims, { width: pitch, height: pitch }, ruler.camera).forEach((place, index) => {
      claims[index].figure.wantedAside = difference(place, claims[index].home);
    });
  }

  private put(figure: Figure, aside: Point): void {
    figure.aside = aside;
    figure.at = sum(this.ruler.toScreen(figure.spot), aside);
    figure.centre = this.ruler.camera.toSurface(figure.at);
  }
}
