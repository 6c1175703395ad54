import { html, svg, type TemplateResult } from "lit";
import type { Picture } from "../picture";
import "./board-picture";
import { calliopeLook } from "./calliope-look";
import { drawLeds } from "./drawing";
import type { BoardLook } from "./look";
import { microbitLook } from "./microbit-look";
import { smallBoard } from "./small-board";
import { smallCalliope, smallMicrobit, type SmallLook } from "./small-looks";

const SMILE = ["00000", "01010", "00000", "10001", "01110"].map((row) =>
  [...row].map((lit) => Number(lit) * 255),
);

function pictureOf(look: BoardLook, smallLook: SmallLook): Picture {
  return {
    layout: "one-each",
    render: ({ bench, devices, seat, muted }): TemplateResult =>
      html`<board-picture
        .look=${look}
        .bench=${bench}
        .device=${devices[0].id}
        .seat=${seat}
        .muted=${muted}
      ></board-picture>`,
    small: smallBoard(smallLook),
    icon: (): TemplateResult =>
      html`<svg viewBox=${look.viewBox} aria-hidden="true">
        ${look.body} ${drawLeds(look, SMILE, false)}
        ${Object.values(look.buttons).map(
          ({ x, y, colour }) =>
            svg`<circle cx=${x} cy=${y} r="15" fill=${colour} stroke="#c9ccd6" stroke-width="7"/>`,
        )}
      </svg>`,
  };
}

export const microbitPicture: Picture = pictureOf(microbitLook, smallMicrobit);
export const calliopePicture: Picture = pictureOf(calliopeLook, smallCalliope);
