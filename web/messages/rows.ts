// One message as a line of the log, or as a rung of the sequence chart.
import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from "lit";
import type { Message, Reception } from "../../runtime/kernel/records";
import { say } from "../../speech/reader";
import { icon } from "../widgets/icons";
import { contentOf, heardBy, momentOf, receptionsOf, troublesOf } from "./wording";
import "./rows.css";

const isForFingers = matchMedia("(pointer: coarse)").matches;
export const ROW_HEIGHTS = { log: isForFingers ? 36 : 28, chart: 36 } as const;

/** How far down its row an arrow runs. */
const ARROW_Y = 27;

export function logHeading(): TemplateResult {
  return html`<span>${say("Time")}</span><span>${say("From")}</span><span>${say("Message")}</span
    ><span>${say("Heard by")}</span>`;
}

export function logRow(message: Message): TemplateResult {
  const troubles = troublesOf(message).join("; ");
  return html`<span>${momentOf(message)}</span>
    <strong>${message.from}</strong>
    <span class="message-content">${contentOf(message)}</span>
    <span>
      <strong>${heardBy(message).join(", ") || "–"}</strong>
      ${troubles ? html`<span class="message-trouble">${icon("warning")}${troubles}</span>` : nothing}
    </span>`;
}

export function chartHeading(lanes: readonly string[]): TemplateResult {
  return html`<span>${say("Time")}</span>
    <span class="message-lanes">${lanes.map((lane) => html`<strong>${lane}</strong>`)}</span>`;
}

export function chartRow(message: Message, lanes: readonly string[]): TemplateResult {
  const x = (lane: number): string => `${((lane + 0.5) / lanes.length) * 100}%`;
  const from = lanes.indexOf(message.from);
  const arrow = ({ device, missed }: Reception): SVGTemplateResult | typeof nothing => {
    const to = lanes.indexOf(device);
    if (from < 0 || to < 0) return nothing;
    const tip = missed ? "M-5-5 5 5M-5 5 5-5" : `M0 0l${to > from ? -9 : 9}-5v10z`;
    return svg`<g class=${missed ? "missed" : "heard"}>
      <line x1=${x(from)} x2=${x(to)} y1=${ARROW_Y} y2=${ARROW_Y}/>
      <svg x=${x(to)} y=${ARROW_Y}><path d=${tip}/></svg>
    </g>`;
  };
  const missedFirst = receptionsOf(message).toSorted(
    (a, b) => Number(!a.missed) - Number(!b.missed),
  );
  const onLeft = from < lanes.length / 2;
  const label = [contentOf(message), ...troublesOf(message)].join(" · ");
  return html`<span>${momentOf(message)}</span>
    <svg class="message-rung" height=${ROW_HEIGHTS.chart}>
      ${lanes.map((_, lane) => svg`<line class="lane" x1=${x(lane)} x2=${x(lane)} y2="100%"/>`)}
      ${missedFirst.map(arrow)}
      ${from < 0 ? nothing : svg`<circle cx=${x(from)} cy=${ARROW_Y} r="4.5"/>`}
      <text
        x=${x(Math.max(0, from))}
        y="18"
        dx=${onLeft ? 8 : -8}
        text-anchor=${onLeft ? "start" : "end"}
      >
        ${label}
      </text>
    </svg>`;
}
