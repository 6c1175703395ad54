import { nothing, svg, type SVGTemplateResult } from "lit";
import { SIZE, type JoystickKey } from "../../../runtime/devices/sensehat/view";
import { cssColour } from "../board/drawing";

export const VIEW_BOX = "0 0 310 244";

const DISPLAY = { left: 14, top: 36, pitch: 24 };
const STICK = { x: 258, y: 166, reach: 29 };

/** Each way of the joystick, in degrees clockwise from up. */
const TURNS = { up: 0, right: 90, down: 180, left: 270 };

export const body: SVGTemplateResult = svg`<rect width="310" height="244" rx="14" fill="#16794a"/>
  ${[14, 296].map((x) => svg`<circle cx=${x} cy="15" r="6" fill="#1b1f3b" stroke="#e3c36b" stroke-width="3"/>`)}
  <circle cx="296" cy="229" r="6" fill="#1b1f3b" stroke="#e3c36b" stroke-width="3"/>
  <rect x="32" y="5" width="246" height="21" rx="2" fill="#16181f"/>
  <path d="M37 11h238M37 20h238" stroke="#e3c36b" stroke-width="4" stroke-dasharray="4 8.2"/>
  <rect x="10" y="32" width="200" height="200" rx="6" fill="#0d1014"/>
  <text x="259" y="50" text-anchor="middle" font-size="13" font-weight="700" fill="#fff">Sense HAT</text>
  <path d="M238 82v20h-28M276 76v32h-66" fill="none" stroke="#39a56e" stroke-width="2"/>
  <rect x="226" y="62" width="24" height="24" rx="2" fill="#16181f"/>
  <rect x="268" y="64" width="16" height="16" rx="2" fill="#c9ccd6"/>`;

/** `live` marks each LED for scripts; a still picture leaves that out. */
export function drawPixels(pixels: readonly number[], live: boolean): SVGTemplateResult[] {
  const { left, top, pitch } = DISPLAY;
  return pixels.map((rgb, index) => {
    const [x, y] = [index % SIZE, Math.floor(index / SIZE)];
    const colour = cssColour(rgb);
    return svg`<rect data-led=${live ? `${x},${y}` : nothing} data-colour=${live ? colour : nothing}
      x=${left + x * pitch + 2} y=${top + y * pitch + 2} width="20" height="20" rx="4"
      style="fill: ${rgb ? `color-mix(in srgb, ${colour} 82%, white)` : "#2a2f38"}" stroke=${colour} stroke-opacity=${rgb ? 0.35 : 0} stroke-width="4"/>`;
  });
}

export function drawKey(key: JoystickKey, held: boolean): SVGTemplateResult {
  const { x, y, reach } = STICK;
  const fill = held ? "var(--glow)" : "#dfe2ea";
  if (key === "enter") {
    return svg`<circle cx=${x} cy=${y} r="13" fill=${held ? fill : "#16181f"} stroke="#dfe2ea" stroke-width="3"/>`;
  }
  return svg`<g transform="rotate(${TURNS[key]} ${x} ${y}) translate(${x} ${y - reach})">
    <path d="M-12 14-26-8q26-18 52 0L12 14q-12-6-24 0z" fill=${fill} stroke="#16794a" stroke-width="2"/>
    <path d="M-7 3 0-6l7 9z" fill="#16181f"/>
  </g>`;
}
