import { html, nothing } from "lit";
import type { ButtonView } from "../../../runtime/parts/button/view";
import { GROUND, SUPPLY } from "../../../runtime/world/wires";
import { say } from "../../../speech/reader";
import { fillDisc, fillRounded, HELD_COLOUR } from "../../devices/small-picture";
import { choiceField } from "../fields";
import type { PartPicture } from "../picture";
import "./button.css";

const CAP = "#e5484d";

export const button: PartPicture<ButtonView> = {
  isView: ({ pressed }) => typeof pressed === "boolean",
  name: () => say("Button"),
  draw: ({ pin, pressed }, act) =>
    html`<div
      class="push-button"
      data-button=${act ? pin : nothing}
      role=${act ? "button" : "img"}
      tabindex=${act ? 0 : nothing}
      aria-pressed=${act ? pressed : nothing}
      aria-label=${say("Button {name}", { name: pin })}
    >
      <svg viewBox="-32 -32 64 64" aria-hidden="true">
        <path d="M-14-30V30M14-30V30" stroke="#c9ccd6" stroke-width="3" />
        <rect x="-24" y="-24" width="48" height="48" rx="5" fill="#c9ccd6" />
        <path
          d="M-18-18h0M18-18h0M-18 18h0M18 18h0"
          stroke="#22242e"
          stroke-width="5"
          stroke-linecap="round"
        />
        <circle
          r=${pressed ? 14 : 17}
          fill=${pressed ? HELD_COLOUR : CAP}
          stroke="#0006"
          stroke-width="2"
        />
      </svg>
    </div>`,
  settings(_view, plan, setUp) {
    const ends = [
      ["auto", say("What suits the program")],
      [SUPPLY, say("3V: pressed is 1")],
      [GROUND, say("GND: pressed is 0")],
    ] as const;
    const chosen = ends.find(([end]) => end === plan?.to)?.[0] ?? "auto";
    return choiceField(say("Its other leg goes to"), ends, chosen, (to) => setUp({ to }));
  },
  clippable: {
    sample: { kind: "button", pin: "P0", pressed: false },
    pins: [{ key: "pin", label: () => say("Pin"), suits: ["digital-in", "touch"] }],
    advice: () =>
      say("While it is pressed, its pin reads 1, or 0 if the program pulls the pin up."),
  },
  small: {
    size: () => [17, 17],
    paint(pen, { pressed }, area) {
      fillRounded(pen, area, 3, "#c9ccd6");
      fillDisc(pen, { x: area[0] + 8.5, y: area[1] + 8.5 }, 6, pressed ? HELD_COLOUR : CAP);
    },
  },
};
