import { html, type TemplateResult } from "lit";
import { JOYSTICK_KEYS } from "../../../runtime/devices/sensehat/view";
import type { Picture } from "../picture";
import { body, drawKey, drawPixels, VIEW_BOX } from "./drawing";
import "./sense-hat-picture";
import { smallHat } from "./small-hat";

const RAINBOW = [0xff3b30, 0xff9500, 0xffe000, 0x34e759, 0x20d0ff, 0x3060ff, 0xa050ff, 0xff50c0];
const PIXELS = RAINBOW.flatMap((_, y) => RAINBOW.map((_, x) => RAINBOW[(x + y) >> 1]));

export const picture: Picture = {
  layout: "one-each",
  render: ({ bench, devices, seat }): TemplateResult =>
    html`<sense-hat-picture
      .bench=${bench}
      .device=${devices[0].id}
      .seat=${seat}
    ></sense-hat-picture>`,
  small: smallHat,
  icon: (): TemplateResult =>
    html`<svg viewBox=${VIEW_BOX} aria-hidden="true">
      ${body} ${drawPixels(PIXELS, false)} ${JOYSTICK_KEYS.map((key) => drawKey(key, false))}
    </svg>`,
};
