// The contract between the floor and the devices' small pictures. One is painted on a canvas, in a
// plane of its own with the origin in its middle.
import type { Json } from "../../runtime/json";
import type { Point } from "../widgets/point";
import type { SeatKeys } from "./keys";

/** Every small picture's size in its own plane. */
export const SMALL = { width: 100, height: 74 } as const;

export type Area = readonly [left: number, top: number, width: number, height: number];

export interface SmallLight {
  /** Its `data-led`. */
  readonly name: string;
  readonly area: Area;
}

export interface SmallButton {
  /** As the actions `down`, `up` and `click` take it. */
  readonly name: string;
  /** All that a finger may hit. It leaves the middle free, where a tap chooses the device. */
  readonly area: Area;
  label(): string;
}

export interface Voice<View> {
  /** No view is silence. */
  play(view: View | undefined): void;
}

export interface SmallPicture<View = object> {
  /** Shown until the bench has a view with the same keys. */
  readonly switchedOff: View;
  readonly lights: readonly SmallLight[];
  /** The attribute that scripts read a light from. */
  readonly lightAttribute: "data-level" | "data-colour";
  readonly buttons: readonly SmallButton[];
  /** The button that each of a seat's keys presses. */
  readonly keys?: Readonly<Partial<Record<keyof SeatKeys, string>>>;
  /** Where leads are clipped on, by the names that wires use. */
  readonly pins?: Readonly<Record<string, Point>>;

  /** All that never changes. It is painted once, and copied. */
  paintBody(pen: CanvasRenderingContext2D): void;
  /** Over the body, in every frame. */
  paintView(pen: CanvasRenderingContext2D, view: View): void;
  /** That attribute's values, in the order of `lights`. */
  readLights(view: View): readonly (number | string)[];
  describeLights(view: View): string;
  /** How many metres its radio reaches, while that is on. */
  range?(view: View): number | null;
  /** Whether its moment to be switched on has not come. */
  isWaiting?(view: View): boolean;
  isSounding?(view: View): boolean;
  voice?(): Voice<View>;
}

/** Just after a device is given another kind's program, its last view is still that kind's. */
export function ownView<View extends object>(view: Json | undefined, switchedOff: View): View {
  const found = (view ?? {}) as View;
  return Object.keys(switchedOff).every((key) => key in found) ? found : switchedOff;
}

export function fillDisc(
  pen: CanvasRenderingContext2D,
  { x, y }: Point,
  radius: number,
  colour: string,
): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

export function fillRounded(
  pen: CanvasRenderingContext2D,
  area: Area,
  radius: number,
  colour: string,
): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(...area, radius);
  pen.fill();
}

/** Of a button that is down. */
export const HELD_COLOUR = "#ffc93c";
