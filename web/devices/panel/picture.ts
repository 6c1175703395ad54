import { html, type TemplateResult } from "lit";
import type { Picture } from "../picture";
import { drawSmall } from "./drawing";
import "./panel-picture";
import { smallPanel } from "./small-panel";

export const picture: Picture = {
  layout: "one-each",
  render: ({ bench, devices, seat }): TemplateResult =>
    html`<panel-picture
      .bench=${bench}
      .device=${devices[0].id}
      .label=${devices[0].label ?? ""}
      .seat=${seat}
    ></panel-picture>`,
  small: smallPanel,
  icon: (): TemplateResult => drawSmall({ leds: [0, 255], builtInLed: 0, held: [false, false] }),
};
