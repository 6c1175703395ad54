import { html, type TemplateResult } from "lit";
import type { PanelView } from "../../../runtime/devices/panel/view";
import type { Still } from "../still";
import { drawButton, drawChip, drawLed } from "./drawing";

function draw({ leds, builtInLed, held }: PanelView): TemplateResult {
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

export const panelStill: Still<PanelView> = {
  draw: (views) => views.map(draw),
  isLit: ({ leds, builtInLed }) => [...leds, builtInLed].some(Boolean),
};
