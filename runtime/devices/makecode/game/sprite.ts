import { clamp } from "../clamp";
import { FULL, SIDE, type LedImage } from "../image";

const LAST = SIDE - 1;
const LONGEST_BLINK = 10_000;

/** In the order of the enum `LedSpriteProperty`. */
export const spriteProperties = ["x", "y", "direction", "brightness", "blink"] as const;
export type SpriteProperty = (typeof spriteProperties)[number];

type Step = readonly [dx: number, dy: number];

/** Each direction, in degrees clockwise from up, with its step. */
const steps: ReadonlyMap<number, Step> = new Map([
  [0, [0, -1]],
  [45, [1, -1]],
  [90, [1, 0]],
  [135, [1, 1]],
  [180, [0, 1]],
  [-135, [-1, 1]],
  [-90, [-1, 0]],
  [-45, [-1, -1]],
]);

/** One LED that a game moves about. */
export class Sprite {
  x: number = 0;
  y: number = 0;
  direction: number = 90;
  brightness: number = FULL;
  /** How long it is lit and then dark, in milliseconds; 0 for steady. MakeCode gives it no first value. */
  blink: number | undefined;
  deleted: boolean = false;

  constructor(x: number, y: number) {
    this.goTo(x, y);
  }

  set(property: SpriteProperty, value: number): void {
    if (property === "direction") this.direction = eighthOfATurn(value);
    else if (property === "brightness") this.brightness = clamp(0, FULL, value);
    else if (property === "blink") this.blink = clamp(0, LONGEST_BLINK, value);
    else this[property] = clamp(0, LAST, value);
  }

  goTo(x: number, y: number): void {
    this.set("x", x);
    this.set("y", y);
  }

  move(leds: number): void {
    const [dx, dy] = this.step;
    if (dx !== 0) this.set("x", this.x + dx * leds);
    if (dy !== 0) this.set("y", this.y + dy * leds);
  }

  bounce(): void {
    const [dx, dy] = this.step;
    const atTopOrBottom = facesEdge(this.y, dy);
    // MakeCode mixes up the top corners: heading up and right, it turns back only in the left one.
    const mixedUp = atTopOrBottom && this.direction === 45;
    const atSide = mixedUp ? this.x === 0 : facesEdge(this.x, dx);
    for (const [direction, [x, y]] of steps) {
      if (x === (atSide ? -dx : dx) && y === (atTopOrBottom ? -dy : dy)) this.direction = direction;
    }
  }

  isTouching(other: Sprite): boolean {
    return !this.deleted && !other.deleted && this.x === other.x && this.y === other.y;
  }

  isTouchingEdge(): boolean {
    return !this.deleted && [this.x, this.y].some((place) => place === 0 || place === LAST);
  }

  /** Sprites on the same LED add up, and past 255 start again from 0. */
  drawOn(image: LedImage, now: number): void {
    const { blink = 0 } = this;
    const dark = blink > 0 && Math.floor(now / blink) % 2 === 1;
    if (!dark && this.brightness > 0)
      image.set(this.x, this.y, image.get(this.x, this.y) + this.brightness);
  }

  private get step(): Step {
    return steps.get(this.direction) ?? [-1, 1];
  }
}

function facesEdge(place: number, step: number): boolean {
  return (step < 0 && place === 0) || (step > 0 && place === LAST);
}

/** Rounds down to a multiple of 45, from -135 to 180. */
function eighthOfATurn(degrees: number): number {
  const direction = (Math.floor(degrees / 45) % 8) * 45;
  if (direction <= -180) return direction + 360;
  return direction > 180 ? direction - 360 : direction + 0;
}
