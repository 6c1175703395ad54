// One line for each model of robot, and the colours of what is drawn for them.
import { boxRound, onBothAxes, type Box } from "../../runtime/world/box";
import type { RobotModel } from "../../runtime/world/robot-models";
import type { Stroke } from "../../runtime/world/strokes";
import { cutebotLook } from "../parts/cutebot/look";
import { maqueenLook } from "../parts/maqueen/look";
import type { RobotLook } from "../parts/robot/look";

export const robotLooks: Readonly<Record<RobotModel, RobotLook>> = {
  maqueen: maqueenLook,
  cutebot: cutebotLook,
};

export const LINE_COLOUR = "#16171d";
/** Lengths are in metres. */
export const WALL = { colour: "#f08a3c", edge: "#6b3410", width: 0.012 } as const;
export const MAT = { colour: "#ece9df", margin: 0.09 } as const;

/** Black lines lie on a light mat, or they would not show. */
export function matUnder(lines: readonly Stroke[]): Box | undefined {
  if (lines.length === 0) return undefined;
  const { low, high } = boxRound(lines.flat());
  return {
    low: onBothAxes((axis) => low[axis] - MAT.margin),
    high: onBothAxes((axis) => high[axis] + MAT.margin),
  };
}
