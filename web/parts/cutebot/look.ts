import { cutebotBuild } from "../../../runtime/parts/cutebot/build";
import { disc, pair, SONAR, type RobotLook } from "../robot/look";

export const cutebotLook: RobotLook = {
  build: cutebotBuild,
  body: [
    [pair(-18, 35, 36, 14), "#1a1b22"],
    [pair(-9, 46, 18, 3), "#7fd4ff"],
    [disc(8, 0, 44), "#1f6fe0"],
    [disc(8, 0, 38), "#164ea3"],
    ...SONAR,
  ],
  headlight: { x: 35, y: 31 },
  glowLeds: [
    { x: 8, y: -28 },
    { x: 8, y: 28 },
  ],
};
