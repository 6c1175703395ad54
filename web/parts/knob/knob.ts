import { html, nothing } from "lit";
import { FULL_LEVEL } from "../../../runtime/links/drive";
import type { KnobView } from "../../../runtime/parts/knob/view";
import { say } from "../../../speech/reader";
import { fillDisc } from "../../devices/small-picture";
import type { PartPicture } from "../picture";
import "./knob.css";

/** In degrees, half of it to either side of straight up. */
const SWEEP = 270;

function angleOf({ value }: KnobView): number {
  return (value / FULL_LEVEL - 0.5) * SWEEP;
}

function valueTowards({ clientX, clientY }: PointerEvent, box: DOMRect): number {
  const [x, y] = [clientX - box.x - box.width / 2, clientY - box.y - box.height / 2];
  const share = (Math.atan2(x, -y) * 180) / Math.PI / SWEEP + 0.5;
  return Math.round(FULL_LEVEL * Math.max(0, Math.min(1, share)));
}

export const knob: PartPicture<KnobView> = {
  isView: ({ value }) => typeof value === "number",
  name: () => say("Knob"),
  draw(view, act) {
    const { pin, value } = view;
    const turn = (event: PointerEvent): void => {
      const dial = event.currentTarget as Element;
      if (event.type === "pointerdown") dial.setPointerCapture(event.pointerId);
      if (!dial.hasPointerCapture(event.pointerId)) return;
      act?.("set", pin, valueTowards(event, dial.getBoundingClientRect()));
    };
    const slider = html`<input
      type="range"
      max=${FULL_LEVEL}
      aria-label=${say("Knob {pin}", { pin })}
      .value=${String(value)}
      @input=${({ target }: Event): void => act?.("set", pin, (target as HTMLInputElement).value)}
    />`;
    return html`<div class="knob">
      <div class="knob-dial" @pointerdown=${turn} @pointermove=${turn}>
        <svg viewBox="-32 -32 64 64" aria-hidden="true">
          <path
            d="M-20 20A28.3 28.3 0 1 1 20 20"
            fill="none"
            stroke="#b7bde6"
            stroke-width="4"
            stroke-dasharray="1.5 11.68"
          />
          <g transform="rotate(${angleOf(view)})">
            <circle
              r="21"
              fill="#3b4060"
              stroke="#8b90a8"
              stroke-width="3"
              stroke-dasharray="3 2.5"
            />
            <path d="M0-12V-21" stroke="#ffc93c" stroke-width="4" stroke-linecap="round" />
          </g>
          <text y="5" text-anchor="middle" font-size="14" font-weight="700" fill="#f3f4ff">
            ${act ? value : nothing}
          </text>
        </svg>
      </div>
      ${act ? slider : nothing}
    </div>`;
  },
  clippable: {
    sample: { kind: "knob", pin: "P0", value: 700 },
    pins: [{ key: "pin", label: () => say("Pin"), suits: ["analog-in"] }],
    advice: () => say("Turn it, and the analog value of its pin goes from 0 to 1023."),
  },
  small: {
    size: () => [17, 17],
    paint(pen, view, [left, top]) {
      pen.translate(left + 8.5, top + 8.5);
      fillDisc(pen, { x: 0, y: 0 }, 8.5, "#8b90a8");
      fillDisc(pen, { x: 0, y: 0 }, 7, "#3b4060");
      pen.rotate((angleOf(view) * Math.PI) / 180);
      pen.fillStyle = "#ffc93c";
      pen.fillRect(-1.2, -8, 2.4, 8);
    },
  },
};
