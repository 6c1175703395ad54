import { html, svg, type SVGTemplateResult } from "lit";
import type { ServoView } from "../../../runtime/parts/servo/view";
import { say } from "../../../speech/reader";
import { fillDisc, fillRounded } from "../../devices/small-picture";
import { choiceField } from "../fields";
import type { PartPicture } from "../picture";
import "./servo.css";

const BLUE = "#2f6fe0";

/** One that is continuous turns about once a second at full speed. */
const FULL_SPEED = 100;

function describe({ angle, speed }: ServoView): string {
  if (speed === undefined) return say("Stands at {angle}°", { angle });
  return speed === 0 ? say("Stands still") : say("Turns at {speed}%", { speed });
}

/** 0° points to the right, and 180° to the left. */
function horn({ angle }: ServoView): SVGTemplateResult {
  return svg`<path d="M-31 0A31 31 0 0 1 31 0" fill="none" stroke="#565c80" stroke-dasharray="1.5 6.5" stroke-width="3"/>
    <g class="servo-horn" style="rotate: ${-angle}deg">
      <path d="M0-7L27-3a3 3 0 0 1 0 6L0 7A7 7 0 0 1 0-7Z" fill="#f4f5fa" stroke="#14151c"/>
      <path d="M12 0H28" stroke="#565c80" stroke-width="2" stroke-linecap="round" stroke-dasharray="0 4.5"/>
    </g>`;
}

function wheel(speed: number): SVGTemplateResult {
  const motion =
    speed === 0
      ? "animation-name: none"
      : `animation-duration: ${FULL_SPEED / Math.abs(speed)}s; animation-direction: ${speed > 0 ? "reverse" : "normal"}`;
  return svg`<g class="servo-wheel" style=${motion}>
    <circle r="20" fill="#f4f5fa" stroke="#0c0d12" stroke-width="5"/>
    <path d="M-15 0H15M0-15V15" stroke="#9aa0bd" stroke-width="3" stroke-linecap="round"/>
    <circle cx="13" r="3.5" fill="#e5484d"/>
  </g>`;
}

export const servo: PartPicture<ServoView> = {
  isView: ({ angle }) => typeof angle === "number",
  name: () => say("Servo"),
  draw: (view) =>
    html`<svg class="servo" viewBox="-36 -35 100 64" role="img" aria-label=${describe(view)}>
      <g stroke-width="2.2">
        <path d="M40 3H63" stroke="#f59e0b" />
        <path d="M40 5.4H63" stroke="#e5484d" />
        <path d="M40 7.8H63" stroke="#8a5a2b" />
      </g>
      <rect x="-22" y="-8" width="70" height="16" rx="3" fill="#2456b3" />
      <rect x="-14" y="-12" width="54" height="24" rx="3" fill=${BLUE} />
      <circle r="11" fill="#5b92f0" />
      ${view.speed === undefined ? horn(view) : wheel(view.speed)}
      <circle r="2.5" fill="#8b90a8" />
      <text x="63" y="27" text-anchor="end" font-size="14" font-weight="700" fill="#f3f4ff">
        ${view.speed === undefined ? `${view.angle}°` : `${view.speed}%`}
      </text>
    </svg>`,
  settings(view, plan, setUp) {
    const sorts = [
      ["angle", say("To an angle")],
      ["continuous", say("Round and round")],
    ] as const;
    const isContinuous = plan?.continuous ?? view.speed !== undefined;
    return choiceField(say("It turns"), sorts, isContinuous ? "continuous" : "angle", (to) =>
      setUp({ continuous: to === "continuous" }),
    );
  },
  small: {
    size: () => [31, 22],
    paint(pen, { angle, speed }, [left, top]) {
      fillRounded(pen, [left + 7, top + 9, 24, 12], 2, BLUE);
      pen.translate(left + 14, top + 15);
      pen.strokeStyle = "#f4f5fa";
      pen.lineWidth = 3.5;
      pen.lineCap = "round";
      pen.beginPath();
      if (speed === undefined) {
        pen.rotate((-angle * Math.PI) / 180);
        pen.moveTo(0, 0);
        pen.lineTo(12, 0);
      } else pen.arc(0, 0, 7, -Math.PI / 2, -Math.PI * (0.5 + speed / FULL_SPEED), speed > 0);
      pen.stroke();
      fillDisc(pen, { x: 0, y: 0 }, 3, "#f4f5fa");
    },
  },
};
