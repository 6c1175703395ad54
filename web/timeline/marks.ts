// The strokes over and under the timeline's slider.
import { html, type TemplateResult } from "lit";
import type { Run } from "../running/run";
import "./marks.css";

const PLACES = 1000;

/** One stroke for each place on the track that has any of the moments, however many there are. */
function strokes(kind: string, moments: readonly number[], length: number): TemplateResult {
  const places = new Set(moments.map((time) => Math.round((PLACES * time) / length)));
  return html`<svg
    class="timeline-marks ${kind}"
    viewBox="0 0 ${PLACES} 10"
    preserveAspectRatio="none"
    aria-hidden="true"
  >
    <path d=${[...places].map((x) => `M${x} 0v10`).join("")} />
  </svg>`;
}

export function marks(run: Run | undefined, length: number): TemplateResult {
  const moves = run?.moves.filter(({ action }) => action !== "up").map(({ time }) => time);
  return html`${strokes("moves", moves ?? [], length)}
  ${strokes("losses", run?.traffic.losses.since() ?? [], length)}`;
}
