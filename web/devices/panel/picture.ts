import { html, type TemplateResult } from "lit";
import type { Picture } from "../picture";
import { drawButton, drawChip, drawLed } from "./drawing";
import "./panel-picture";

export const picture: Picture = {
  layout: "one-each",
  render: ({ bench, devices, seat }): TemplateResult =>
    html`<panel-picture
      .bench=${bench}
      .device=${devices[0].id}
      .label=${devices[0].label ?? ""}
      .seat=${seat}
    ></panel-picture>`,
  icon: (): TemplateResult =>
    html`<svg viewBox="0 -14 300 194" aria-hidden="true">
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
      ${drawChip(0)}
      ${[0, 1].map((side) => [drawLed(side, side * 255, false), drawButton(side, false)])}
    </svg>`,
};
