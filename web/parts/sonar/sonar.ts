import { html, nothing, svg, type TemplateResult } from "lit";
import { RANGE, type SonarView } from "../../../runtime/parts/sonar/view";
import { say } from "../../../speech/reader";
import { fillDisc, fillRounded } from "../../devices/small-picture";
import type { Act, PartPicture } from "../picture";
import "./sonar.css";

const BLUE = "#17509e";
const OUT_OF_RANGE = 500;

function stepsOf(from: number, to: number, step: number): number[] {
  return Array.from({ length: (to - from) / step + 1 }, (_, index) => from + index * step);
}

/** Where the obstacle can stand, in centimetres. Near by, each one counts. */
const STOPS = [
  ...stepsOf(RANGE.nearest, 50, 1),
  ...stepsOf(55, 150, 5),
  ...stepsOf(175, RANGE.farthest, 25),
  OUT_OF_RANGE,
];

function obstacle({ pin, distance }: SonarView, act: Act): TemplateResult {
  const text = distance === null ? say("No echo") : say("{distance} cm", { distance });
  const move = ({ target }: Event): void =>
    act("set", "distance", STOPS[(target as HTMLInputElement).valueAsNumber], pin);
  return html`<div class="sonar-range">
    <input
      type="range"
      max=${STOPS.length - 1}
      aria-label=${say("Distance to the obstacle")}
      aria-valuetext=${text}
      title=${say("Drag the wall nearer or farther")}
      .value=${String(STOPS.findIndex((stop) => stop >= (distance ?? OUT_OF_RANGE)))}
      @input=${move}
    />
    <bdi aria-hidden="true">${text}</bdi>
  </div>`;
}

export const sonar: PartPicture<SonarView> = {
  isView: ({ echo }) => typeof echo === "string",
  name: () => say("Sonar"),
  isWide: true,
  draw: (view, act) =>
    html`<div class="sonar">
      <svg viewBox="0 0 90 52" aria-hidden="true">
        <path d="M34 42v9M41 42v9M49 42v9M56 42v9" stroke="#c9ccd6" stroke-width="2.5" />
        <rect x="1" y="2" width="88" height="42" rx="4" fill=${BLUE} />
        <rect x="38" y="5" width="14" height="6" rx="3" fill="#c9ccd6" />
        ${[20, 70].map(
          (
            x,
          ) => svg`<circle cx=${x} cy="23" r="14" fill="#22242e" stroke="#d9dde6" stroke-width="4"/>
            <circle cx=${x} cy="23" r="7" fill="none" stroke="#6b7088" stroke-width="5" stroke-dasharray="1.2 1.2"/>`,
        )}
      </svg>
      ${act ? obstacle(view, act) : nothing}
    </div>`,
  clippable: {
    sample: { kind: "sonar", pin: "P1", echo: "P2", distance: null },
    pins: [
      { key: "pin", label: () => say("Trigger pin"), suits: ["digital-out"] },
      { key: "echo", label: () => say("Echo pin"), suits: ["digital-in"] },
    ],
    advice: () => say("It measures how far away something is. Trigger and echo may be one pin."),
  },
  small: {
    size: () => [34, 17],
    paint(pen, _view, area) {
      const [left, top] = area;
      fillRounded(pen, area, 2, BLUE);
      for (const x of [left + 8.5, left + 25.5]) {
        fillDisc(pen, { x, y: top + 8.5 }, 6.5, "#d9dde6");
        fillDisc(pen, { x, y: top + 8.5 }, 4.5, "#22242e");
      }
    },
  },
};
