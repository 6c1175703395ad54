import type { PanelView } from "../../../runtime/devices/panel/view";
import type { Still } from "../still";
import { drawSmall } from "./drawing";

export const panelStill: Still<PanelView> = {
  draw: (views) => views.map(drawSmall),
  isLit: ({ leds, builtInLed }) => [...leds, builtInLed].some(Boolean),
};
