import { maqueenBuild } from "../../../runtime/parts/maqueen/build";
import { pair, SONAR, type RobotLook } from "../robot/look";

export const maqueenLook: RobotLook = {
  build: maqueenBuild,
  body: [
    [pair(-21, 35, 42, 11), "#1a1b22"],
    [pair(-11, 43, 22, 3), "#f3f4ff"],
    ["M-29-34H23l3-5h9q15 10 15 39t-15 39h-9l-3-5H-29q-6 0-6-6v-56q0-6 6-6z", "#f2b91e"],
    ["M-28-30H26l3-5h5q12 10 12 35t-12 35h-5l-3-5H-28q-3 0-3-3v-54q0-3 3-3z", "#30333f"],
    ...SONAR,
  ],
  headlight: { x: 35, y: 30 },
  glowLeds: [
    { x: 26, y: -28 },
    { x: -20, y: -28 },
    { x: -20, y: 28 },
    { x: 26, y: 28 },
  ],
};
