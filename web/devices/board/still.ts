import { html, svg, type TemplateResult } from "lit";
import type { BoardView } from "../../../runtime/devices/makecode/view";
import type { Still } from "../still";
import { calliopeLook } from "./calliope-look";
import { drawLeds, drawRgbLeds, drawSound } from "./drawing";
import type { BoardLook } from "./look";
import { microbitLook } from "./microbit-look";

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
    isLit: ({ leds, rgbLeds }) => [...leds.flat(), ...rgbLeds].some(Boolean),
  };
}

export const microbitStill: Still<BoardView> = stillOf(microbitLook);
export const calliopeStill: Still<BoardView> = stillOf(calliopeLook);
