// How a robot is drawn from above: in millimetres from the middle of its axle, with its front to +x.
import type { Json } from "../../../runtime/json";
import type { Build, RobotView } from "../../../runtime/parts/robot/view";
import type { ServoView } from "../../../runtime/parts/servo/view";
import type { SonarView } from "../../../runtime/parts/sonar/view";
import type { StripView } from "../../../runtime/parts/strip/view";
import type { RobotModel } from "../../../runtime/world/robot-models";
import { partsIn } from "../../devices/picture";
import type { Point } from "../../widgets/point";
import { lightOf } from "../strip/colours";

export interface RobotLook {
  readonly build: Build;
  /** All that never changes: SVG paths with their colours, the lowest first. */
  readonly body: readonly (readonly [path: string, colour: string])[];
  /** The right one. The left one is its mirror image. */
  readonly headlight: Point;
  /** In the order of their chain. */
  readonly glowLeds: readonly Point[];
}

/** Round each path, so that a dark robot shows on a dark floor. */
export const RIM = { colour: "#c9ccd6", width: 3 } as const;

export const HEADLIGHT_RADIUS = 5;
export const SENSOR = { radius: 4.6, seeing: "#3dff8b", idle: "#7d839c" } as const;

export function disc(x: number, y: number, radius: number): string {
  return `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;
}

/** A rectangle on the right of the robot, and its mirror image. */
export function pair(back: number, inner: number, length: number, width: number): string {
  return [inner, -inner - width]
    .map((y) => `M${back} ${y}h${length}v${width}h${-length}z`)
    .join("");
}

/** The two eyes of an HC-SR04 on their board. */
export const SONAR: RobotLook["body"] = [
  [pair(41, 11, 4, 13), "#2b7de0"],
  [pair(45, 11.5, 10, 12), "#e4e8ef"],
];

/** A lamp's colour, as see-through as `alpha` says. Nothing for one that is off. */
export function shineOf(
  pixel: readonly number[] | undefined,
  alpha: number = 1,
): string | undefined {
  return pixel && lightOf(pixel)?.colour.replace(")", ` / ${alpha})`);
}

export interface RobotState {
  readonly robot?: RobotView;
  readonly sonar?: SonarView;
  readonly glow?: StripView;
  readonly servos?: readonly ServoView[];
}

/** What a board's view says of the robot that it sits in. */
export function robotStateIn(view: object, model: RobotModel): RobotState {
  const parts = partsIn(view as Json);
  const builtIn = (kind: string): unknown =>
    parts.find((each) => each.kind === kind && each.builtIn);
  return {
    robot: parts.find(({ kind }) => kind === model) as RobotView | undefined,
    sonar: builtIn("sonar") as SonarView | undefined,
    glow: builtIn("strip") as StripView | undefined,
    servos: parts.filter((each) => each.kind === "servo" && each.builtIn) as ServoView[],
  };
}
