import { html, type TemplateResult } from "lit";
import { JOYSTICK_KEYS, type SenseHatView } from "../../../runtime/devices/sensehat/view";
import type { Still } from "../still";
import { body, drawKey, drawPixels, VIEW_BOX } from "./drawing";

function draw({ pixels, held }: SenseHatView): TemplateResult {
  return html`<svg viewBox=${VIEW_BOX} aria-hidden="true">
    ${body} ${drawPixels(pixels, false)}
    ${JOYSTICK_KEYS.map((key) => drawKey(key, held.includes(key)))}
  </svg>`;
}

export const senseHatStill: Still<SenseHatView> = {
  draw: (views) => views.map(draw),
  isLit: ({ pixels }) => pixels.some(Boolean),
};
