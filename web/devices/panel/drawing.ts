import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from "lit";
import type { PanelView } from "../../../runtime/devices/panel/view";

/** Where each button stands, with its LED above it. */
const SIDE_X = [75, 225] as const;
const BUTTON_Y = 112;
const LED_Y = 40;

/** `live` marks the LED for scripts; a still picture leaves that out. */
export function drawLed(side: number, level: number, live: boolean): SVGTemplateResult {
  const x = SIDE_X[side];
  // An LED at a tenth of its power looks about a third as bright.
  const glow = Math.sqrt(level / 255);
  return svg`<g data-led=${live ? side : nothing} data-level=${live ? level : nothing}>
    <circle cx=${x} cy=${LED_Y} r="19" fill="#23262f" stroke="#aab0bd" stroke-width="3"/>
    <circle cx=${x} cy=${LED_Y} r="13" fill="#1d4430"/>
    <g opacity=${glow}>
      <circle cx=${x} cy=${LED_Y} r="33" fill="#4dff88" opacity="0.16"/>
      <circle cx=${x} cy=${LED_Y} r="25" fill="#4dff88" opacity="0.3"/>
      <circle cx=${x} cy=${LED_Y} r="13" fill="#d4ffdf" stroke="#3dff7c" stroke-width="5"/>
    </g>
  </g>`;
}

export function drawButton(side: number, held: boolean): SVGTemplateResult {
  const x = SIDE_X[side];
  return svg`<circle cx=${x} cy=${BUTTON_Y} r="38" fill="#23262f" stroke="#aab0bd" stroke-width="3"/>
    <circle cx=${x} cy=${BUTTON_Y} r=${held ? 28 : 31} fill=${held ? "var(--glow)" : "#f3f4fb"}/>
    <text x=${x} y=${BUTTON_Y + 13} text-anchor="middle" font-size="36" font-weight="800" fill="#1c2140">${side}</text>`;
}

/** The Arduino between the buttons, with its own small LED. */
export function drawChip(builtInLed: number): SVGTemplateResult {
  return svg`<path d="M96 40h30M174 40h30M112 112h14M174 112h14" stroke="#d8a657" stroke-width="2.5"/>
    <rect x="124" y="24" width="52" height="104" rx="6" fill="#00818a"/>
    <path d="M130 34v86M170 34v86" stroke="#ffd98a" stroke-width="4" stroke-dasharray="4 5"/>
    <rect x="140" y="18" width="20" height="18" rx="2" fill="#c9ccd6"/>
    <rect x="139" y="76" width="22" height="36" rx="2" fill="#16181f"/>
    <rect x="145" y="51" width="10" height="7" rx="1.5" fill="#5b4a20"/>
    <circle cx="150" cy="54.5" r="7" fill="#ffb020" opacity=${builtInLed / 255}/>`;
}

/** The whole panel, with nothing to press. */
export function drawSmall({ leds, builtInLed, held }: PanelView): TemplateResult {
  return html`<svg viewBox="0 -14 300 194" aria-hidden="true">
    <rect
      x="5"
      y="-9"
      width="290"
      height="184"
      rx="16"
      fill="#343a4a"
      stroke="#b9834a"
      stroke-width="10"
    />
    ${drawChip(builtInLed)}
    ${leds.map((level, side) => [drawLed(side, level, false), drawButton(side, held[side])])}
  </svg>`;
}
