// What the floor needs to know of a figure that sits in a robot. Its picture is fetched later.
import { ROBOT_RADIUS } from "../../runtime/world/robot-models";
import type { SmallButton } from "../devices/small-picture";
import { distance } from "../surface/plane";
import type { Shape } from "../surface/shape";
import type { Point } from "../widgets/point";
import { FIGURE, type Figure } from "./figure";

/** How wide the board is drawn. It lies over the axle, with the top of its display to the front. */
export const ON_ROBOT = { metres: 0.066 } as const;

/** Of the robot's radius. The ring round a chosen one keeps clear of it. */
const REACH = 1.15;

/** A small picture's units, for each of the shape's. */
const UNITS = (FIGURE.width * REACH * ROBOT_RADIUS) / ON_ROBOT.metres;

/** In a small picture's units. A tap anywhere else on a robot chooses it. */
const BUTTON_RADIUS = 12;

const CIRCLE: readonly Point[] = Array.from({ length: 32 }, (_, index) => ({
  x: Math.cos((index * Math.PI) / 16),
  y: Math.sin((index * Math.PI) / 16),
}));

export function isRobot({ device }: Figure): boolean {
  return device.robot !== undefined;
}

/** `width` is the robot's on the surface. The box is that of its board. */
export function robotShape(width: number): Shape {
  const box = { width: FIGURE.width / UNITS, height: FIGURE.height / UNITS };
  return { size: (REACH * width) / 2, corners: CIRCLE, box };
}

/** A point of its board's small picture, in pixels from the middle of a robot that is so wide. */
export function fromBoard({ heading }: Figure, { x, y }: Point, width: number): Point {
  const radians = (heading * Math.PI) / 180;
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  const unit = (REACH * width) / 2 / UNITS;
  return { x: unit * (-x * sin - y * cos), y: unit * (x * cos - y * sin) };
}

/** `spot` is in the plane of its shape. */
export function robotButtonAt(figure: Figure, spot: Point): SmallButton | undefined {
  return figure.picture.buttons.find(({ area: [left, top, width, height] }) => {
    const middle = fromBoard(figure, { x: left + width / 2, y: top + height / 2 }, 2 / REACH);
    return distance(middle, spot) * UNITS <= BUTTON_RADIUS;
  });
}

/** For the elements that lie over its board's lights and buttons. */
export function boardTransform({ heading }: Figure): string {
  return `rotate(${heading + 90}deg) translateY(${(-100 * FIGURE.drop) / FIGURE.height}%)`;
}
