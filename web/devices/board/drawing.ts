// The parts of a board that light up.
import { nothing, svg, type SVGTemplateResult } from "lit";
import { USUAL_BRIGHTNESS } from "../../../runtime/devices/makecode/models";
import type { BoardView } from "../../../runtime/devices/makecode/view";
import { say } from "../../../speech/reader";
import type { BoardLook } from "./look";

/** A real LED looks well lit at its lowest level already. */
const DIMMEST = 0.25;

/** `live` marks each LED for scripts; a still picture leaves that out. */
export function drawLeds(
  { display }: BoardLook,
  leds: BoardView["leds"],
  live: boolean,
): SVGTemplateResult[] {
  const { pitch } = display;
  const [width, height] = [pitch * 0.42, pitch * 0.62];
  return leds.flatMap((row, y) =>
    row.map((level, x) => {
      const [cx, cy] = [display.x + (x - 2) * pitch, display.y + (y - 2) * pitch];
      const [left, top] = [cx - width / 2, cy - height / 2];
      const glow = level > 0 ? DIMMEST + ((1 - DIMMEST) * level) / 255 : 0;
      return svg`<g data-led=${live ? `${x},${y}` : nothing} data-level=${live ? level : nothing}>
        <rect x=${left} y=${top} width=${width} height=${height} rx="2.5" fill="#fff" opacity="0.14"/>
        <g opacity=${glow}>
          <ellipse cx=${cx} cy=${cy} rx=${pitch * 0.46} ry=${pitch * 0.52} fill="#ff2020" opacity="0.26"/>
          <rect x=${left} y=${top} width=${width} height=${height} rx="2.5" fill="#ff6b5e" stroke="#ff2a2a" stroke-width="2.5"/>
        </g>
      </g>`;
    }),
  );
}

export function cssColour(rgb: number): string {
  return `#${(rgb & 0xffffff).toString(16).padStart(6, "0")}`;
}

/** An RGB LED is so strong that this level already looks like the full colour. More only glares. */
const FULL_LOOKING_LEVEL = (255 * USUAL_BRIGHTNESS) / 100;

export function drawRgbLeds(look: BoardLook, colours: readonly number[]): SVGTemplateResult[] {
  return look.rgbLeds.map(({ x, y }, index) => {
    const rgb = colours[index] ?? 0;
    const parts = [16, 8, 0].map((shift) => (rgb >> shift) & 0xff);
    const level = Math.max(...parts);
    const hue = parts.reduce(
      (all, part) => (all << 8) | Math.round((part * 255) / (level || 1)),
      0,
    );
    const colour = cssColour(hue);
    const strength = Math.sqrt(level / FULL_LOOKING_LEVEL);
    const opacity = Math.min(strength, 1);
    return svg`<g data-rgb-led=${index} data-colour=${colour} data-level=${level} role="img"
        aria-label=${rgb ? say("RGB LED {number}: {colour}", { number: index + 1, colour }) : say("RGB LED {number}: off", { number: index + 1 })}>
      <rect x=${x - 9} y=${y - 9} width="18" height="18" rx="3" fill="#e8ebf0"/>
      <circle cx=${x} cy=${y} r=${10 + 5 * strength} fill=${colour} opacity=${0.45 * opacity}/>
      <circle cx=${x} cy=${y} r="7" fill="#b4b9c4"/>
      <circle cx=${x} cy=${y} r="7" fill=${colour} opacity=${opacity}/>
    </g>`;
  });
}

/** A note, so that sound can be seen when the page is muted. */
export function drawSound({ speaker: { x, y } }: BoardLook): SVGTemplateResult {
  return svg`<g data-sound transform="translate(${x} ${y})" fill="var(--glow)">
    <path d="M-4 9V-9l14-4V5" fill="none" stroke="var(--glow)" stroke-width="3" stroke-linejoin="round"/>
    <circle cx="-7.5" cy="9" r="5"/><circle cx="6.5" cy="5" r="5"/>
  </g>`;
}
