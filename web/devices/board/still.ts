import { html, svg, type TemplateResult } from "lit";
import type { BoardView } from "../../../runtime/devices/makecode/view";
import type { Still } from "../still";
import { calliopeLook } from "./calliope-look";
import { drawLeds, drawRgbLeds, drawSound } from "./drawing";
import type { BoardLook } from "./look";
import { microbitLook } from "./microbit-look";

/** All display, over a strip of gold. */
function drawSmall({ leds }: BoardView): TemplateResult {
  const lit = leds.flatMap((row, y) =>
    row.flatMap((level, x) => (level > 0 ? { x, y, level } : [])),
  );
  const brightest = Math.max(0, ...lit.map(({ level }) => level));
  return html`<svg viewBox="-1.5 -0.7 8 7" aria-hidden="true">
    <rect x="-1.5" y="-0.7" width="8" height="7" rx="1" fill="#14151c" />
    <path d="M-0.8 5.95H5.8" stroke="#dcb252" stroke-width="0.7" />
    <path
      d=${lit.map(({ x, y }) => `M${x} ${y}h1v1h-1Z`).join("")}
      fill="#ff6b5e"
      opacity=${0.3 + (0.7 * brightest) / 255}
    />
  </svg>`;
}

function stillOf(look: BoardLook): Still<BoardView> {
  const draw = ({ leds, rgbLeds, held, sound }: BoardView): TemplateResult =>
    html`<svg viewBox=${look.viewBox} aria-hidden="true">
      ${look.body} ${drawLeds(look, leds, false)} ${drawRgbLeds(look, rgbLeds)}
      ${sound && drawSound(look)}
      ${Object.entries(look.buttons).map(
        ([name, { x, y, colour }]) =>
          svg`<circle cx=${x} cy=${y} r="15" fill=${held.includes(name) ? "var(--glow)" : colour} stroke="#c9ccd6" stroke-width="7"/>`,
      )}
    </svg>`;
  return {
    draw: (views) => views.map(draw),
    drawSmall,
    isLit: ({ leds, rgbLeds }) => [...leds.flat(), ...rgbLeds].some(Boolean),
  };
}

export const microbitStill: Still<BoardView> = stillOf(microbitLook);
export const calliopeStill: Still<BoardView> = stillOf(calliopeLook);
