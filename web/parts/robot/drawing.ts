import { svg, type TemplateResult } from "lit";
import { HEADLIGHT_RADIUS, shineOf, RIM, SENSOR, type RobotLook, type RobotState } from "./look";

/** For an `<svg>` whose unit is the millimetre. It faces +x, and has no board on it. */
export function drawRobot(look: RobotLook, { robot, glow }: RobotState = {}): TemplateResult {
  const { body, headlight, glowLeds, build } = look;
  const { ahead, apart } = build.lineSensors;
  const glows = glowLeds.map(({ x, y }, index) => {
    const colour = shineOf(glow?.pixels[index], 0.4);
    return colour && svg`<circle cx=${x} cy=${y} r="42" fill=${colour} />`;
  });
  const sides = [-1, 1].map(
    (side, index) =>
      svg`<circle cx=${headlight.x} cy=${side * headlight.y} r=${HEADLIGHT_RADIUS} fill=${shineOf(robot?.headlights[index]) ?? SENSOR.idle} />
      <circle cx=${1000 * ahead} cy=${500 * side * apart} r=${SENSOR.radius} fill=${robot?.seesLine[index] ? SENSOR.seeing : SENSOR.idle} />`,
  );
  return svg`${glows}
    <path d=${body.map(([path]) => path).join("")} fill="none" stroke=${RIM.colour} stroke-width=${RIM.width} stroke-linejoin="round" />
    ${body.map(([path, colour]) => svg`<path d=${path} fill=${colour} />`)} ${sides}`;
}
